import type { Challenge, ChallengeFormat, PuzzleSource } from '../core/challenge/challenge.js';
import type { PuzzleKind } from '../core/challenge/puzzles.js';
import type { Person } from '../core/game/entries.js';
import type { ErasedGame, Game } from '../core/game/game.js';
import { type Client, inserted } from './client.js';
import { gameOf, gameOrMarkOf } from './game-row.js';
import type { Challenge as ChallengeRow } from './generated/sqlite/client.js';

const challengeOf = ({
  starterId,
  starterName,
  opponentId,
  opponentName,
  ...row
}: ChallengeRow): Challenge => ({
  ...row,
  format: row.format as ChallengeFormat,
  kind: row.kind as PuzzleKind,
  starter: { id: starterId, name: starterName },
  opponent: opponentId === null ? null : { id: opponentId, name: opponentName ?? '' },
  source: JSON.parse(row.source) as PuzzleSource,
  puzzles: JSON.parse(row.puzzles) as unknown[],
  startedAt: row.startedAt.getTime(),
  deadline: row.deadline.getTime(),
  voided: row.voided as Challenge['voided'],
});

const rowOf = ({ starter, opponent, ...challenge }: Challenge): ChallengeRow => ({
  ...challenge,
  starterId: starter.id,
  starterName: starter.name,
  opponentId: opponent?.id ?? null,
  opponentName: opponent?.name ?? null,
  source: JSON.stringify(challenge.source),
  puzzles: JSON.stringify(challenge.puzzles),
  startedAt: new Date(challenge.startedAt),
  deadline: new Date(challenge.deadline),
});

/** Which of a server's challenges to list. */
export interface Search {
  readonly serverId: string;
  readonly channelId?: string | undefined;
  /** Only those that are still open at this time. */
  readonly openAt?: Date | undefined;
  readonly starterId?: string;
}

/** How many of the latest challenges a search gives. */
const MOST_FOUND = 200;

/** Reads and writes challenges. Players never write to one: each attempt is a game that points to it. */
export class ChallengeStore {
  constructor(
    private readonly client: Client,
    private readonly reports: Client,
  ) {}

  /** Stores a new challenge, unless one has its id. */
  create(challenge: Challenge): Promise<boolean> {
    return inserted(this.client.challenge.create({ data: rowOf(challenge) }));
  }

  async find(id: string): Promise<Challenge | undefined> {
    const row = await this.client.challenge.findFirst({ where: { id } });
    return row ? challengeOf(row) : undefined;
  }

  /** The latest first. */
  async search({ serverId, channelId, openAt, starterId }: Search): Promise<Challenge[]> {
    const rows = await this.client.challenge.findMany({
      where: {
        serverId,
        ...(channelId !== undefined && { channelId }),
        ...(openAt && { deadline: { gt: openAt } }),
        ...(starterId !== undefined && { starterId }),
      },
      orderBy: { startedAt: 'desc' },
      take: MOST_FOUND,
    });
    return rows.map(challengeOf);
  }

  async setCard(id: string, cardId: string): Promise<void> {
    await this.client.challenge.updateMany({ where: { id, cardId: null }, data: { cardId } });
  }

  /** Brings a challenge's deadline forward, with that of its attempts, and says whether it was still open. */
  async end(id: string, at: Date, voided: Challenge['voided']): Promise<boolean> {
    const later = { deadline: { gt: at } };
    const { count } = await this.client.challenge.updateMany({
      where: { id, ...later },
      data: { deadline: at, voided },
    });
    await this.client.game.updateMany({ where: { challengeId: id, ...later }, data: { deadline: at } });
    return count === 1;
  }

  /** Everyone's attempts. */
  async attempts(challengeId: string): Promise<Game[]> {
    const rows = await this.reports.game.findMany({ where: { challengeId, outcome: { not: 'erased' } } });
    return rows.map(gameOf);
  }

  /** One player's attempts, in order. */
  async attemptsIn(slot: string): Promise<(Game | ErasedGame)[]> {
    return (await this.client.game.findMany({ where: { slot }, orderBy: { number: 'asc' } })).map(
      gameOrMarkOf,
    );
  }

  /** How many players have begun. */
  countPlayers(challengeId: string): Promise<number> {
    return this.client.game.count({ where: { challengeId, number: 1 } });
  }

  /** Everyone who began one of the same form in the same channel, from `since` until this one was set. */
  async earlierPlayers(
    { serverId, channelId, format, startedAt }: Challenge,
    since: number,
  ): Promise<Person[]> {
    const rows = await this.reports.$queryRaw<Person[]>`
      SELECT "userId" AS id, "Game"."name" FROM "Challenge" JOIN "Game" ON "challengeId" = "Challenge"."id"
      WHERE "Challenge"."serverId" = ${serverId} AND "channelId" = ${channelId} AND "format" = ${format}
        AND "startedAt" >= ${new Date(since)} AND "startedAt" < ${new Date(startedAt)}
        AND "number" = 1 AND "userId" NOT IN ('', "starterId")
      ORDER BY "startedAt"`;
    return [...new Map(rows.map((person) => [person.id, person])).values()];
  }

  /** The challenges that name someone, as their starter or their opponent. */
  async naming(userId: string): Promise<Challenge[]> {
    const where = { OR: [{ starterId: userId }, { opponentId: userId }] };
    return (await this.reports.challenge.findMany({ where })).map(challengeOf);
  }

  /** Takes someone's name and id off those challenges. Other people's attempts stay as they are. */
  async forget(userId: string): Promise<void> {
    const { challenge } = this.client;
    await challenge.updateMany({ where: { starterId: userId }, data: { starterId: '', starterName: '' } });
    await challenge.updateMany({ where: { opponentId: userId }, data: { opponentId: '', opponentName: '' } });
  }
}
