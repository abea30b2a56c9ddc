import { empty, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../../database/access.js';
import type { Game as GameRow } from '../../../database/generated/sqlite/client.js';
import type { ErasedGame, Game } from '../../../games/rules/game.js';
import { attemptSlot } from '../../../games/rules/slots.js';
import { gameOrMarkOf, insertionOf } from '../../../games/store/game-row.js';
import { type Challenge, LIMITS } from '../rules/challenge.js';
import { isUnclosed, subjectOf } from './challenges.js';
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

  /** Stores a new attempt, unless it is stored, or its challenge is closed or has no room for another player. */
  async begin(challenge: Challenge, attempt: Game): Promise<boolean> {
    const hasRoom = attempt.number === 1 ? sql`AND ${playersIn(challenge)} < ${LIMITS.players}` : empty;
    const [count] = await this.direct.together(subjectOf(challenge), [
      insertionOf(attempt, sql`${isUnclosed(challenge)} ${hasRoom}`),
    ]);
    return count === 1;
  }
}
