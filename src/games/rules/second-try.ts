import { phrase, type Phrase } from '../../language/phrase.js';
import type { GameKind } from './ruleset.js';

/** What a player is told who has had their try at the daily, when the next is this many milliseconds away. */
export function secondTry(kind: GameKind, waitMs: number): Phrase {
  const minutes = Math.max(1, Math.ceil(waitMs / 60_000));
  const wait =
    minutes < 120 ? phrase('minutes', { minutes }) : phrase('hours', { hours: Math.round(minutes / 60) });
  return phrase('daily-second-try', { game: phrase(kind.title), wait });
}
