import type { Game, ErasedGame, Outcome } from '../core/game/game.js';
import type { Mode } from '../core/game/modes.js';
import type { GameTypes } from '../core/game/ruleset.js';
import type { Game as GameRow } from './generated/sqlite/client.js';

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
  endedAt: time(row.endedAt),
});

/** A row whose outcome is `erased`, as the mark that it is. */
export const markOf = (row: GameRow): ErasedGame => ({ ...gameOf(row), outcome: 'erased' });

/** Any row, as what it is. */
export const gameOrMarkOf = <T extends GameTypes>(row: GameRow): Game<T> | ErasedGame =>
  row.outcome === 'erased' ? markOf(row) : gameOf<T>(row);

/** A game as a row. */
export const rowOf = ({ owner, ...game }: Game): GameRow => ({
  ...game,
  userId: owner.id,
  name: owner.name,
  setup: JSON.stringify(game.setup),
  log: JSON.stringify(game.log),
  deadline: date(game.deadline),
  endedAt: date(game.endedAt),
});
