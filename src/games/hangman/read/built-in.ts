// The word lists and filters that the build made. Each is read when it is first needed, and then kept.
import { readFileSync } from 'node:fs';
import { asset } from '../../../assets.js';
import { baseOf } from '../../../language/tags.js';
import { type Filter, type FilterLists, makeFilter } from '../rules/filter.js';
import { type Difficulty, isBuiltIn, type Setup } from '../rules/setup.js';
import { type Entry, WORD_LANGUAGES, type WordList } from '../rules/word-list.js';

/** What the build writes for a language other than English. Its words are folded. */
export interface BuiltWords extends Pick<WordList, 'graded'> {
  readonly entries: Readonly<Record<string, Entry>>;
}

/** Reads a file of JSON that the build made. */
export const readBuilt = (name: string): unknown => JSON.parse(readFileSync(asset(`${name}.json`), 'utf8'));

function readList(language: string): WordList {
  if (language === 'en') {
    const { easy, normal, hard, other } = readBuilt('words') as Record<Difficulty | 'other', string[]>;
    return { words: [...easy, ...normal, ...hard, ...other], graded: { easy, normal, hard } };
  }
  const { entries, graded } = readBuilt(`words-${language}`) as BuiltWords;
  return { words: Object.keys(entries), graded, foreign: { language, entries } };
}

const lists = new Map<string, WordList>();

/** The built-in words of a language such as `pt-BR`, or the English ones if it has none. */
export function builtInList(wanted: string): WordList {
  const language = WORD_LANGUAGES.includes(wanted) ? wanted : 'en';
  const list = lists.get(language) ?? readList(language);
  lists.set(language, list);
  return list;
}

/** The built-in list that a game's word came from, if it came from one. Its words are folded, as `setup.word` is. */
export const builtInListOf = (setup: Setup): WordList | undefined =>
  isBuiltIn(setup) ? builtInList(setup.list ?? 'en') : undefined;

const filters = new Map<string, Filter | undefined>(
  WORD_LANGUAGES.map((language) => [baseOf(language), undefined]),
);

/** Whether folded text offends in an alphabet's language, such as `pt`. Nothing does in one that has no filter. */
export function offendsIn(text: string, { language = 'en' } = {}): boolean {
  if (!filters.has(language)) return false;
  const filter = filters.get(language) ?? makeFilter(readBuilt(`filter-${language}`) as FilterLists);
  filters.set(language, filter);
  return filter(text);
}
