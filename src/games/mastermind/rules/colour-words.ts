// Colours in a player's own language.
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import { COLOURS, type Colour, coloursOf, LEVELS } from './code.js';

/** Fewer words than this are letters in groups, as in "ROT GB", and no list of colours. */
const LEAST_WORDS = 3;

const fold = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** A colour's names in some language, the usual one first. */
const namesOf = ({ letter }: Colour, say: Say): string[] =>
  say('mastermind-colour-names', { letter }).split(', ');

function fromWords(words: readonly string[], say: Say): string[] {
  const colourOf = (word: string): Colour | undefined =>
    COLOURS.find((colour) => namesOf(colour, say).some((name) => fold(name) === word));
  return words.map((word) => colourOf(word)?.letter ?? word);
}

/** Once one letter is no English one, the guess is in the language's initials, and each must mean a single colour. */
function fromInitials(initials: readonly string[], text: string, say: Say): string[] {
  const colours = coloursOf(initials.length === LEVELS.hard.pegs ? LEVELS.hard : LEVELS.classic);
  const usualName = (colour: Colour): string => namesOf(colour, say)[0] ?? '';
  return initials.map((initial) => {
    const meant = colours.filter(
      (colour) => fold(colour.letter) === initial || fold(usualName(colour)).startsWith(initial),
    );
    if (meant.length < 2) return meant[0]?.letter ?? initial;
    const values = {
      text: clip(text.trim(), 40),
      initial: initial.toUpperCase(),
      letters: meant.map(({ letter }) => letter),
    };
    throw new Mistake('mastermind-initial-unclear', { ...values, colours: meant.map(usualName) });
  });
}

/**
 * A guess in a language's colour words or initials, as English letters. Any other text comes back as it is, so `RGBY`
 * means the same in every language.
 */
export function inEnglish(text: string, say: Say): string {
  if (say.language === 'en') return text;
  const isLetter = (peg: string): boolean => COLOURS.some(({ letter }) => letter === peg.toUpperCase());
  const words = fold(text)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const named = words.length < LEAST_WORDS ? words : fromWords(words, say);
  if (named.some((peg, index) => peg !== words[index])) return named.join(' ');

  const initials = [...words.join('')];
  if (initials.every(isLetter) || !/^\p{L}{4,5}$/u.test(words.join(''))) return text;
  const pegs = fromInitials(initials, text, say);
  return pegs.every(isLetter) ? pegs.join('') : text;
}
