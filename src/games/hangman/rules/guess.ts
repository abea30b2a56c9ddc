// What a player typed, as a move.
import { capital, collatorOf, isLetter } from '../../../language/alphabet.js';
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import { fold, MOST_CHARACTERS, MOST_LETTERS, spellingOf, tidy } from '../../../language/spelling.js';
import { alphabetIn, isEnglish, type Setup, termOf } from './setup.js';

/** A letter or a word, folded. Anything else is an empty guess, which keeps what was `typed` so that a repeat is known. */
export interface Guess {
  readonly guess: string;
  readonly typed?: string;
}

/** Punctuation that opens or closes a text. An underscore is none: it stands for a letter that is not known. */
const EDGES = /^(?:(?!_)[\p{P} `´])+|(?:(?!_)[\p{P} `´])+$/gu;

const unpunctuated = (text: string): string => text.replace(EDGES, '');

/** Whether folded text is a letter or a word. Beside letters it may have spaces, hyphens and whatever the secret shows. */
function isSpelled(text: string, setup: Setup): boolean {
  const alphabet = alphabetIn(setup);
  const spelling = spellingOf(text, alphabet);
  const { length } = spelling;
  if (length === 0 || length > MOST_LETTERS || text.length > 2 * MOST_CHARACTERS) return false;
  if (length === 1) return text === spelling[0] || text === unpunctuated(setup.word);
  const besides = ` -${setup.word}${spelling.join('')}`;
  return [...text].every((it) => isLetter(it, alphabet) || besides.includes(it));
}

const inHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** Whether a text is the term in other letters: "grosse" for "Größe", or ブタ for ぶた. */
function spellsTerm(text: string, setup: Setup): boolean {
  if (isEnglish(setup)) return false;
  const alphabet = alphabetIn(setup);
  const [guess, word] = [unpunctuated(fold(text, alphabet)), unpunctuated(setup.word)];
  if (alphabet.letters === '') return inHiragana(guess) === inHiragana(word);
  // A collator may take one key for another, as і for ї. It is asked only about one letter that is written as two.
  if (guess.length === word.length) return guess === word;
  return collatorOf(alphabet.language).compare(unpunctuated(text), unpunctuated(termOf(setup))) === 0;
}

/** The secret as it would be with each of its card's other answers. A single letter is a guess at that letter. */
const othersOf = (setup: Setup): Setup[] =>
  (setup.also ?? [])
    .map((term) => ({ ...setup, term, word: fold(term, alphabetIn(setup)), also: [] }))
    .filter(({ word }) => spellingOf(word, alphabetIn(setup)).length > 1);

function isOtherAnswer(text: string, setup: Setup): boolean {
  const letters = (it: string): string => it.replace(/[^\p{L}\p{M}\p{N}_]/gu, '');
  const typed = letters(fold(text, alphabetIn(setup)));
  return othersOf(setup).some((other) => typed === letters(other.word) || spellsTerm(text, other));
}

/** Reads a guess. Anything can be played, but for a mark alone, or a letter typed with the keyboard set to another language. */
export function parseGuess(input: string, setup: Setup): Guess {
  const [alphabet, typed] = [alphabetIn(setup), tidy(input)];
  const folded = fold(typed, alphabet);
  const text = unpunctuated(folded);
  const isTerm = spellsTerm(typed, setup) || isOtherAnswer(typed, setup);
  if (isTerm || isSpelled(text, setup)) {
    const guess = isTerm ? setup.word : text;
    // A letter with the right marks is played as the bare letter, which reveals it with whatever marks it has.
    const [letter = '', next] = spellingOf(guess, alphabet);
    const isHit = !next && spellingOf(setup.word, alphabet).includes(letter);
    return { guess: isHit ? guess.replace(/\p{M}/gu, '') : guess };
  }
  if (alphabet.letters === '' && /^\p{M}+$/u.test(text)) throw new Mistake('guess-mark-alone');
  if (!isEnglish(setup) && /^\p{L}$/u.test(text))
    throw new Mistake('hangman-other-alphabet', { letter: capital(text, alphabet) });
  return { guess: '', typed: clip(text || folded, MOST_CHARACTERS) };
}

/** Whether someone who read this text would have the secret. */
export function givesAway(setup: Setup, text: string): boolean {
  const alphabet = alphabetIn(setup);
  const words = (it: string): string[] => fold(tidy(it), alphabet).match(/(?:\p{L}\p{M}*)+/gu) ?? [];
  const [read, secret] = [words(text), words(setup.word)];
  return (
    ` ${read.join(' ')} `.includes(` ${secret.join(' ')} `) ||
    spellingOf(read.join(''), alphabet).join('') === spellingOf(setup.word, alphabet).join('') ||
    spellsTerm(tidy(text), setup) ||
    othersOf(setup).some((other) => givesAway(other, text))
  );
}
