// Standings, gradebooks and places are grouped queries over the marks that each attempt is stored with.
import { empty, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Client } from '../../../database/client.js';
import type { Person } from '../../../games/rules/entries.js';
import { attemptSlot } from '../../../games/rules/slots.js';
import { type Challenge, forfeiterOf, FORMATS, isVoid } from '../rules/challenge.js';
import type { Mark, MarkedEntrant } from '../rules/marking.js';
import type { Entrant, Placing } from '../rules/standings.js';

/** How many have begun a challenge, with those who have since deleted their data. */
export const playersIn = ({ id }: Challenge): Sql =>
  sql`(SELECT COUNT(*) FROM "Game" WHERE "challengeId" = ${id} AND "number" = 1)`;

/** A deadline can be brought forward while a move is on its way, so a stored end may be too late. */
const IN_TIME = sql`"endedAt" <= "deadline"`;

/** A row for each player, with their rank: by puzzles solved, then fewest guesses, then time where that counts. */
function ranked(challenge: Challenge, moreColumns = empty): Sql {
  const solved = sql`FILTER (WHERE "outcome" = 'won' AND ${IN_TIME})`;
  const time = FORMATS[challenge.format].hasWinner ? sql`, "solvedAt" - "startedAt"` : empty;
  return sql`
    SELECT *, RANK() OVER (ORDER BY "userId" = ${forfeiterOf(challenge)?.id ?? ''}, solved DESC, guesses ${time}) AS rank
    FROM (
      SELECT "userId", COUNT(*) ${solved} AS solved, COALESCE(SUM("turns") ${solved}, 0) AS guesses,
        MIN("startedAt") AS "startedAt", COALESCE(MAX("endedAt") ${solved}, MIN("startedAt")) AS "solvedAt",
        MAX("endedAt") FILTER (WHERE "number" = ${challenge.rounds} AND ${IN_TIME}) AS "finishedAt" ${moreColumns}
      FROM "Game" WHERE "challengeId" = ${challenge.id} AND "outcome" <> 'erased' GROUP BY "userId"
    ) AS totals`;
}

/** Stores each player's place, if a challenge counts and `condition` holds. But for a forfeit, nobody wins alone or by solving nothing. */
export function placingsOf(challenge: Challenge, condition: Sql): Sql {
  const { id, serverId, deadline } = challenge;
  const counts = forfeiterOf(challenge)
    ? sql`TRUE`
    : sql`${!isVoid(challenge)} AND ${playersIn(challenge)} > 1 AND (SELECT MAX(solved) FROM places) > 0`;
  return sql`
    INSERT INTO "Placing" ("challengeId", "userId", "serverId", "rank", "solved", "guesses", "endedAt")
    WITH places AS (${ranked(challenge)})
    SELECT ${id}, "userId", ${serverId}, rank, solved, guesses, ${new Date(deadline)} FROM places
    WHERE ${condition} AND ${counts} ON CONFLICT DO NOTHING`;
}

/** A count or a time, as either database gives it. */
type Numeric = number | bigint | Date;

interface EntrantRow extends Record<'solved' | 'guesses' | 'rank' | 'startedAt' | 'solvedAt', Numeric> {
  readonly userId: string;
  readonly name: string;
  readonly finishedAt: Numeric | null;
  /** Each round's number, state and slips, with spaces between them and commas between rounds. */
  readonly marks?: string;
  /** JSON, but for its outer brackets: each round's number and setup. */
  readonly puzzles?: string;
}

const entrantOf = (row: EntrantRow): Entrant => ({
  player: { id: row.userId, name: row.name },
  rank: Number(row.rank),
  solved: Number(row.solved),
  guesses: Number(row.guesses),
  milliseconds: Number(row.solvedAt) - Number(row.startedAt),
  finishedAt: row.finishedAt === null ? undefined : Number(row.finishedAt),
});

function markOf(text: string): Mark {
  const [round, state, ...slips] = text.trim().split(' ');
  return { round: Number(round), state: state as Mark['state'], slips };
}

/** Reads how players have done. No move waits for it. */
export class MarkStore {
  constructor(private readonly reports: Client) {}

  /** A challenge's players, best first. */
  async entrants(challenge: Challenge): Promise<Entrant[]> {
    return (await this.read(challenge)).map(entrantOf);
  }

  /** The same, each with a mark for every round that they have reached. */
  async marks(challenge: Challenge): Promise<MarkedEntrant[]> {
    const state = sql`CASE WHEN ${IN_TIME} THEN "outcome" WHEN "turns" > 0 THEN 'begun' ELSE 'opened' END`;
    const puzzles =
      challenge.puzzles.length > 0
        ? empty
        : sql`, string_agg('[' || "number" || ',' || "setup" || ']', ',') AS puzzles`;
    const rows = await this.read(
      challenge,
      sql`, string_agg("number" || ' ' || ${state} || ' ' || "slips", ',') AS marks ${puzzles}`,
    );
    return rows.map((row) => ({
      ...entrantOf(row),
      marks: row.marks?.split(',').map(markOf) ?? [],
      puzzles: new Map(JSON.parse(`[${row.puzzles ?? ''}]`) as [number, unknown][]),
    }));
  }

  /** Everyone who began one of the same form in the same channel, from `since` until this one was set. */
  earlierPlayers({ serverId, channelId, format, startedAt }: Challenge, since: number): Promise<Person[]> {
    return this.reports.$queryRaw<Person[]>`
      SELECT id, name FROM (
        SELECT "userId" AS id, "Game"."name", MIN("Game"."startedAt") OVER (PARTITION BY "userId") AS "firstAt",
          ROW_NUMBER() OVER (PARTITION BY "userId" ORDER BY "Challenge"."startedAt" DESC) AS nth
        FROM "Challenge" JOIN "Game" ON "challengeId" = "Challenge"."id"
        WHERE "Challenge"."serverId" = ${serverId} AND "channelId" = ${channelId} AND "format" = ${format}
          AND "Challenge"."startedAt" >= ${new Date(since)} AND "Challenge"."startedAt" < ${new Date(startedAt)}
          AND "number" = 1 AND "userId" NOT IN ('', "starterId")
      ) AS earlier WHERE nth = 1 ORDER BY "firstAt"`;
  }

  /** A player's places, in every server. */
  placings(userId: string): Promise<Placing[]> {
    return this.reports.placing.findMany({
      where: { userId },
      omit: { userId: true },
      orderBy: { endedAt: 'asc' },
    });
  }

  /** Each player goes by the name in their latest attempt. */
  private read(challenge: Challenge, moreColumns?: Sql): Promise<EntrantRow[]> {
    return this.reports.$queryRaw<EntrantRow[]>`
      SELECT *, (
        SELECT "name" FROM "Game" WHERE "slot" = ${attemptSlot(challenge, '')} || places."userId" ORDER BY "number" DESC LIMIT 1
      ) AS name
      FROM (${ranked(challenge, moreColumns)}) AS places ORDER BY rank, "startedAt"`;
  }
}
