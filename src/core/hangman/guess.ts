// What a player typed, as a move.
import { Mistake } from '../mistake.js';
import { clip } from '../prose.js';
import { capital, collatorOf, isLetter } from './alphabet.js';
import { alphabetIn, isEnglish, type Setup, termOf } from './setup.js';
import { fold, lettersOf, MOST_CHARACTERS, MOST_LETTERS, tidy } from './spelling.js';

/** A letter or a word, folded. Anything else is an empty guess, which keeps what was `typed` so that a repeat is known. */
export interface Guess {
  readonly guess: string;
  readonly typed?: string;
}

/** Whether folded text is a letter or a word. Beside letters it may have spaces, hyphens and whatever the secret shows. */
function isSpelled(text: string, setup: Setup): boolean {
  const alphabet = alphabetIn(setup);
  const { length } = lettersOf(text, alphabet);
  if (length === 0 || length > MOST_LETTERS || text.length > 2 * MOST_CHARACTERS) return false;
  if (length === 1) return [...text].length === 1 || text === setup.word;
  return [...text].every((it) => isLetter(it, alphabet) || ` -${setup.word}`.includes(it));
}

/** Whether a language takes a text for the term, though it has other letters: "grosse" for "Größe". */
const spellsTerm = (text: string, setup: Setup): boolean =>
  !isEnglish(setup) && collatorOf(alphabetIn(setup).language).compare(text, termOf(setup)) === 0;

/** Reads a guess. Anything can be played, but for a letter typed with the keyboard set to another language. */
export function parseGuess(input: string, setup: Setup): Guess {
  const [alphabet, typed] = [alphabetIn(setup), tidy(input)];
  const text = fold(typed, alphabet);
  if (spellsTerm(typed, setup)) return { guess: setup.word };
  if (isSpelled(text, setup)) return { guess: text };
  if (!isEnglish(setup) && /^\p{L}$/u.test(text))
    throw new Mistake('hangman-other-alphabet', { letter: capital(text, alphabet) });
  return { guess: '', typed: clip(text, MOST_CHARACTERS) };
}

/** Whether someone who read this text would have the secret. */
export function givesAway(setup: Setup, text: string): boolean {
  const words = (it: string): string[] => fold(tidy(it), alphabetIn(setup)).match(/\p{L}+/gu) ?? [];
  const [read, secret] = [words(text), words(setup.word)];
  return (
    ` ${read.join(' ')} `.includes(` ${secret.join(' ')} `) ||
    lettersOf(read.join(''), alphabetIn(setup)).join('') ===
      lettersOf(setup.word, alphabetIn(setup)).join('') ||
    spellsTerm(tidy(text), setup)
  );
}
