import type { Cards } from '../../../classroom/decks/rules/cards.js';
import { Mistake } from '../../../language/mistake.js';
import { baseOf } from '../../../language/tags.js';
import { pick, type Random } from '../../../random.js';
import { alphabetIn, type Difficulty, isEnglish, type Setup, setupOf } from './setup.js';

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
  /** The English list, or the cards of the file that replaces every built-in list. */
  readonly list: WordList | Cards;
  /** The built-in words of a language. */
  readonly listIn: (language: string) => WordList;
  /** Whether folded text offends in an alphabet's language, or else in English. */
  readonly offends: (text: string, alphabet?: { readonly language: string }) => boolean;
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

/** The secret that one of a list's words makes. */
function setupIn({ foreign }: WordList, word: string): Setup {
  const entry = foreign?.entries[word];
  if (!entry) return { word };
  const { term, picture } = entry;
  return {
    ...setupOf({ term, clue: '' }, baseOf(foreign.language)),
    list: foreign.language,
    ...(picture && { picture }),
  };
}

/** Up to `count` different secrets of the usual difficulty. */
export function drawSetups(list: WordList, count: number, random: Random): Setup[] {
  const { normal } = list.graded;
  const words = new Set<string>();
  while (words.size < Math.min(count, normal.length)) words.add(pick(normal, random));
  return [...words].map((word) => ({ ...setupIn(list, word), difficulty: 'normal' }));
}

/** A secret from a built-in list. A length that no word of the difficulty has is looked for in the whole list. */
export function drawSetup(
  list: WordList,
  { difficulty = 'normal', length }: WordOptions,
  random: Random,
): Setup {
  const { words, graded } = list;
  const oneOf = (some: readonly string[]): Setup => setupIn(list, pick(some, random));
  if (length === undefined) return { ...oneOf(graded[difficulty]), difficulty };
  const fits = (word: string): boolean => word.length === length;
  const usual = graded[difficulty].filter(fits);
  if (usual.length > 0) return { ...oneOf(usual), difficulty, lengthChosen: true };
  if (words.some(fits)) return { ...oneOf(words.filter(fits)), lengthChosen: true };
  throw noSuchLength(
    length,
    words.map((word) => word.length),
  );
}

/** What the dictionary says of a round's word, if that is English. */
export const definitionOf = (setup: Setup, { define }: Pick<Lexicon, 'define'>): Definition | undefined =>
  isEnglish(setup) ? define(setup.word) : undefined;

/** Whether folded text is unfit to show in a round. Each language has its own filter, since another's would misjudge it. */
export const isUnfit = (text: string, setup: Setup, { offends }: Pick<Lexicon, 'offends'>): boolean =>
  offends(text, alphabetIn(setup)) ||
  (setup.spoken !== undefined && offends(text, { language: setup.spoken }));
