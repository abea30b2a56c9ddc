import { sqltag as sql } from '@prisma/client/runtime/client';
import type { DeckStore } from '../../classroom/decks/store/decks.js';
import type { StudyStore } from '../../classroom/study/store/studies.js';
import type { Client } from '../../database/client.js';

/** How many games one statement deletes, so that moves can be written in between. */
const PIECE = 1000;

/** A server that has data here. */
export interface StoredServer {
  readonly id: string;
  /** When the bot was found to have been removed from it, if it was. */
  readonly leftAt: Date | null;
}

/** Keeps track of the servers that the bot has been removed from, and erases their data. */
export class DepartureStore {
  constructor(
    private readonly client: Client,
    private readonly reports: Client,
    private readonly decks: DeckStore,
    private readonly studies: StudyStore,
  ) {}

  /** Every Discord server that has any data. Direct messages and the terminal are not servers. */
  async servers(): Promise<StoredServer[]> {
    const ids = await this.reports.$queryRaw<{ id: string }[]>`
      SELECT DISTINCT "serverId" AS id FROM "Game" WHERE "endedAt" IS NOT NULL
      UNION SELECT "serverId" FROM "Game" WHERE "endedAt" IS NULL
      UNION SELECT "serverId" FROM "Deck"
      UNION SELECT "serverId" FROM "Study"
      UNION SELECT "serverId" FROM "Challenge"
      UNION SELECT "serverId" FROM "Class"
      UNION SELECT "id" FROM "Server"`;
    const gone = await this.reports.server.findMany({
      where: { leftAt: { not: null } },
      select: { id: true, leftAt: true },
    });
    const leftAt = new Map(gone.map((row) => [row.id, row.leftAt]));
    return ids.filter(({ id }) => /^\d+$/.test(id)).map(({ id }) => ({ id, leftAt: leftAt.get(id) ?? null }));
  }

  /** Notes that the bot was removed from a server. An earlier date stands. */
  async left(id: string, at: Date): Promise<void> {
    await this.client.$executeRaw`
      INSERT INTO "Server" ("id", "leftAt") VALUES (${id}, ${at})
      ON CONFLICT ("id") DO UPDATE SET "leftAt" = COALESCE("Server"."leftAt", excluded."leftAt")`;
  }

  /** Notes that the bot is in a server again. */
  async joined(id: string): Promise<void> {
    await this.client.server.updateMany({ where: { id, leftAt: { not: null } }, data: { leftAt: null } });
  }

  /** Erases all of a server's data. The note that the bot left goes last, so work that is cut short is taken up again. */
  async erase(serverId: string): Promise<void> {
    await this.client.dueWork.deleteMany({ where: { serverId } });
    // Games that have ended are in one index, and the rest in another.
    for (const ended of [sql`IS NOT NULL`, sql`IS NULL`]) {
      const piece = sql`SELECT "id" FROM "Game" WHERE "serverId" = ${serverId} AND "endedAt" ${ended} LIMIT ${PIECE}`;
      while ((await this.client.$executeRaw`DELETE FROM "Game" WHERE "id" IN (${piece})`) > 0);
    }
    await this.studies.delete({ serverId });
    await this.decks.erase(serverId);
    await this.client.extension.deleteMany({ where: { serverId } });
    await this.client.member.deleteMany({ where: { serverId } });
    await this.client.class.deleteMany({ where: { serverId } });
    await this.client.challenge.deleteMany({ where: { serverId } });
    await this.client.placing.deleteMany({ where: { serverId } });
    await this.client.refusedPost.deleteMany({ where: { serverId } });
    await this.client.term.deleteMany({ where: { serverId } });
    await this.client.participant.deleteMany({ where: { serverId } });
    await this.client.dailyMention.deleteMany({ where: { serverId } });
    await this.client.dailySecret.deleteMany({ where: { serverId } });
    await this.client.server.deleteMany({ where: { id: serverId } });
  }
}
