import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../database/access.js';
import { type Client, inserted } from '../../database/client.js';
import { dayAt } from '../rules/calendar.js';
import type { ErasedGame, Game } from '../rules/game.js';
import { modesWhere } from '../rules/modes.js';
import { gameOf, markOf } from './game-row.js';

/** How many games one statement reads or deletes, so that none holds up a move. */
const PAGE = 500;

const ALONE = { in: modesWhere(({ players }) => players === 'owner') };

const pages = (ids: readonly string[]): string[][] =>
  Array.from({ length: Math.ceil(ids.length / PAGE) }, (_, page) =>
    ids.slice(page * PAGE, (page + 1) * PAGE),
  );

/** Leaves only a mark of each game that is someone's one try, and whose deadline is still to come. */
export const erasureOf = (userId: string, at: Date): Sql => sql`
  UPDATE "Game" SET "userId" = '', "name" = '', "setup" = 'null', "log" = '[]', "outcome" = 'erased', "ranked" = FALSE,
    "saved" = FALSE, "turns" = 0, "score" = 0, "stars" = 0, "slips" = '', "startedAt" = NULL, "endedAt" = NULL,
    "version" = "version" + 1
  WHERE "userId" = ${userId} AND "mode" IN (${join(modesWhere(({ oneTry }) => oneTry))}) AND "deadline" > ${at}`;

/** Reads and removes a player's data in every server. Every step can safely be repeated. */
export class PlayerStore {
  constructor(
    private readonly client: Client,
    private readonly direct: Direct,
    private readonly reports: Client,
  ) {}

  async isHidden(userId: string): Promise<boolean> {
    return (await this.client.hiddenPlayer.count({ where: { userId } })) > 0;
  }

  /** Those of some players who are hidden. */
  async hiddenAmong(userIds: string[]): Promise<Set<string>> {
    const rows = await this.client.hiddenPlayer.findMany({ where: { userId: { in: userIds } } });
    return new Set(rows.map(({ userId }) => userId));
  }

  async setHidden(userId: string, hidden: boolean): Promise<void> {
    if (hidden) await inserted(this.client.hiddenPlayer.create({ data: { userId } }));
    else await this.client.hiddenPlayer.deleteMany({ where: { userId } });
  }

  /** The games that they played alone. */
  async *ownGames(userId: string): AsyncIterable<Game> {
    const rows = await this.reports.game.findMany({ where: { userId, mode: ALONE }, select: { id: true } });
    yield* this.games(rows.map(({ id }) => id));
  }

  /** The rounds that they took part in. */
  async *rounds(userId: string): AsyncIterable<Game> {
    const rows = await this.reports.participant.findMany({ where: { userId }, select: { gameId: true } });
    yield* this.games(rows.map(({ gameId }) => gameId));
  }

  /** The marks that are left of their deleted dailies and attempts. Only the name of its slot says whose a mark is. */
  async marks(userId: string): Promise<ErasedGame[]> {
    const where = { userId: '', outcome: 'erased', slot: { endsWith: `:${userId}` } };
    return (await this.reports.game.findMany({ where })).map(markOf);
  }

  /** Deletes the games that they played alone. Of one that is their one try, a mark is kept until its deadline. */
  async deleteOwnGames(userId: string, at: Date): Promise<void> {
    await this.direct.write(erasureOf(userId, at));
    const rows = await this.reports.game.findMany({ where: { userId, mode: ALONE }, select: { id: true } });
    for (const ids of pages(rows.map(({ id }) => id)))
      await this.client.game.deleteMany({ where: { userId, id: { in: ids } } });
  }

  /** Forgets which rounds they took part in. */
  async leaveRounds(userId: string): Promise<void> {
    await this.client.participant.deleteMany({ where: { userId } });
  }

  /** Removes the marks whose deadline has passed, and the daily secrets that no time zone can still need. */
  async sweep(at: Date): Promise<void> {
    await this.client.game.deleteMany({ where: { userId: '', outcome: 'erased', deadline: { lte: at } } });
    await this.client.dailySecret.deleteMany({ where: { day: { lt: dayAt(at.getTime(), 'UTC') - 1 } } });
  }

  private async *games(ids: readonly string[]): AsyncIterable<Game> {
    for (const page of pages(ids)) {
      const rows = await this.reports.game.findMany({
        where: { id: { in: page } },
      });
      yield* rows.map(gameOf);
    }
  }
}
