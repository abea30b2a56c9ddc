import { setImmediate as breathe } from 'node:timers/promises';
import { dayAt } from '../core/game/calendar.js';
import { type Game, SHARED_MODES } from '../core/game/game.js';
import { type Client, inserted } from './client.js';
import { ERASED, gameOf } from './game-row.js';

/** How many rows one statement covers. SQLite runs on the event loop, so long work goes in short pieces. */
const PAGE = 1000;

/** Reads and removes a player's data in every server. Every step can safely be repeated. */
export class PlayerStore {
  constructor(private readonly client: Client) {}

  async isHidden(userId: string): Promise<boolean> {
    return (await this.client.hiddenPlayer.count({ where: { userId } })) > 0;
  }

  async setHidden(userId: string, hidden: boolean): Promise<void> {
    if (hidden) await inserted(this.client.hiddenPlayer.createMany({ data: { userId } }));
    else await this.client.hiddenPlayer.deleteMany({ where: { userId } });
  }

  /** The games that they played alone. */
  async *ownGames(userId: string): AsyncIterable<Game> {
    const where = { userId, mode: { notIn: SHARED_MODES } };
    for (let after = '', more = true; more; await breathe()) {
      const rows = await this.client.game.findMany({
        where: { ...where, id: { gt: after } },
        orderBy: { id: 'asc' },
        take: PAGE,
      });
      yield* rows.map(gameOf);
      [after, more] = [rows.at(-1)?.id ?? '', rows.length === PAGE];
    }
  }

  /** The channel rounds that they took part in. Only the logs say who did, so all rounds are looked through. */
  async *rounds(userId: string): AsyncIterable<Game> {
    for (const mode of SHARED_MODES) {
      for (let after: string | undefined = ''; after !== undefined; await breathe()) {
        const end: { id: string } | null = await this.client.game.findFirst({
          where: { mode, id: { gt: after } },
          orderBy: { id: 'asc' },
          skip: PAGE - 1,
          select: { id: true },
        });
        const rows = await this.client.game.findMany({
          where: {
            mode,
            id: { gt: after, ...(end && { lte: end.id }) },
            log: { contains: `"who":{"id":"${userId}"` },
          },
        });
        yield* rows.map(gameOf);
        after = end?.id;
      }
    }
  }

  /** Deletes the games that they played alone. Of a daily whose date has not passed, only a mark is kept. */
  async deleteOwnGames(userId: string, at: Date): Promise<void> {
    const blank = { userId: '', name: '', setup: 'null', log: '[]', turns: 0, score: 0, endedAt: null };
    await this.client.game.updateMany({
      where: { userId, deadline: { gt: at } },
      data: { ...blank, outcome: ERASED, ranked: false, saved: false, version: { increment: 1 } },
    });
    await this.client.game.deleteMany({
      where: { userId, mode: { notIn: SHARED_MODES }, OR: [{ deadline: null }, { deadline: { lte: at } }] },
    });
  }

  /** Removes those marks once their date has passed, and the daily secrets that no time zone can still need. */
  async sweep(at: Date): Promise<void> {
    await this.client.game.deleteMany({ where: { userId: '', outcome: ERASED, deadline: { lte: at } } });
    await this.client.dailySecret.deleteMany({ where: { day: { lt: dayAt(at.getTime(), 'UTC') - 1 } } });
  }
}
