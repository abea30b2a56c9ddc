/** An ending, what may stand in its place in the plain word, and the parts of speech that take it. */
const ENDINGS: readonly (readonly [ending: string, plain: string[], takenBy: string[]])[] = [
  ['s', [''], ['noun', 'verb']],
  ['es', [''], ['noun', 'verb']],
  ['ies', ['y'], ['noun', 'verb']],
  ['ed', ['e', ''], ['verb']],
  ['ied', ['y'], ['verb']],
  ['ing', ['e', ''], ['verb']],
  ['er', ['e', ''], ['adjective']],
  ['ier', ['y'], ['adjective']],
  ['est', ['e', ''], ['adjective']],
  ['iest', ['y'], ['adjective']],
  // These make a word with a meaning of its own, so no part of speech takes them as an inflection.
  ['y', ['e', ''], []],
  ['ly', [''], []],
  ['ily', ['y'], []],
  ['ish', ['e', ''], []],
  ['ness', [''], []],
  ['iness', ['y'], []],
];

/** A word that another may be a form of. */
export interface Stem {
  readonly word: string;
  readonly takenBy: readonly string[];
}

/** What a word may be with one ending taken off, likeliest first. Most of these will be no word at all. */
export const stemsOf = (word: string): Stem[] =>
  ENDINGS.filter(([ending]) => word.endsWith(ending) && word.length > ending.length + 2).flatMap(
    ([ending, plain, takenBy]) => {
      const start = word.slice(0, -ending.length);
      const undoubled = /([^aeiou])\1$/.test(start) && /^[aeiouy]/.test(ending) ? [start.slice(0, -1)] : [];
      return [...plain.map((rest) => start + rest), ...undoubled].map((stem) => ({ word: stem, takenBy }));
    },
  );
