import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Client, Direct } from '../../../database/access.js';
import type { Person } from '../../../games/rules/entries.js';
import type { Term } from '../../../games/rules/settings.js';
import { CLASS_LIMITS, type Member, type SchoolClass } from '../rules/class.js';

const subjectOf = (serverId: string): string => `classes:${serverId}`;

/** Puts someone on a roster, if it has room. A teacher stays one, and a pupil who was taken off comes back. */
function enrolment({ id: classId, serverId }: SchoolClass, { id, name, teacher }: Member, at: Date): Sql {
  return sql`
    INSERT INTO "Member" ("classId", "userId", "serverId", "name", "teacher", "joinedAt")
    SELECT ${classId}, ${id}, ${serverId}, ${name}, ${teacher}, ${at}
    WHERE EXISTS (SELECT 1 FROM "Class" WHERE "id" = ${classId}) AND (
      SELECT COUNT(*) FROM "Member" WHERE "classId" = ${classId} AND "teacher" = ${teacher} AND "leftAt" IS NULL AND "userId" <> ${id}
    ) < ${teacher ? CLASS_LIMITS.teachers : CLASS_LIMITS.pupils}
    ON CONFLICT ("classId", "userId") DO UPDATE SET "name" = excluded."name", "leftAt" = NULL,
      "teacher" = excluded."teacher" OR ("Member"."teacher" AND "Member"."leftAt" IS NULL)`;
}

/** Whoever set or did homework in a channel before it was a class is on its roster, until the end of their last term there. */
function adoption({ id: classId, serverId }: SchoolClass, condition: Sql): Sql {
  return sql`
    INSERT INTO "Member" ("classId", "userId", "serverId", "name", "teacher", "joinedAt", "leftAt")
    WITH homework AS (
      SELECT * FROM "Challenge" WHERE "serverId" = ${serverId} AND "homeChannelId" = ${classId} AND "format" = 'homework'
    ), seen AS (
      SELECT "starterId" AS id, "starterName" AS name, "startedAt", 1 AS teacher FROM homework
      UNION ALL SELECT "userId", "Game"."name", homework."startedAt", 0 FROM homework JOIN "Game" ON "challengeId" = homework."id"
      WHERE "number" = 1
    )
    SELECT ${classId}, id, ${serverId}, name, teacher = 1, first,
      (SELECT MIN("endedAt") FROM "Term" WHERE "serverId" = ${serverId} AND "endedAt" > last)
    FROM (
      SELECT id, name, "startedAt" AS last, MIN("startedAt") OVER (PARTITION BY id) AS first,
        MAX(teacher) OVER (PARTITION BY id) AS teacher, ROW_NUMBER() OVER (PARTITION BY id ORDER BY "startedAt" DESC) AS nth
      FROM seen WHERE id <> ''
    ) AS people WHERE nth = 1 AND ${condition} ON CONFLICT DO NOTHING`;
}

/** Reads and writes classes and their rosters. A pupil who is taken off stays in the terms that they saw out. */
export class ClassStore {
  constructor(
    private readonly client: Client,
    private readonly direct: Direct,
  ) {}

  /** The classes that some channels are. */
  of(channelIds: readonly string[]): Promise<SchoolClass[]> {
    return this.read({ id: { in: [...new Set(channelIds)] } });
  }

  /** A server's classes. With `userId`, those that have had that person on their roster. */
  async all(serverId: string, userId?: string): Promise<SchoolClass[]> {
    if (userId === undefined) return this.read({ serverId });
    return this.of(
      (await this.client.member.findMany({ where: { userId, serverId } })).map(({ classId }) => classId),
    );
  }

  /** Whether someone else has set homework in a channel. */
  async hasHomeworkOfOthers(serverId: string, homeChannelId: string, starterId: string): Promise<boolean> {
    const where = { serverId, homeChannelId, format: 'homework', starterId: { not: starterId } };
    return (await this.client.challenge.count({ where })) > 0;
  }

  /** Makes a channel a class with one teacher, unless it is one or another class has that name. */
  async create(schoolClass: SchoolClass, teacher: Person, at: Date): Promise<void> {
    const { id, serverId, name, roleId } = schoolClass;
    const isNew = sql`NOT EXISTS (
      SELECT 1 FROM "Class" WHERE "id" = ${id} OR ("serverId" = ${serverId} AND "key" = ${name.toLowerCase()}))`;
    await this.direct.together(subjectOf(serverId), [
      sql`INSERT INTO "Member" ("classId", "userId", "serverId", "name", "teacher", "joinedAt")
        SELECT ${id}, ${teacher.id}, ${serverId}, ${teacher.name}, TRUE, ${at} WHERE ${isNew}`,
      adoption(schoolClass, isNew),
      sql`INSERT INTO "Class" ("id", "serverId", "name", "key", "roleId")
        SELECT ${id}, ${serverId}, ${name}, ${name.toLowerCase()}, ${roleId} WHERE ${isNew}`,
    ]);
  }

  /** Gives a class another name and role, unless another class has that name. */
  async change({ id, serverId, name, roleId }: SchoolClass): Promise<boolean> {
    const key = name.toLowerCase();
    const [count] = await this.direct.together(subjectOf(serverId), [
      sql`UPDATE "Class" SET "name" = ${name}, "key" = ${key}, "roleId" = ${roleId} WHERE "id" = ${id}
        AND NOT EXISTS (SELECT 1 FROM "Class" WHERE "serverId" = ${serverId} AND "key" = ${key} AND "id" <> ${id})`,
    ]);
    return count === 1;
  }

  /** Deletes a class and its roster. Its homework belongs to its channel, and so stays. */
  async delete({ id, serverId }: SchoolClass): Promise<void> {
    await this.direct.together(subjectOf(serverId), [
      sql`DELETE FROM "Member" WHERE "classId" = ${id}`,
      sql`DELETE FROM "Class" WHERE "id" = ${id}`,
    ]);
  }

  /** Puts people on a roster, and says whether it had room for them all. */
  async enrol(schoolClass: SchoolClass, members: readonly Member[], at: Date): Promise<boolean> {
    const statements = members.map((member) => enrolment(schoolClass, member, at));
    return !(await this.direct.together(subjectOf(schoolClass.serverId), statements)).includes(0);
  }

  async remove(classId: string, userIds: readonly string[], leftAt: Date): Promise<void> {
    await this.client.member.updateMany({
      where: { classId, userId: { in: [...userIds] }, leftAt: null },
      data: { leftAt },
    });
  }

  /** A class's roster, by name: as it is, or as it was when a term ended. */
  async roster(classId: string, term?: Term): Promise<Member[]> {
    const end = term && new Date(term.end);
    const then = end && { joinedAt: { lt: end }, OR: [{ leftAt: null }, { leftAt: { gte: end } }] };
    const rows = await this.client.member.findMany({ where: { classId, ...(then ?? { leftAt: null }) } });
    return rows
      .map(({ userId, name, teacher }) => ({ id: userId, name, teacher }))
      .sort((one, other) => one.name.localeCompare(other.name));
  }

  /** Someone's places on rosters, as their export shows them. */
  membershipsOf(userId: string): Promise<object[]> {
    return this.client.member.findMany({ where: { userId }, omit: { userId: true } });
  }

  private async read(where: { serverId: string } | { id: { in: string[] } }): Promise<SchoolClass[]> {
    const rows = await this.client.class.findMany({ where, omit: { key: true }, orderBy: { key: 'asc' } });
    if (rows.length === 0) return [];
    const teachers = await this.client.member.findMany({
      where: { classId: { in: rows.map(({ id }) => id) }, teacher: true, leftAt: null },
    });
    return rows.map((row) => ({
      ...row,
      teacherIds: teachers.filter(({ classId }) => classId === row.id).map(({ userId }) => userId),
    }));
  }
}
