import type { Game, Mode, Outcome, Types } from '../core/game/game.js';
import type { Game as Row } from './generated/sqlite/client.js';

/** The outcome of a daily whose player deleted their data. The row holds nothing else, and bars a second try. */
export const ERASED = 'erased';

const time = (date: Date | null): number | null => date && new Date(date).getTime();
const date = (at: number | null): Date | null => (at === null ? null : new Date(at));

/** A row as a game. SQLite's raw queries give big integers where Prisma's give numbers, so both are taken. */
export const gameOf = <T extends Types>(row: Row): Game<T> => ({
  id: row.id,
  slot: row.slot,
  number: Number(row.number),
  version: Number(row.version),
  kind: row.kind,
  mode: row.mode as Mode,
  serverId: row.serverId,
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

/** A game as a row. */
export const rowOf = ({ owner, ...game }: Game): Row => ({
  ...game,
  userId: owner.id,
  name: owner.name,
  setup: JSON.stringify(game.setup),
  log: JSON.stringify(game.log),
  deadline: date(game.deadline),
  endedAt: date(game.endedAt),
});
