import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../../database/access.js';
import type { Client } from '../../../database/client.js';
import type { Challenge as ChallengeRow } from '../../../database/generated/sqlite/client.js';
import type { PuzzleSource } from '../../../games/rules/puzzle.js';
import {
  type Challenge,
  type ChallengeFormat,
  challengeKey,
  FORMATS,
  type StoredChallenge,
} from '../rules/challenge.js';
import { placingsOf } from './marks.js';

/** A row as a challenge. */
export const challengeOf = ({
  starterId,
  starterName,
  opponentId,
  opponentName,
  ...row
}: Omit<ChallengeRow, 'key'>): StoredChallenge => ({
  ...row,
  format: row.format as ChallengeFormat,
  starter: { id: starterId, name: starterName },
  opponent: opponentId === null ? null : { id: opponentId, name: opponentName ?? '' },
  source: JSON.parse(row.source) as PuzzleSource,
  puzzles: JSON.parse(row.puzzles) as unknown[],
  startedAt: row.startedAt.getTime(),
  deadline: row.deadline.getTime(),
  ending: row.ending as Challenge['ending'],
});

/** What takes turns with a challenge's closing. */
export const subjectOf = ({ id }: Challenge): string => `challenge:${id}`;

/** Whether a challenge is stored as not yet closed, and with the deadline that was read. */
export const isAsRead = ({ id, deadline }: Challenge): Sql =>
  sql`EXISTS (SELECT 1 FROM "Challenge" WHERE "id" = ${id} AND NOT "closed" AND "deadline" = ${new Date(deadline)})`;

/** Reads and writes challenges. Players never write to one: each attempt is a game that points to it. */
export class ChallengeStore {
  constructor(
    private readonly client: Client,
    private readonly direct: Direct,
    private readonly reports: Client,
  ) {}

  /** Stores a new challenge, unless one has its id or its starter has `mostOpen` open in its server. */
  async create(challenge: Challenge, mostOpen: number): Promise<boolean> {
    const { id, serverId, channelId, replyKey, format, kind, name, starter, opponent, rounds } = challenge;
    const [startedAt, deadline] = [new Date(challenge.startedAt), new Date(challenge.deadline)];
    const [count] = await this.direct.together(`starter:${starter.id}`, [
      sql`INSERT INTO "Challenge" ("id", "serverId", "channelId", "replyKey", "format", "kind", "name", "key", "starterId",
          "starterName", "opponentId", "opponentName", "source", "rounds", "puzzles", "startedAt", "deadline",
          "homeChannelId", "minutes")
        SELECT ${id}, ${serverId}, ${channelId}, ${replyKey}, ${format}, ${kind}, ${name}, ${challengeKey(name)},
          ${starter.id}, ${starter.name}, ${opponent?.id ?? null}, ${opponent?.name ?? null},
          ${JSON.stringify(challenge.source)}, ${rounds}, ${JSON.stringify(challenge.puzzles)}, ${startedAt}, ${deadline},
          ${challenge.homeChannelId}, ${challenge.minutes}
        WHERE (
          SELECT COUNT(*) FROM "Challenge" WHERE "starterId" = ${starter.id} AND "serverId" = ${serverId}
            AND "deadline" > ${startedAt} AND NOT "closed"
        ) < ${mostOpen} ON CONFLICT DO NOTHING`,
    ]);
    return count === 1;
  }

  async find(id: string): Promise<StoredChallenge | undefined> {
    const row = await this.client.challenge.findFirst({ where: { id } });
    return row ? challengeOf(row) : undefined;
  }

  async setCard(id: string, cardId: string): Promise<void> {
    await this.client.challenge.updateMany({ where: { id, cardId: null }, data: { cardId } });
  }

  /**
   * Closes a challenge as it was read, with the deadline and ending of `closed`, and says whether it did. One that has a
   * winner also ends its open attempts, just after the deadline, so no move on its way can change the places that are stored.
   */
  async close(read: Challenge, closed: Challenge): Promise<boolean> {
    const { id, ending, format } = closed;
    const [deadline, unchanged] = [new Date(closed.deadline), isAsRead(read)];
    const attempts = sql`"challengeId" = ${id} AND ${unchanged}`;
    const placings = [
      sql`UPDATE "Game" SET "outcome" = 'lost', "endedAt" = ${new Date(closed.deadline + 1)}, "version" = "version" + 1
        WHERE ${attempts} AND "outcome" = 'open'`,
      placingsOf(closed, unchanged),
    ];
    const counts = await this.direct.together(subjectOf(read), [
      ...(closed.deadline < read.deadline
        ? [sql`UPDATE "Game" SET "deadline" = ${deadline} WHERE ${attempts}`]
        : []),
      ...(FORMATS[format].hasWinner ? placings : []),
      sql`UPDATE "Challenge" SET "closed" = TRUE, "deadline" = ${deadline}, "ending" = ${ending} WHERE "id" = ${id} AND ${unchanged}`,
    ]);
    return counts.at(-1) === 1;
  }

  /** The challenges that name someone, as their starter or their opponent. */
  async naming(userId: string): Promise<StoredChallenge[]> {
    const where = { OR: [{ starterId: userId }, { opponentId: userId }] };
    return (await this.reports.challenge.findMany({ where })).map(challengeOf);
  }

  /** Takes someone's name and id off those challenges, and deletes their places. Other people's stay as they are. */
  async forget(userId: string): Promise<void> {
    await this.direct.together(`starter:${userId}`, [
      sql`UPDATE "Challenge" SET "starterId" = '', "starterName" = '' WHERE "starterId" = ${userId}`,
      sql`UPDATE "Challenge" SET "opponentId" = '', "opponentName" = '' WHERE "opponentId" = ${userId}`,
      sql`DELETE FROM "Placing" WHERE "userId" = ${userId}`,
    ]);
  }
}
