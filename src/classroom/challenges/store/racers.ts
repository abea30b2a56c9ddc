import type { Client } from '../../../database/client.js';
import type { PuzzleSource } from '../../../games/rules/puzzle.js';
import { LIMITS } from '../rules/challenge.js';

/** Tells which races and duels somebody is in the middle of. */
export class RacerStore {
  constructor(private readonly client: Client) {}

  /** The open races that they have joined, and their open duels, whose last puzzle they have not finished. */
  async unfinished(
    serverId: string,
    userId: string,
    at: Date,
  ): Promise<{ kind: string; source: PuzzleSource }[]> {
    const earliest = new Date(at.getTime() - LIMITS.minutes * 60_000);
    const rows = await this.client.$queryRaw<{ kind: string; source: string }[]>`
      SELECT "kind", "source" FROM "Challenge" AS race
      WHERE "serverId" = ${serverId} AND "startedAt" >= ${earliest} AND "deadline" > ${at} AND NOT "closed"
        AND "format" <> 'homework'
        AND ("opponentId" = ${userId} OR ("opponentId" IS NOT NULL AND "starterId" = ${userId})
          OR EXISTS (SELECT 1 FROM "Game" WHERE "challengeId" = race."id" AND "number" = 1 AND "userId" = ${userId}))
        AND NOT EXISTS (SELECT 1 FROM "Game" WHERE "challengeId" = race."id" AND "number" = race."rounds"
          AND "userId" = ${userId} AND "outcome" <> 'open')`;
    return rows.map(({ kind, source }) => ({ kind, source: JSON.parse(source) as PuzzleSource }));
  }
}
