import { verbatim } from '../mistake.js';
import { clip, count, listed } from '../prose.js';
import { pick, type Random } from '../random.js';
import type { Filter } from './filter.js';
import type { Difficulty, Setup } from './game.js';
import { fold, lettersOf, wordFault } from './word.js';

/** Words to draw from. Only the built-in list is graded. */
export interface WordList {
  readonly words: readonly string[];
  readonly graded?: Readonly<Record<Difficulty, readonly string[]>>;
}

/** The words in a file, and a sentence about its entries that cannot be played, if it has any. */
export interface WordsFile extends WordList {
  readonly skipped: string | undefined;
}

/** What a dictionary says of a word. `headword` is the word itself, or the one that it is a form of. */
export interface Definition {
  readonly headword: string;
  readonly part: string;
  readonly gloss: string;
}

/** All that Hangman knows about words. */
export interface Lexicon {
  readonly list: WordList;
  readonly offends: Filter;
  readonly define: (word: string) => Definition | undefined;
}

/** What a player may ask of a word. */
export interface Wish {
  readonly difficulty?: Difficulty | undefined;
  readonly length?: number | undefined;
}

const MOST_WORDS_IN_A_PHRASE = 3;
const SKIPS_NAMED = 3;

function entriesOf(text: string): string[] {
  const lines = text.split('\n').filter((line) => /[^\s,]/.test(line));
  const isPhrase = (line: string): boolean =>
    line.split(/[\s,]+/).filter((word) => word !== '').length <= MOST_WORDS_IN_A_PHRASE;
  const separator = lines.length > 1 && lines.every(isPhrase) ? /[,\t]/ : /[\s,]/;
  return lines
    .flatMap((line) => line.split(separator))
    .map((entry) => entry.trim().replace(/^"(.*)"$/, '$1'))
    .filter((entry) => entry !== '');
}

/**
 * Reads words separated by spaces, lines or commas. In a file of several lines, none with more than three words,
 * a space does not separate: "amino acid" is one entry.
 */
export function parseWordsFile(text: string, subject: string): WordsFile {
  const words = new Set<string>();
  const faulty: string[] = [];
  for (const entry of entriesOf(text)) {
    const word = fold(entry);
    if (wordFault(word)) faulty.push(entry);
    else words.add(word);
  }
  const named = faulty.slice(0, SKIPS_NAMED).map((entry) => `“${clip(entry, 40)}”`);
  const which = listed(
    faulty.length > SKIPS_NAMED ? [...named, `${faulty.length - SKIPS_NAMED} more`] : named,
  );
  const rule = 'a word has only letters, spaces and hyphens, and at most 30 letters';
  if (words.size === 0) throw verbatim(`${subject} has no word that can be played: ${rule}.`);
  const skipped = `Skipped ${count(faulty.length, 'entry', 'entries')} (${which}): ${rule}.`;
  return { words: [...words], skipped: faulty.length > 0 ? skipped : undefined };
}

/** What to say of a words file that has been read. */
export const wordsLoaded = ({ words, skipped }: WordsFile): string[] => [
  `${words.length} ${words.length === 1 ? 'word' : 'words'} loaded.`,
  ...(skipped ? [skipped] : []),
];

/** A new secret. A length that no word of the difficulty has is looked for in the whole list. */
export function drawSetup(
  { words, graded }: WordList,
  { difficulty = 'normal', length }: Wish,
  random: Random,
): Setup {
  const usual = graded?.[difficulty] ?? words;
  if (length === undefined) return { word: pick(usual, random), ...(graded && { difficulty }) };

  const fits = (word: string): boolean => lettersOf(word).length === length;
  if (usual.some(fits))
    return { word: pick(usual.filter(fits), random), ...(graded && { difficulty }), lengthChosen: true };
  if (words.some(fits)) return { word: pick(words.filter(fits), random), lengthChosen: true };

  const nearest = [...new Set(words.map((word) => lettersOf(word).length))]
    .sort((one, other) => Math.abs(one - length) - Math.abs(other - length))
    .slice(0, 3)
    .sort((one, other) => one - other);
  throw verbatim(
    `No word in the list has ${count(length, 'letter')}; try ${listed(nearest.map(String), 'or')}.`,
  );
}

/** Reads the word that a host chose. It is not repeated in a refusal, which may be about its being unfit to show. */
export function parseHostedWord(text: string, offends: Filter): Setup {
  const word = fold(text);
  const fault = wordFault(word) ?? (offends(word) ? 'is not one for a classroom' : undefined);
  if (fault) throw verbatim(`That word ${fault}. Run /hangman mode:host again and choose another.`);
  return { word };
}
