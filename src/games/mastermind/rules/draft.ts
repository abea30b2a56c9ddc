// The next guess while it is being picked: a letter for each peg, and `_` for each empty hole, as in "RG_Y".
import { coloursOf, type Rules } from './code.js';

export const HOLE = '_';

export type Draft = string;

/** As much of some text as is a draft, with the remaining holes empty. */
export const draftOf = (text: string, rules: Rules): Draft =>
  [...text]
    .filter((peg) => peg === HOLE || coloursOf(rules).some(({ letter }) => letter === peg))
    .slice(0, rules.pegs)
    .join('')
    .padEnd(rules.pegs, HOLE);

/** How many pegs are still to be picked. */
export const holesIn = (draft: Draft): number => draft.split(HOLE).length - 1;

/** Whether nothing has been picked. */
export const isBlank = (draft: Draft): boolean => holesIn(draft) === draft.length;

/** A draft with a peg in its first empty hole. */
export const withPeg = (draft: Draft, letter: string): Draft => draft.replace(HOLE, letter);

/** A draft with one of its pegs taken out. */
export const withoutPeg = (draft: Draft, place: number): Draft =>
  [...draft].map((peg, at) => (at === place ? HOLE : peg)).join('');

/** A draft with its last peg taken out. */
export const undone = (draft: Draft): Draft =>
  withoutPeg(
    draft,
    [...draft].findLastIndex((peg) => peg !== HOLE),
  );
