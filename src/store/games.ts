import { join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Game, Types } from '../core/game/game.js';
import { type Client, inserted } from './client.js';
import { ERASED, gameOf, rowOf } from './game-row.js';
import type { Game as Row } from './generated/sqlite/client.js';

/** How many of a slot's games a move reads. A second delivery is recognised for as long as its game is among them. */
const RECENT = 3;

/** Reads and writes games, each in one statement. */
export class GameStore {
  constructor(private readonly client: Client) {}

  /** The latest games in each slot, finished ones too. */
  async latest<T extends Types>(slots: readonly string[]): Promise<Game<T>[]> {
    const each = slots.map(
      (slot) => sql`
        SELECT * FROM (SELECT * FROM "Game" WHERE "slot" = ${slot} ORDER BY "number" DESC LIMIT ${RECENT}) AS recent`,
    );
    const rows = await this.client.$queryRaw<Row[]>(join(each, ' UNION ALL '));
    return rows.filter((row) => row.outcome !== ERASED).map(gameOf<T>);
  }

  async find<T extends Types>(kind: string, id: string): Promise<Game<T> | undefined> {
    const row = await this.client.game.findFirst({ where: { id, kind, outcome: { not: ERASED } } });
    return row ? gameOf<T>(row) : undefined;
  }

  /** Whether a daily was played by someone who has since deleted their data. */
  async isErased(slot: string, number: number): Promise<boolean> {
    return (await this.client.game.count({ where: { slot, number, outcome: ERASED } })) > 0;
  }

  /** Stores a new game, unless another has taken its number in the slot. */
  create(game: Game): Promise<boolean> {
    return inserted(this.client.game.create({ data: rowOf(game), select: { id: true } }));
  }

  /** Stores the next version of a game, unless someone else has stored it first. */
  async update(game: Game): Promise<boolean> {
    const row = rowOf(game);
    // Every move comes through here, and SQL costs it a sixth less than Prisma's `updateMany`.
    const count = await this.client.$executeRaw`
      UPDATE "Game" SET "version" = ${row.version}, "userId" = ${row.userId}, "name" = ${row.name},
        "private" = ${row.private}, "log" = ${row.log}, "outcome" = ${row.outcome}, "ranked" = ${row.ranked},
        "turns" = ${row.turns}, "score" = ${row.score}, "endedAt" = ${row.endedAt}
      WHERE "id" = ${row.id} AND "version" = ${row.version - 1}`;
    return count === 1;
  }

  /** Puts a game's score on the board. */
  async save(id: string): Promise<void> {
    await this.client.game.updateMany({ where: { id }, data: { saved: true } });
  }

  /** Moves the end of a server's dailies of one date. One that has already run out has shown its secret, and stays lost. */
  async moveDeadline(serverId: string, day: number, deadline: number, now: Date): Promise<void> {
    await this.client.game.updateMany({
      where: {
        serverId,
        mode: 'daily',
        number: day,
        OR: [{ outcome: { not: 'open' } }, { deadline: { gt: now } }],
      },
      data: { deadline: new Date(deadline) },
    });
  }

  /** A date's secret, drawn when first needed. If two players draw at once, both get the one that was stored. */
  async dailySetup<Setup>(
    key: { day: number; serverId: string; kind: string },
    draw: () => Promise<Setup>,
  ): Promise<Setup> {
    const row = await this.client.dailySecret.findFirst({ where: key });
    if (row) return JSON.parse(row.setup) as Setup;
    await inserted(
      this.client.dailySecret.createMany({ data: { ...key, setup: JSON.stringify(await draw()) } }),
    );
    return this.dailySetup(key, draw);
  }
}
