import type { Caller } from '../../../caller.js';
import type { Puzzle } from '../../../games/rules/puzzle.js';
import type { ChallengeStores } from '../store/stores.js';

/** The names of the decks in the races and duels that someone has yet to finish. Undefined stands for the usual deck. */
export async function decksRacedBy(
  { serverId, userId, at }: Caller,
  store: ChallengeStores,
  puzzles: readonly Puzzle[],
): Promise<(string | undefined)[]> {
  const races = serverId === null ? [] : await store.racers.unfinished(serverId, userId, at);
  const takesDeck = (kind: string): boolean =>
    puzzles.some(({ rules, sources }) => rules.id === kind && sources?.includes('deck'));
  return races.filter(({ kind }) => takesDeck(kind)).map(({ source }) => source.deck);
}
