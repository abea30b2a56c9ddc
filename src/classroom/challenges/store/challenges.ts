import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../../database/access.js';
import type { Client } from '../../../database/client.js';
import type { Challenge as ChallengeRow, Prisma } from '../../../database/generated/sqlite/client.js';
import type { PuzzleSource } from '../../../games/rules/puzzle.js';
import {
  type Challenge,
  type ChallengeFormat,
  challengeKey,
  FORMATS,
  type StoredChallenge,
} from '../rules/challenge.js';
import type { SearchWord } from '../rules/search.js';
import { placingsOf } from './marks.js';

const challengeOf = ({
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

/** Which of a server's challenges to list: those of a channel, and then with `everywhere` the others. Each latest first. */
export interface ChallengeSearch {
  readonly serverId: string;
  readonly channelId: string;
  readonly everywhere: boolean;
  /** Only those that are still open at this time. */
  readonly openAt?: Date | undefined;
  /** Only those with this name, in any case, or with this id. */
  readonly name?: string | undefined;
  /** Only those that each of these words describes. */
  readonly words?: readonly SearchWord[] | undefined;
  readonly skip?: number | undefined;
  readonly take: number;
}

const describedBy = ({ text, formats, kinds, period }: SearchWord): Prisma.ChallengeWhereInput => ({
  OR: [
    { key: { contains: text } },
    { format: { in: [...formats] } },
    { kind: { in: [...kinds] } },
    ...(period ? [{ startedAt: { gte: new Date(period.start), lt: new Date(period.end) } }] : []),
  ],
});

/** What takes turns with a challenge's closing. */
export const subjectOf = ({ id }: Challenge): string => `challenge:${id}`;

/** Whether a challenge is stored as not yet closed. */
export const isUnclosed = ({ id }: Challenge): Sql =>
  sql`EXISTS (SELECT 1 FROM "Challenge" WHERE "id" = ${id} AND NOT "closed")`;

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
          "starterName", "opponentId", "opponentName", "source", "rounds", "puzzles", "startedAt", "deadline")
        SELECT ${id}, ${serverId}, ${channelId}, ${replyKey}, ${format}, ${kind}, ${name}, ${challengeKey(name)},
          ${starter.id}, ${starter.name}, ${opponent?.id ?? null}, ${opponent?.name ?? null},
          ${JSON.stringify(challenge.source)}, ${rounds}, ${JSON.stringify(challenge.puzzles)}, ${startedAt}, ${deadline}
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

  async search(search: ChallengeSearch): Promise<StoredChallenge[]> {
    const { serverId, channelId, openAt, name, words = [], skip = 0, take } = search;
    const { challenge } = this.reports;
    const wanted = {
      serverId,
      ...(openAt && { deadline: { gt: openAt }, closed: false }),
      ...(name !== undefined && { OR: [{ id: name }, { key: challengeKey(name) }] }),
      AND: words.map(describedBy),
    };
    const [here, orderBy] = [{ ...wanted, channelId }, { startedAt: 'desc' } as const];
    const rows = await challenge.findMany({ where: here, orderBy, skip, take });
    if (!search.everywhere || rows.length === take) return rows.map(challengeOf);
    const others = await challenge.findMany({
      where: { ...wanted, channelId: { not: channelId } },
      orderBy,
      skip: skip && Math.max(0, skip - (await challenge.count({ where: here }))),
      take: take - rows.length,
    });
    return [...rows, ...others].map(challengeOf);
  }

  async setCard(id: string, cardId: string): Promise<void> {
    await this.client.challenge.updateMany({ where: { id, cardId: null }, data: { cardId } });
  }

  /**
   * Closes a challenge with this deadline and ending, unless it is closed, and says whether it did. One that has a winner
   * also ends its open attempts, just after the deadline, so no move on its way can change the places that are stored.
   */
  async close(challenge: Challenge): Promise<boolean> {
    const { id, ending, format } = challenge;
    const deadline = new Date(challenge.deadline);
    const attempts = sql`"challengeId" = ${id} AND ${isUnclosed(challenge)}`;
    const placings = [
      sql`UPDATE "Game" SET "outcome" = 'lost', "endedAt" = ${new Date(challenge.deadline + 1)}, "version" = "version" + 1
        WHERE ${attempts} AND "outcome" = 'open'`,
      placingsOf(challenge, isUnclosed(challenge)),
    ];
    const counts = await this.direct.together(subjectOf(challenge), [
      sql`UPDATE "Game" SET "deadline" = ${deadline} WHERE ${attempts} AND "deadline" > ${deadline}`,
      ...(FORMATS[format].hasWinner ? placings : []),
      sql`UPDATE "Challenge" SET "closed" = TRUE, "deadline" = ${deadline}, "ending" = ${ending}
        WHERE "id" = ${id} AND NOT "closed"`,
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
