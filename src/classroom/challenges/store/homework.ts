import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Client, Direct } from '../../../database/access.js';
import { attemptSlot } from '../../../games/rules/slots.js';
import { erasureOf } from '../../../games/store/players.js';
import type { Challenge } from '../rules/challenge.js';
import { subjectOf } from './challenges.js';

/** What only homework has: deadlines that move, and a count of the pupils whose marks were deleted. */
export class HomeworkStore {
  constructor(
    private readonly client: Client,
    private readonly direct: Direct,
  ) {}

  /** The deadlines that pupils have of their own in some homework. */
  extensionsIn(ids: readonly string[]): Promise<{ challengeId: string; userId: string; deadline: Date }[]> {
    return this.client.extension.findMany({ where: { challengeId: { in: [...ids] } } });
  }

  /** Someone's own deadlines, as their export shows them. */
  extensionsOf(userId: string): Promise<object[]> {
    return this.client.extension.findMany({ where: { userId }, omit: { userId: true } });
  }

  /** Opens some homework until a later deadline. A pupil's own deadline that is later still stays. */
  async extendForAll(homework: Challenge, deadline: Date): Promise<void> {
    const { id } = homework;
    await this.direct.together(subjectOf(homework), [
      sql`UPDATE "Challenge" SET "deadline" = ${deadline}, "closed" = FALSE WHERE "id" = ${id} AND "deadline" < ${deadline}`,
      sql`DELETE FROM "Extension" WHERE "challengeId" = ${id} AND "deadline" <= ${deadline}`,
      sql`UPDATE "Game" SET "deadline" = ${deadline} WHERE "challengeId" = ${id} AND "deadline" < ${deadline}`,
    ]);
  }

  /** Gives one pupil a deadline of their own, if that is later than the homework's. */
  async extendFor(homework: Challenge, userId: string, deadline: Date): Promise<void> {
    const isLater = sql`EXISTS (SELECT 1 FROM "Challenge" WHERE "id" = ${homework.id} AND "deadline" < ${deadline})`;
    await this.direct.together(subjectOf(homework), [
      sql`INSERT INTO "Extension" ("challengeId", "userId", "serverId", "deadline")
        SELECT ${homework.id}, ${userId}, ${homework.serverId}, ${deadline} WHERE ${isLater}
        ON CONFLICT ("challengeId", "userId") DO UPDATE SET "deadline" = excluded."deadline"`,
      sql`UPDATE "Game" SET "deadline" = ${deadline} WHERE "slot" = ${attemptSlot(homework, userId)} AND ${isLater}`,
    ]);
  }

  /** Ends every pupil's own time in some homework. */
  async endExtensions(homework: Challenge, at: Date): Promise<void> {
    const running = sql`"challengeId" = ${homework.id} AND "deadline" > ${at}`;
    await this.direct.together(subjectOf(homework), [
      sql`UPDATE "Extension" SET "deadline" = ${at} WHERE ${running}`,
      sql`UPDATE "Game" SET "deadline" = ${at} WHERE ${running}`,
    ]);
  }

  /**
   * Deletes someone's attempts, extensions and places on rosters, and counts them once as deleted in each homework that
   * they did or were expected to do. That is all of a class's, from the term in which they joined it.
   */
  async forget(userId: string, at: Date): Promise<void> {
    const attempts = sql`"userId" = ${userId} AND "challengeId" IS NOT NULL`;
    await this.direct.together(`pupil:${userId}`, [
      sql`UPDATE "Challenge" SET "deletedPupils" = "deletedPupils" + 1
        WHERE "format" = 'homework' AND "starterId" <> ${userId} AND "id" IN (
          SELECT "challengeId" FROM "Game" WHERE ${attempts}
          UNION SELECT expected."id" FROM "Member" JOIN "Challenge" AS expected
            ON expected."serverId" = "Member"."serverId" AND expected."homeChannelId" = "classId"
          WHERE "userId" = ${userId} AND NOT "teacher" AND NOT EXISTS (
            SELECT 1 FROM "Term" WHERE "Term"."serverId" = "Member"."serverId"
              AND "endedAt" > expected."startedAt" AND "endedAt" <= "joinedAt"
          ) AND ("leftAt" IS NULL OR "leftAt" > expected."startedAt"))`,
      sql`DELETE FROM "Member" WHERE "userId" = ${userId}`,
      sql`DELETE FROM "Extension" WHERE "userId" = ${userId}`,
      erasureOf(userId, at),
      sql`DELETE FROM "Game" WHERE ${attempts}`,
    ]);
  }
}
