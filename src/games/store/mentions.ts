import type { Client } from '../../database/client.js';

/** Keeps who has asked to be mentioned in each server's daily post. */
export class MentionStore {
  constructor(private readonly client: Client) {}

  /** Reverses someone's choice, once for each interaction, and says whether they now want to be mentioned. */
  async toggle(serverId: string, userId: string, requestId: string): Promise<boolean> {
    await this.client.$executeRaw`
      INSERT INTO "DailyMention" ("serverId", "userId", "wanted", "requestId") VALUES (${serverId}, ${userId}, TRUE, ${requestId})
      ON CONFLICT ("serverId", "userId") DO UPDATE SET "wanted" = NOT "DailyMention"."wanted", "requestId" = excluded."requestId"
      WHERE "DailyMention"."requestId" <> excluded."requestId"`;
    return (await this.client.dailyMention.count({ where: { serverId, userId, wanted: true } })) > 0;
  }

  /** The ids of those to mention, in a fixed order. Nobody is mentioned while they are hidden. */
  async wanted(serverId: string): Promise<string[]> {
    const rows = await this.client.$queryRaw<{ userId: string }[]>`
      SELECT "userId" FROM "DailyMention" WHERE "serverId" = ${serverId} AND "wanted" = TRUE
        AND "userId" NOT IN (SELECT "userId" FROM "HiddenPlayer") ORDER BY "userId"`;
    return rows.map(({ userId }) => userId);
  }

  /** Someone's choice in every server where they have made one. */
  choicesOf(userId: string): Promise<{ serverId: string; wanted: boolean }[]> {
    return this.client.dailyMention.findMany({ where: { userId }, select: { serverId: true, wanted: true } });
  }

  async forget(userId: string): Promise<void> {
    await this.client.dailyMention.deleteMany({ where: { userId } });
  }
}
