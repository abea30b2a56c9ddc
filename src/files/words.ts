import { readFileSync } from 'node:fs';
import { asset } from '../assets.js';
import { type FilterLists, makeFilter } from '../core/hangman/filter.js';
import type { Difficulty } from '../core/hangman/game.js';
import { type Lexicon, parseWordsFile, type WordsFile, wordsLoaded } from '../core/hangman/word-list.js';
import { openDictionary } from './dictionary.js';
import { fileMistake } from './faults.js';
import { decodeText } from './text.js';

/** What the build writes in words.json. */
type Built = Readonly<Record<Difficulty | 'other', string[]>> & { readonly filter: FilterLists };

/** The words in a file of any encoding. Every `Mistake` begins with `subject`. */
export const readWords = (bytes: Uint8Array, maxUnpackedBytes: number, subject: string): WordsFile =>
  parseWordsFile(decodeText(bytes, maxUnpackedBytes, subject), subject);

const MOST_BYTES = 64 * 2 ** 20;

function loadWordsFile(path: string, report: (line: string) => void): WordsFile {
  report(`Loading word list from file: ${path}`);
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw fileMistake(error, `The words file ${path}`, 'read');
  }
  const list = readWords(bytes, MOST_BYTES, `The words file ${path}`);
  for (const line of wordsLoaded(list)) report(line);
  return list;
}

/** The built-in filter and dictionary, with the words in a file or else the built-in ones. */
export function loadLexicon(path: string | undefined, report: (line: string) => void): Lexicon {
  const { filter, other, ...graded } = JSON.parse(readFileSync(asset('words.json'), 'utf8')) as Built;
  return {
    list:
      path === undefined
        ? { words: [...Object.values(graded).flat(), ...other], graded }
        : loadWordsFile(path, report),
    offends: makeFilter(filter),
    define: openDictionary(),
  };
}
