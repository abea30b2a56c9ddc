// What a teacher learns from a challenge.
import type { Person } from '../../../games/rules/entries.js';
import type { Phrase } from '../../../language/phrase.js';
import type { ChallengeStandings, Entrant } from './standings.js';

/** How one round of a challenge went for one player. One that did not end in time was `begun` if they made a move in it. */
export interface Mark {
  readonly round: number;
  readonly state: 'won' | 'lost' | 'begun' | 'opened';
  readonly slips: readonly string[];
}

/** A player with a mark for each round that they have reached. */
export interface MarkedEntrant extends Entrant {
  readonly marks: readonly Mark[];
  /** The setups of their rounds, where each player draws their own. */
  readonly puzzles: ReadonlyMap<number, unknown>;
}

/** A challenge's results, with those who were expected and have not begun. */
export interface ClassMarks extends ChallengeStandings {
  readonly entrants: readonly MarkedEntrant[];
  readonly missing: readonly Person[];
}

/** How often something happened. */
export interface Frequency<What> {
  readonly what: What;
  readonly times: number;
}

/** Where a class had trouble, commonest first. */
export interface Trouble {
  /** The rounds, counted from 1, with how many players finished them unsolved. */
  readonly rounds: readonly Frequency<number>[];
  readonly slips: readonly Frequency<Phrase>[];
}

/** Adds up what has the same key, and puts the commonest first. */
export function commonest<What>(
  all: readonly Frequency<What>[],
  keyOf: (what: What) => unknown = (what) => what,
): Frequency<What>[] {
  const counted = new Map<unknown, Frequency<What>>();
  for (const { what, times } of all)
    counted.set(keyOf(what), { what, times: times + (counted.get(keyOf(what))?.times ?? 0) });
  return [...counted.values()].sort((one, other) => other.times - one.times);
}

const once = <What>(what: What): Frequency<What> => ({ what, times: 1 });

/** The questions and slips that were commonest. */
export function troubleIn({ challenge, entrants }: ClassMarks): Trouble {
  const { slipName } = challenge.puzzle;
  const marks = entrants.flatMap(({ marks }) => marks).sort((one, other) => one.round - other.round);
  const slips = commonest(marks.flatMap(({ slips }) => slips.map(once)));
  return {
    rounds: commonest(marks.filter(({ state }) => state === 'lost').map(({ round }) => once(round))),
    slips: slipName ? slips.map(({ what, times }) => ({ what: slipName(what), times })) : [],
  };
}
