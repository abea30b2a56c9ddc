import type { Client } from '../../database/client.js';
import type { PostOutcomes, PostRefusal, RefusedPost } from '../../discord/post-refusal.js';

/** How long a refusal is worth telling. One that nobody mends comes again. */
const KEPT_MS = 7 * 24 * 3_600_000;
/** As many as one field of an embed has room for, in any language. */
const MOST_SHOWN = 3;

const weekBefore = (at: Date): Date => new Date(at.getTime() - KEPT_MS);

/** The channels in which Discord refused the bot's latest post. */
export class RefusedPostStore implements PostOutcomes {
  constructor(private readonly client: Client) {}

  async refused(serverId: string, channelId: string, cause: PostRefusal, at: Date): Promise<void> {
    await this.client.refusedPost.deleteMany({ where: { serverId, at: { lt: weekBefore(at) } } });
    await this.client.$executeRaw`
      INSERT INTO "RefusedPost" ("serverId", "channelId", "cause", "at") VALUES (${serverId}, ${channelId}, ${cause}, ${at})
      ON CONFLICT ("serverId", "channelId") DO UPDATE SET "cause" = excluded."cause", "at" = excluded."at"`;
  }

  async allowed(serverId: string, channelId: string): Promise<void> {
    await this.client.refusedPost.deleteMany({ where: { serverId, channelId } });
  }

  /** A server's latest refusals of the past week, newest first. */
  async recent(serverId: string, now: Date): Promise<RefusedPost[]> {
    const rows = await this.client.refusedPost.findMany({
      where: { serverId, at: { gte: weekBefore(now) } },
      orderBy: { at: 'desc' },
      take: MOST_SHOWN,
    });
    return rows.map((row) => ({ ...row, cause: row.cause as PostRefusal }));
  }
}
