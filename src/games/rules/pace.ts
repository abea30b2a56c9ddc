// One member must not be able to lose a round quickly for everybody.
import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import type { Stamp } from './entries.js';

/** After this many wrong guesses in a row in a round, a player waits for someone else's guess, or for so long. */
const STREAK = { misses: 2, waitSeconds: 30 };

/** Refuses a guess from someone whose own were the latest, and all wrong. A game with one player names nobody. */
export function checkTurn<Guess extends Partial<Stamp>>(
  guesses: readonly Guess[],
  isMiss: (guess: Guess) => boolean,
  { userId, at }: Caller,
): void {
  const latest = guesses.slice(-STREAK.misses);
  if (latest.filter((guess) => isMiss(guess) && guess.who?.id === userId).length < STREAK.misses) return;
  const seconds = Math.ceil(STREAK.waitSeconds - (at.getTime() - (latest.at(-1)?.at ?? 0)) / 1000);
  if (seconds > 0)
    throw new Mistake('round-wait-your-turn', { seconds: Math.min(seconds, STREAK.waitSeconds) });
}
