import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Game as GameRow } from '../../database/generated/sqlite/client.js';
import type { Game, ErasedGame, Outcome } from '../rules/game.js';
import type { Mode } from '../rules/modes.js';
import type { GameTypes } from '../rules/ruleset.js';

const time = (date: Date | null): number | null => date && new Date(date).getTime();
const date = (at: number | null): Date | null => (at === null ? null : new Date(at));

/** A row as a game. It takes Prisma's values, and also the plain numbers that SQLite has for times and booleans. */
export const gameOf = <T extends GameTypes>(row: GameRow): Game<T> => ({
  id: row.id,
  slot: row.slot,
  number: Number(row.number),
  version: Number(row.version),
  kind: row.kind,
  mode: row.mode as Mode,
  serverId: row.serverId,
  challengeId: row.challengeId,
  owner: { id: row.userId, name: row.name },
  private: Boolean(row.private),
  saved: Boolean(row.saved),
  deadline: time(row.deadline),
  setup: JSON.parse(row.setup) as T['setup'],
  log: JSON.parse(row.log) as Game<T>['log'],
  outcome: row.outcome as Outcome,
  ranked: Boolean(row.ranked),
  turns: Number(row.turns),
  score: Number(row.score),
  stars: Number(row.stars),
  slips: row.slips ? row.slips.split(' ') : [],
  endedAt: time(row.endedAt),
});

/** A row whose outcome is `erased`, as the mark that it is. */
export const markOf = (row: GameRow): ErasedGame => ({ ...gameOf(row), outcome: 'erased' });

/** Any row, as what it is. */
export const gameOrMarkOf = <T extends GameTypes>(row: GameRow): Game<T> | ErasedGame =>
  row.outcome === 'erased' ? markOf(row) : gameOf<T>(row);

/** Stores a new game if `condition` holds, unless another has taken its number in the slot. */
export function insertionOf(game: Game, condition = sql`TRUE`): Sql {
  const startedAt = game.challengeId === null ? null : (game.log[0]?.at ?? null);
  return sql`
    INSERT INTO "Game" ("id", "slot", "number", "version", "kind", "mode", "serverId", "userId", "name", "private",
      "setup", "log", "deadline", "outcome", "ranked", "turns", "score", "endedAt", "saved", "challengeId", "startedAt",
      "stars")
    SELECT ${game.id}, ${game.slot}, ${game.number}, ${game.version}, ${game.kind}, ${game.mode}, ${game.serverId},
      ${game.owner.id}, ${game.owner.name}, ${game.private}, ${JSON.stringify(game.setup)}, ${JSON.stringify(game.log)},
      ${date(game.deadline)}, ${game.outcome}, ${game.ranked}, ${game.turns}, ${game.score}, ${date(game.endedAt)},
      ${game.saved}, ${game.challengeId}, ${date(startedAt)}, ${game.stars}
    WHERE ${condition} ON CONFLICT DO NOTHING`;
}
