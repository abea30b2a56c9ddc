import { readFile } from 'node:fs/promises';
import { readDeck } from '../../../classroom/decks/read/read.js';
import type { Cards } from '../../../classroom/decks/rules/cards.js';
import { fileMistake } from '../../../files/faults.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import type { Lexicon, WordList } from '../rules/word-list.js';
import { builtInList, offendsIn } from './built-in.js';
import { define } from './dictionary.js';

type Announce = (line: Phrase) => void;

const MOST_BYTES = 64 * 2 ** 20;

async function loadWordsFile(path: string, report: Announce): Promise<Cards> {
  report(phrase('words-loading-file', { path }));
  const subject = phrase('words-subject', { path });
  const bytes = await readFile(path).catch((error: unknown) => {
    throw fileMistake(error, subject, 'read');
  });
  const { cards, language, notes } = await readDeck(bytes, { subject, maxBytes: MOST_BYTES });
  for (const line of [phrase('words-loaded', { count: cards.length }), ...notes]) report(line);
  return { cards, language, notes };
}

function loadEnglish(report: Announce): WordList {
  report(phrase('words-loading-built-in'));
  const list = builtInList('en');
  report(phrase('words-loaded', { count: list.words.length }));
  return list;
}

/** The built-in filter and dictionary, with the cards in a file or else the built-in words. */
export async function loadLexicon(path: string | undefined, report: Announce): Promise<Lexicon> {
  return {
    list: path === undefined ? loadEnglish(report) : await loadWordsFile(path, report),
    listIn: builtInList,
    offends: offendsIn,
    define,
  };
}
