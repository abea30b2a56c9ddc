import { empty, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../../database/access.js';
import type { Game as GameRow } from '../../../database/generated/sqlite/client.js';
import type { ErasedGame, Game } from '../../../games/rules/game.js';
import { attemptSlot } from '../../../games/rules/slots.js';
import { gameOrMarkOf, insertionOf } from '../../../games/store/game-row.js';
import { type Challenge, LIMITS } from '../rules/challenge.js';
import { isAsRead, subjectOf } from './challenges.js';
import { playersIn } from './marks.js';

/** Reads and begins one player's attempts in a challenge. Their moves are those of any game. */
export class AttemptStore {
  constructor(private readonly direct: Direct) {}

  /** A player's attempts, in order. */
  async of(challenge: Challenge, userId: string): Promise<(Game | ErasedGame)[]> {
    const rows = await this.direct.rows<GameRow>(
      sql`SELECT * FROM "Game" WHERE "slot" = ${attemptSlot(challenge, userId)} ORDER BY "number"`,
    );
    return rows.map(gameOrMarkOf);
  }

  /** Stores a new attempt, unless it is stored, or its player's deadline has changed, or its challenge has no room for another player. */
  async begin(challenge: Challenge, attempt: Game): Promise<boolean> {
    const hasRoom = attempt.number === 1 ? sql`AND ${playersIn(challenge)} < ${LIMITS.players}` : empty;
    const isExtended = sql`EXISTS (SELECT 1 FROM "Extension"
      WHERE "challengeId" = ${challenge.id} AND "userId" = ${attempt.owner.id} AND "deadline" = ${new Date(challenge.deadline)})`;
    const [count] = await this.direct.together(subjectOf(challenge), [
      insertionOf(attempt, sql`(${isAsRead(challenge)} OR ${isExtended}) ${hasRoom}`),
    ]);
    return count === 1;
  }
}
