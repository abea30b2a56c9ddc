// What is typed to find a challenge: words of its name, its class, its form, its game, or the date on which it began.
import type { Puzzle } from '../../../games/rules/puzzle.js';
import type { Label } from '../../../language/phrase.js';
import type { Say } from '../../../language/say.js';
import type { SchoolClass } from '../../classes/rules/class.js';
import { type ChallengeFormat, challengeKey, FORMATS } from './challenge.js';

/** A typed word, and all that it may stand for beside a part of a name. */
export interface SearchWord {
  readonly text: string;
  readonly classIds: readonly string[];
  readonly formats: readonly ChallengeFormat[];
  readonly kinds: readonly string[];
  /** The year, month or day that it names, in UTC. */
  readonly period: { readonly start: number; readonly end: number } | undefined;
}

const MOST_WORDS = 10;

function periodOf(text: string): SearchWord['period'] {
  const [year, month, day] = /^(\d{4})(?:-(\d\d))?(?:-(\d\d))?/.exec(text)?.slice(1).map(Number) ?? [];
  if (!year) return undefined;
  if (!month) return { start: Date.UTC(year, 0), end: Date.UTC(year + 1, 0) };
  if (!day) return { start: Date.UTC(year, month - 1), end: Date.UTC(year, month) };
  return { start: Date.UTC(year, month - 1, day), end: Date.UTC(year, month - 1, day + 1) };
}

/** Reads what has been typed so far. The time of day in a challenge's label narrows nothing. */
export function searchWordsOf(
  say: Say,
  typed: string,
  puzzles: readonly Puzzle[],
  classes: readonly SchoolClass[],
): SearchWord[] {
  const words = challengeKey(typed)
    // A suggestion that is typed on has isolates around any right-to-left name.
    .split(/[\s·\u2068\u2069]+/)
    .filter((text) => !/^(|\d\d:\d*|utc)$/.test(text));
  return words.slice(0, MOST_WORDS).map((text) => {
    const isIn = (title: Label): boolean => say(title).toLowerCase().includes(text);
    return {
      text,
      classIds: classes.filter(({ name }) => name.toLowerCase().includes(text)).map(({ id }) => id),
      formats: (Object.keys(FORMATS) as ChallengeFormat[]).filter((format) => isIn(FORMATS[format].title)),
      kinds: puzzles.filter(({ rules }) => isIn(rules.title)).map(({ rules }) => rules.id),
      period: periodOf(text),
    };
  });
}
