import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Clients } from '../../../database/access.js';
import type { Side } from '../../../games/quiz/rules/question.js';
import type { Memory } from '../rules/memory.js';
import { MOST_COUNTED, type Progress, type Review, type Study } from '../rules/study.js';

/** How many rows one statement deletes, so that moves can be written in between. */
const PIECE = 1000;

type StudyRow = Omit<Study, keyof Progress> & { side: Side; progress: string };

const COLUMNS = sql`"id", "version", "userId", "serverId", "deckId", "name", "side", "progress"`;

const studyOf = ({ progress, ...row }: StudyRow): Study => ({
  ...(JSON.parse(progress) as Progress),
  ...row,
});

/** A card that a learner has seen. One that has left its deck keeps its memory, in case that is undone. */
export interface SeenCard {
  readonly cardId: number;
  readonly inDeck: boolean;
  readonly memory: Memory;
}

/** Reads and writes what learners know. All that a review needs is a look-up in an index. */
export class StudyStore {
  constructor(private readonly clients: Clients) {}

  async find(id: string): Promise<Study | undefined> {
    const [row] = await this.clients.direct.rows<StudyRow>(
      sql`SELECT ${COLUMNS} FROM "Study" WHERE "id" = ${id}`,
    );
    return row && studyOf(row);
  }

  /** A learner's studies, the latest first. */
  async of(userId: string): Promise<Study[]> {
    const rows = await this.clients.direct.rows<StudyRow>(
      sql`SELECT ${COLUMNS} FROM "Study" WHERE "userId" = ${userId} ORDER BY "studiedAt" DESC`,
    );
    return rows.map(studyOf);
  }

  /** Stores the next version of a study, with a review if it has a new one. It is false if another write came first. */
  async save(study: Study, at: Date, review?: Review): Promise<boolean> {
    const { id, version, userId, serverId, deckId, name, side, ...rest } = study;
    const progress = JSON.stringify(rest);
    const counts = await this.clients.direct.together(`study:${id}`, [
      ...(review ? this.recording(study, review, at) : []),
      version === 0
        ? sql`INSERT INTO "Study" (${COLUMNS}, "studiedAt")
            VALUES (${id}, 1, ${userId}, ${serverId}, ${deckId}, ${name}, ${side}, ${progress}, ${at})
            ON CONFLICT DO NOTHING`
        : sql`UPDATE "Study" SET "version" = "version" + 1, "name" = ${name}, "progress" = ${progress}, "studiedAt" = ${at}
            WHERE "id" = ${id} AND "version" = ${version}`,
    ]);
    return counts.at(-1) === 1;
  }

  /** The cards that are due by a date, those that have waited longest first. */
  due(studyId: string, day: number, count: number): Promise<SeenCard[]> {
    return this.cards(
      studyId,
      sql`"inDeck" = TRUE AND "dueDay" <= ${day} ORDER BY "dueDay", "cardId" LIMIT ${count}`,
    );
  }

  /** How many cards are due by a date, up to one more than `MOST_COUNTED`. */
  async countDue(studyId: string, day: number): Promise<number> {
    const [row] = await this.clients.direct.rows<{ count: number }>(sql`
      SELECT CAST(COUNT(*) AS INTEGER) AS count FROM (
        SELECT 1 FROM "SeenCard" WHERE "studyId" = ${studyId} AND "inDeck" = TRUE AND "dueDay" <= ${day}
        LIMIT ${MOST_COUNTED + 1}) AS due`);
    return Number(row?.count ?? 0);
  }

  /** Those of some cards that have been seen. */
  async seen(studyId: string, cardIds: readonly number[]): Promise<SeenCard[]> {
    return cardIds.length === 0 ? [] : this.cards(studyId, sql`"cardId" IN (${join(cardIds)})`);
  }

  /** A page of the cards that have been seen, in the order of their ids. */
  seenAfter(studyId: string, cardId: number, count: number): Promise<SeenCard[]> {
    return this.cards(studyId, sql`"cardId" > ${cardId} ORDER BY "cardId" LIMIT ${count}`);
  }

  /** Notes that some cards have left their deck, or are back in it. */
  async setInDeck(studyId: string, cardIds: number[], inDeck: boolean): Promise<void> {
    if (cardIds.length > 0)
      await this.clients.client.seenCard.updateMany({
        where: { studyId, cardId: { in: cardIds } },
        data: { inDeck },
      });
  }

  /** A learner's studies and reviews, for their export. They name no term, since a deck may be hidden. */
  async exported(userId: string): Promise<object[]> {
    const { reports } = this.clients;
    const all = [];
    for (const { id: studyId, serverId, name, side, seen, learned, last } of await this.of(userId)) {
      const cards = await reports.seenCard.findMany({
        where: { studyId },
        select: { cardId: true, memory: true },
      });
      all.push({
        ...{ serverId, deck: name, side, seen, learned, lastAnswer: last?.given },
        cards: cards.map(({ cardId, memory }) => ({ cardId, ...(JSON.parse(memory) as Memory) })),
        reviews: await reports.review.findMany({
          where: { studyId },
          select: { cardId: true, at: true, typed: true, verdict: true },
          orderBy: { step: 'asc' },
        }),
      });
    }
    return all;
  }

  /** Deletes a learner's studies, or all of a server's decks'. A study's own row goes last, so this can be repeated. */
  async delete(where: { userId: string } | { serverId: string }): Promise<void> {
    const { client, direct } = this.clients;
    for (const { id } of await client.study.findMany({ where, select: { id: true } })) {
      const pieces = [
        [sql`"Review"`, sql`"step"`],
        [sql`"SeenCard"`, sql`"cardId"`],
      ].map(
        ([table, key]) => sql`DELETE FROM ${table} WHERE "studyId" = ${id}
          AND ${key} IN (SELECT ${key} FROM ${table} WHERE "studyId" = ${id} LIMIT ${PIECE})`,
      );
      for (const piece of pieces) while ((await direct.write(piece)) > 0);
      // A review may have been written meanwhile.
      await direct.together(`study:${id}`, [...pieces, sql`DELETE FROM "Study" WHERE "id" = ${id}`]);
    }
  }

  private recording({ id, version }: Study, { step, asked, verdict, after }: Review, at: Date): Sql[] {
    const ifUnchanged = sql`FROM "Study" WHERE "id" = ${id} AND "version" = ${version}`;
    return [
      sql`INSERT INTO "SeenCard" ("studyId", "cardId", "dueDay", "memory")
        SELECT "id", ${asked.cardId}, ${after.dueDay}, ${JSON.stringify(after)} ${ifUnchanged}
        ON CONFLICT ("studyId", "cardId") DO UPDATE SET "dueDay" = excluded."dueDay", "memory" = excluded."memory"`,
      sql`INSERT INTO "Review" ("studyId", "step", "cardId", "typed", "verdict", "at")
        SELECT "id", ${step}, ${asked.cardId}, ${asked.choices.length === 0}, ${verdict}, ${at} ${ifUnchanged}
        ON CONFLICT ("studyId", "step") DO UPDATE SET "verdict" = excluded."verdict"`,
    ];
  }

  private async cards(studyId: string, rest: Sql): Promise<SeenCard[]> {
    const rows = await this.clients.direct.rows<{ cardId: number; inDeck: boolean | number; memory: string }>(
      sql`SELECT "cardId", "inDeck", "memory" FROM "SeenCard" WHERE "studyId" = ${studyId} AND ${rest}`,
    );
    return rows.map(({ cardId, inDeck, memory }) => ({
      cardId,
      inDeck: Boolean(inDeck),
      memory: JSON.parse(memory) as Memory,
    }));
  }
}
