import { randomUUID } from 'node:crypto';
import { empty, join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Claim, DueQueue, DueSearch, DueWork, PostRecord } from '../jobs/due-work.js';
import type { Direct } from './access.js';
import type { Client } from './client.js';

const heldBy = ({ key, id }: Claim): { key: string; claim: string } => ({ key, claim: id });

/** Keeps work until its time, and hands it to one process at a time. What runs at each move or each second goes direct. */
export class DueStore implements DueQueue {
  constructor(
    private readonly client: Client,
    private readonly direct: Direct,
  ) {}

  /**
   * Asks for work to be done. If its key is waiting already, the earlier time stands, and a later one writes nothing.
   * If it has been begun, it is done once more afterwards.
   */
  async schedule({ key, serverId, at }: DueWork): Promise<void> {
    await this.direct.write(sql`
      INSERT INTO "DueWork" ("key", "serverId", "at") VALUES (${key}, ${serverId}, ${new Date(at)})
      ON CONFLICT ("key") DO UPDATE SET
        "at" = CASE WHEN "DueWork"."tries" = 0 THEN excluded."at" ELSE "DueWork"."at" END,
        "again" = CASE WHEN "DueWork"."tries" > 0 THEN excluded."at" END
      WHERE CASE WHEN "DueWork"."tries" = 0 THEN excluded."at" < "DueWork"."at"
        ELSE "DueWork"."again" IS NULL OR excluded."at" < "DueWork"."again" END`);
  }

  async claim(search: DueSearch, leaseEnd: number): Promise<Claim[]> {
    for (let keys; (keys = await this.next(search)).length > 0;) {
      const id = randomUUID();
      await this.client.dueWork.updateMany({
        where: { key: { in: keys }, at: { lte: new Date(search.now) } },
        data: { claim: id, at: new Date(leaseEnd), tries: { increment: 1 } },
      });
      const rows = await this.client.dueWork.findMany({ where: { key: { in: keys }, claim: id } });
      // With none, another process came first to all of them.
      if (rows.length > 0)
        return rows.map((row) => ({ ...row, id, sendingAt: row.sendingAt && row.sendingAt.getTime() }));
    }
    return [];
  }

  async renew(claims: readonly Claim[], leaseEnd: number): Promise<void> {
    await this.client.dueWork.updateMany({
      where: { OR: claims.map(heldBy) },
      data: { at: new Date(leaseEnd) },
    });
  }

  async record(claim: Claim, { posted, sendingAt }: PostRecord): Promise<boolean> {
    const { count } = await this.client.dueWork.updateMany({
      where: heldBy(claim),
      data: { posted, sendingAt: sendingAt === null ? null : new Date(sendingAt) },
    });
    return count === 1;
  }

  async release(claim: Claim, at: number, failed: boolean): Promise<void> {
    // Work that has been begun never counts as untried again, or `schedule` would forget that it is wanted once more.
    const tries = failed ? claim.tries : Math.max(1, claim.tries - 1);
    await this.client.dueWork.updateMany({
      where: heldBy(claim),
      data: { claim: null, at: new Date(at), tries },
    });
  }

  async finish(claim: Claim): Promise<void> {
    const { count } = await this.client.dueWork.deleteMany({ where: { ...heldBy(claim), again: null } });
    if (count === 1) return;
    await this.client.$executeRaw`
      UPDATE "DueWork" SET "at" = "again", "again" = NULL, "claim" = NULL, "tries" = 0
      WHERE "key" = ${claim.key} AND "claim" = ${claim.id}`;
  }

  /** All that an idle bot runs: one look into an index. */
  private async next({ now, most, first, exceptServers }: DueSearch): Promise<string[]> {
    const rows = await this.direct.rows<{ key: string; serverId: string }>(sql`
      SELECT "key", "serverId" FROM "DueWork" WHERE "at" <= ${new Date(now)}
        ${exceptServers.length > 0 ? sql`AND "serverId" NOT IN (${join(exceptServers)})` : empty}
      ORDER BY "at" ${first === 'oldest' ? sql`ASC` : sql`DESC`} LIMIT ${most}`);
    return rows
      .filter((row) => row === rows.find(({ serverId }) => serverId === row.serverId))
      .map(({ key }) => key);
  }
}
