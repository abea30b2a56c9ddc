import { assumedLanguage, type Cards } from '../../../classroom/decks/rules/cards.js';
import { alphabetOf } from '../../../language/alphabet.js';
import { Mistake } from '../../../language/mistake.js';
import { measure, MOST_LETTERS, tidy } from '../../../language/spelling.js';
import { pick, type Random } from '../../../random.js';
import type { Filter } from './filter.js';
import { type Difficulty, isEnglish, type Setup, setupOf } from './setup.js';

/** The languages that have built-in words. */
export const WORD_LANGUAGES: readonly string[] = ['en', 'de', 'es', 'fr', 'pt-BR', 'uk'];

/** A built-in word as it is written, and the emoji that shows it. */
export interface Entry {
  readonly term: string;
  readonly picture?: string;
}

/** A language's built-in words, folded, and those of each difficulty. */
export interface WordList {
  readonly words: readonly string[];
  readonly graded: Readonly<Record<Difficulty, readonly string[]>>;
  /** Left out for English, whose words are written as they are played. */
  readonly foreign?: { readonly language: string; readonly entries: Readonly<Record<string, Entry>> };
}

/** What a dictionary says of a word. `headword` is the word itself, or the one that it is a form of. */
export interface Definition {
  readonly headword: string;
  readonly part: string;
  readonly gloss: string;
}

/** All that Hangman knows about words, servers' decks aside. */
export interface Lexicon {
  /** The built-in list, or the cards of the file that replaces it. */
  readonly list: WordList | Cards;
  readonly offends: Filter;
  readonly define: (word: string) => Definition | undefined;
}

/** What a player may ask of a new word. */
export interface WordOptions {
  readonly difficulty?: Difficulty | undefined;
  readonly length?: number | undefined;
  /** The name of one of the server's decks. */
  readonly deck?: string | undefined;
}

/** Says that no word has a length, and offers the nearest of those that some have. */
export function noSuchLength(length: number, lengths: readonly number[]): Mistake {
  const nearest = [...new Set(lengths)]
    .sort((one, other) => Math.abs(one - length) - Math.abs(other - length))
    .slice(0, 3)
    .sort((one, other) => one - other);
  return new Mistake('hangman-no-such-length', { length, nearest });
}

/** A secret from the built-in list. A length that no word of the difficulty has is looked for in the whole list. */
export function drawSetup(
  { words, graded }: WordList,
  { difficulty = 'normal', length }: WordOptions,
  random: Random,
): Setup {
  if (length === undefined) return { word: pick(graded[difficulty], random), difficulty };
  const fits = (word: string): boolean => word.length === length;
  const usual = graded[difficulty].filter(fits);
  if (usual.length > 0) return { word: pick(usual, random), difficulty, lengthChosen: true };
  if (words.some(fits)) return { word: pick(words.filter(fits), random), lengthChosen: true };
  throw noSuchLength(
    length,
    words.map((word) => word.length),
  );
}

/** Reads the word that a host chose. It is not repeated in a refusal, which may be about its being unfit to show. */
export function parseHostedWord(text: string, offends: Filter): Setup {
  const card = { term: tidy(text), clue: '' };
  const language = assumedLanguage([card]);
  const length = measure(card.term, alphabetOf(card.term, language));
  if (typeof length !== 'number')
    throw new Mistake('host-word-unplayable', { fault: length, most: MOST_LETTERS });
  const setup = setupOf(card, language);
  // A host names no language, so an accent is no proof that the word is not English.
  if (offends(setup.word)) throw new Mistake('host-word-unfit');
  return setup;
}

/** What the dictionary says of a round's word, if that is English. */
export const definitionOf = (setup: Setup, { define }: Pick<Lexicon, 'define'>): Definition | undefined =>
  isEnglish(setup) ? define(setup.word) : undefined;

/** Whether folded text is unfit to show in a round. The filter knows only English, and would misjudge other languages. */
export const isUnfit = (text: string, setup: Setup, { offends }: Pick<Lexicon, 'offends'>): boolean =>
  isEnglish(setup) && offends(text);
