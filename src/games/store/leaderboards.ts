import { empty, join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Client } from '../../database/client.js';
import type { LogEntry } from '../rules/entries.js';
import { CONTESTS } from '../rules/kinds.js';
import type { Week } from '../rules/league.js';
import { isCounted, modesWhere } from '../rules/modes.js';
import type { GameKind, Measure } from '../rules/ruleset.js';
import type { Standing, Standings } from '../rules/standings.js';
import { weekTotals } from './league.js';

/** The games of one kind that ended in a server from `since` to just before `until`. */
export interface RankingScope {
  readonly serverId: string;
  readonly kind: GameKind;
  readonly since: number;
  readonly until: number;
  /** The date at `until`, which a streak must reach or be about to. */
  readonly today: number;
}

/** Which rows of a ranking to read: those at some positions, and one player's. */
export interface Slice {
  readonly first: number;
  readonly last: number;
  readonly userId: string;
}

const ended = ({ serverId, kind, since, until }: RankingScope, outcome: Sql): Sql => sql`
  "Game" WHERE "serverId" = ${serverId} AND "kind" = ${kind.id} AND ${outcome}
    AND "endedAt" >= ${new Date(since)} AND "endedAt" < ${new Date(until)}`;

const WON = sql`"outcome" = 'won' AND "ranked" = TRUE`;
const DATED = sql`"mode" IN (${join(modesWhere(({ dated }) => dated))})`;
const COUNTED = sql`"mode" IN (${join(modesWhere(isCounted))})`;
const LOST = sql`"outcome" = 'lost'`;
const WON_UNRANKED = sql`"outcome" = 'won' AND "ranked" = FALSE`;

/** A row for each win, with its player and its turns. A race's or a duel's is a first place. */
const winsIn = (scope: RankingScope, which: Sql): Sql =>
  scope.kind === CONTESTS
    ? sql`(SELECT "userId", 0 AS turns FROM "Placing" WHERE "serverId" = ${scope.serverId} AND "rank" = 1
        AND "endedAt" >= ${new Date(scope.since)} AND "endedAt" < ${new Date(scope.until)}) AS wins`
    : ended(scope, which);

/** The players whose daily of today ended in some way. */
const finishers = (scope: RankingScope, outcome: Sql): Sql => sql`
  SELECT "userId" FROM ${ended(scope, outcome)} AND ${DATED} AND "number" = ${scope.today}`;

/** For each measure, a query for every player's `value`, and the `turns` that part equal values. */
const TOTALS: Record<Measure, (scope: RankingScope) => Sql> = {
  score: (scope) => sql`
    SELECT "userId", MAX("score") AS value, 0 AS turns FROM ${ended(scope, WON)} AND "saved" = TRUE GROUP BY "userId"`,
  wins: (scope) => sql`
    SELECT "userId", COUNT(*) AS value, SUM("turns") * ${scope.kind.fewestTurns ? sql`1` : sql`0`} AS turns
    FROM ${winsIn(scope, WON)} GROUP BY "userId"`,
  // A daily's number is its date. Along a run of dates, the date less the count of wins so far stays the same.
  streak: (scope) => sql`
    SELECT "userId", COUNT(*) AS value, 0 AS turns FROM (
      SELECT "userId", "number", "number" - ROW_NUMBER() OVER (PARTITION BY "userId" ORDER BY "number") AS run
      FROM ${ended(scope, WON)} AND ${DATED} AND "number" <= ${scope.today}
    ) AS wins
    WHERE "userId" NOT IN (${finishers(scope, LOST)} UNION ALL ${finishers(scope, WON_UNRANKED)})
    GROUP BY "userId", run HAVING MAX("number") >= ${scope.today - 1}`,
};

type Counted = Record<'position' | 'rank' | 'value' | 'turns' | 'players', number | bigint>;

type Rows = Pick<Standings, 'players' | 'rows' | 'own'>;

/** Ranks players. Every query is answered from the index `Game_ended` or `Game_won`, and runs on both databases. */
export class LeaderboardStore {
  constructor(private readonly client: Client) {}

  /** How many games were won that statistics count, ranked or not. */
  async wins(scope: RankingScope): Promise<number> {
    const [row] = await this.client.$queryRaw<{ wins: number | bigint }[]>`
      SELECT COUNT(*) AS wins FROM ${winsIn(scope, sql`"outcome" = 'won' AND ${COUNTED}`)}`;
    return Number(row?.wins);
  }

  /** A slice of a ranking, or all of it. */
  standings(scope: RankingScope, by: Measure, slice?: Slice): Promise<Rows> {
    return this.rank(scope.serverId, TOTALS[by](scope), slice);
  }

  /** A slice of a week's league, or all of it. */
  league(week: Week, slice?: Slice): Promise<Rows> {
    return this.rank(week.serverId, weekTotals(week), slice);
  }

  /** The name of someone who has finished no game of their own, from their latest round. */
  private async nameInRounds(serverId: string, userId: string): Promise<string> {
    const [round] = await this.client.$queryRaw<{ log: string }[]>`
      SELECT "log" FROM "Participant" player JOIN "Game" ON "id" = "gameId"
      WHERE player."userId" = ${userId} AND player."serverId" = ${serverId} AND "helped" = TRUE AND "outcome" = 'won'
      ORDER BY "endedAt" DESC LIMIT 1`;
    const log = JSON.parse(round?.log ?? '[]') as LogEntry[];
    return log.findLast(({ who }) => who?.id === userId)?.who?.name ?? '';
  }

  /** Each player goes by the name in their latest finished game. */
  private async rank(serverId: string, totals: Sql, slice?: Slice): Promise<Rows> {
    // The first row always comes along, to carry the count of players when the slice lies past the end.
    const wanted = slice
      ? sql`WHERE nth = 1 OR nth BETWEEN ${slice.first} AND ${slice.last} OR "userId" = ${slice.userId}`
      : empty;
    const found = await this.client.$queryRaw<(Counted & { userId: string; name: string | null })[]>`
      SELECT "userId", value, turns, rank, players, nth AS position, (
        SELECT "name" FROM "Game"
        WHERE "userId" = ranking."userId" AND "serverId" = ${serverId} AND "endedAt" IS NOT NULL
        ORDER BY "endedAt" DESC LIMIT 1
      ) AS name
      FROM (
        SELECT "userId", value, turns, COUNT(*) OVER () AS players,
          RANK() OVER (ORDER BY value DESC, turns) AS rank,
          ROW_NUMBER() OVER (ORDER BY value DESC, turns, "userId") AS nth
        FROM (${totals}) AS totals
        WHERE "userId" NOT IN (SELECT "userId" FROM "HiddenPlayer")
      ) AS ranking ${wanted}
      ORDER BY nth`;
    const named = found.map(async ({ position, rank, userId, name, value, turns }): Promise<Standing> => ({
      position: Number(position),
      rank: Number(rank),
      userId,
      name: name ?? (await this.nameInRounds(serverId, userId)),
      value: Number(value),
      turns: Number(turns),
    }));
    const rows = await Promise.all(named);
    return {
      players: Number(found[0]?.players ?? 0),
      rows: rows.filter(({ position }) => !slice || (position >= slice.first && position <= slice.last)),
      own: rows.find((row) => row.userId === slice?.userId),
    };
  }
}
