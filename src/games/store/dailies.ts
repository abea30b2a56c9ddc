import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Client } from '../../database/client.js';
import type { Game as GameRow } from '../../database/generated/sqlite/client.js';
import type { Daily } from '../rules/dailies.js';
import type { Game } from '../rules/game.js';
import { modesWhere } from '../rules/modes.js';
import { gameOf } from './game-row.js';

// Games that have ended are in one index, and the rest in another.
const endedIn = (dailies: readonly Daily[]): Sql =>
  sql`"endedAt" IS NOT NULL AND "kind" IN (${join(dailies.map(({ rules }) => rules.id))})`;
const UNFINISHED = sql`"endedAt" IS NULL AND "outcome" = 'open'`;
const DATED = join(modesWhere(({ dated }) => dated));

const onDate = (serverId: string, day: number, which: Sql): Sql => sql`
  SELECT * FROM "Game" WHERE "serverId" = ${serverId} AND "number" = ${day} AND "mode" IN (${DATED}) AND ${which}`;

/** Reads a server's dailies by their date. */
export class DailyStore {
  constructor(private readonly reports: Client) {}

  /** The games of one date, but for those of players who asked to be hidden. */
  shown(serverId: string, day: number, dailies: readonly Daily[]): Promise<Game[]> {
    return this.read(sql`
      SELECT * FROM (${onDate(serverId, day, endedIn(dailies))} UNION ALL ${onDate(serverId, day, UNFINISHED)}) AS games
      WHERE "userId" NOT IN (SELECT "userId" FROM "HiddenPlayer")`);
  }

  /** The dates since some time on which somebody who is not hidden won a daily with no hint. */
  async wonDays(serverId: string, since: number, dailies: readonly Daily[]): Promise<number[]> {
    const rows = await this.reports.$queryRaw<{ number: number | bigint }[]>`
      SELECT DISTINCT "number" FROM "Game" WHERE "serverId" = ${serverId} AND ${endedIn(dailies)}
        AND "outcome" = 'won' AND "ranked" = TRUE AND "mode" IN (${DATED}) AND "endedAt" >= ${new Date(since)}
        AND "userId" NOT IN (SELECT "userId" FROM "HiddenPlayer")`;
    return rows.map(({ number }) => Number(number));
  }

  /** When the last unfinished game of one date runs out, or 0 if there is none. */
  async lastDeadline(serverId: string, day: number): Promise<number> {
    const [last] = await this.read(
      sql`${onDate(serverId, day, UNFINISHED)} ORDER BY "deadline" DESC LIMIT 1`,
    );
    return last?.deadline ?? 0;
  }

  private async read(query: Sql): Promise<Game[]> {
    return (await this.reports.$queryRaw<GameRow[]>(query)).map(gameOf);
  }
}
