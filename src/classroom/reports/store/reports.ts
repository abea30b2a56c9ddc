import { empty, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Client } from '../../../database/access.js';
import type { Game as GameRow } from '../../../database/generated/sqlite/client.js';
import type { Game } from '../../../games/rules/game.js';
import type { Term } from '../../../games/rules/settings.js';
import { gameOf } from '../../../games/store/game-row.js';
import type { SchoolClass } from '../../classes/rules/class.js';
import type { Effort } from '../rules/report.js';

/** Whose work to read: a whole class's in one term, or one pupil's. */
export interface ReportScope {
  readonly schoolClass: SchoolClass;
  readonly term: Term;
  readonly pupilId: string | undefined;
}

/** How often a pupil made a slip in one kind of game. */
export interface SlipCount {
  readonly kind: string;
  readonly slip: string;
  readonly times: number;
}

/** The mark that is left of a deleted attempt has its player's id only at the end of its slot. */
const PUPIL = sql`CASE WHEN "outcome" = 'erased'
  THEN substr("slot", length("Challenge"."kind" || ':challenge:' || "challengeId" || ':') + 1) ELSE "userId" END`;

const attemptsIn = ({ schoolClass, term, pupilId }: ReportScope): Sql => sql`
  "Challenge" JOIN "Game" ON "challengeId" = "Challenge"."id"
  WHERE "Challenge"."serverId" = ${schoolClass.serverId} AND "homeChannelId" = ${schoolClass.id} AND "format" = 'homework'
    AND "Challenge"."startedAt" >= ${new Date(term.start)} AND "Challenge"."startedAt" < ${new Date(term.end)}
    ${pupilId === undefined ? empty : sql`AND ${PUPIL} = ${pupilId}`}`;

const SOLVED = sql`"outcome" = 'won' AND "endedAt" <= "Game"."deadline"`;

/** The fields of each item in a list with commas between items, and spaces between fields. */
const itemsOf = (list: string): string[][] => list.split(',').map((item) => item.split(' '));

/** Reads a term's marks. The database adds them up, and gives one row for each pupil, so no move waits long for a report. */
export class ReportStore {
  constructor(private readonly reports: Client) {}

  /** What each pupil has done, by their id and then by the homework's. */
  async efforts(scope: ReportScope): Promise<Map<string, Map<string, Effort>>> {
    const rest = sql`"challengeId" AS homework, ${SOLVED} AS won, "number" = "rounds" AND "outcome" <> 'open' AS ended
      FROM ${attemptsIn(scope)}`;
    // Apart, so that only an erased attempt's row is read. An index has all that the others need.
    const kept = sql`SELECT "userId" AS pupil, ${rest} AND "outcome" <> 'erased'`;
    const erased = sql`SELECT ${PUPIL}, ${rest} AND "outcome" = 'erased'`;
    const rows = await this.reports.$queryRaw<{ pupil: string; list: string }[]>`
      SELECT pupil, string_agg(homework || ' ' || solved || ' ' || finished, ',') AS list FROM (
        SELECT pupil, homework, COUNT(*) FILTER (WHERE won) AS solved, COUNT(*) FILTER (WHERE ended) AS finished
        FROM (${kept} UNION ALL ${erased}) AS attempts GROUP BY 1, 2
      ) AS efforts GROUP BY pupil`;
    const effortsOf = (list: string): Map<string, Effort> =>
      new Map(
        itemsOf(list).map(([id = '', solved, finished]) => [
          id,
          { solved: Number(solved), finished: finished === '1' },
        ]),
      );
    return new Map(rows.map(({ pupil, list }) => [pupil, effortsOf(list)]));
  }

  /** Each pupil's slips, by their id. */
  async slips(scope: ReportScope): Promise<Map<string, SlipCount[]>> {
    const rows = await this.reports.$queryRaw<{ pupil: string; list: string }[]>`
      SELECT pupil, string_agg(times || ' ' || kind || ' ' || slips, ',') AS list FROM (
        SELECT "userId" AS pupil, "Challenge"."kind", "slips", COUNT(*) AS times
        FROM ${attemptsIn(scope)} AND ("turns" > 1 OR "outcome" <> 'won') AND "slips" <> '' GROUP BY 1, 2, 3
      ) AS slips GROUP BY pupil`;
    const slipsOf = (list: string): SlipCount[] =>
      itemsOf(list).flatMap(([times, kind = '', ...slips]) =>
        slips.map((slip) => ({ kind, slip, times: Number(times) })),
      );
    return new Map(rows.map(({ pupil, list }) => [pupil, slipsOf(list)]));
  }

  /** The attempts that were played and not solved. */
  async unsolved(scope: ReportScope): Promise<Game[]> {
    const rows = await this.reports.$queryRaw<GameRow[]>`
      SELECT "Game".* FROM ${attemptsIn(scope)} AND ("outcome" = 'lost' OR ("outcome" = 'open' AND "turns" > 0))`;
    return rows.map(gameOf);
  }
}
