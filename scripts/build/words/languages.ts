// The words of each language: the names of some emoji, which are Unicode CLDR's, and the lists in `languages`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { BuiltWords } from '../../../src/games/hangman/read/built-in.js';
import type { FilterLists } from '../../../src/games/hangman/rules/filter.js';
import type { Entry } from '../../../src/games/hangman/rules/word-list.js';
import { alphabetOf } from '../../../src/language/alphabet.js';
import { fold } from '../../../src/language/spelling.js';

const require = createRequire(import.meta.url);

/** Shorter words come up only when their length is asked for, as in English. */
const FEWEST_GRADED_LETTERS = 4;
const FEWEST_LETTERS = 3;
const ONE_WORD = /^\p{L}+$/u;

/** The words of a file in `languages`, or of one section of it. */
export function listed(file: string, section?: string): string[] {
  const text = readFileSync(new URL(`languages/${file}.txt`, import.meta.url), 'utf8').replace(/#.*/g, '');
  const part = section === undefined ? text : text.split(`[${section}]`)[1]?.split('[')[0];
  return part?.match(/\S+/g) ?? [];
}

/** An emoji without the mark that asks for it in colour. */
const bare = (emoji: string): string => emoji.replaceAll('\uFE0F', '');

const inColour = (emoji: string): string =>
  /^\p{Emoji_Presentation}/u.test(emoji) ? emoji : `${emoji}\uFE0F`;

/** Each of the chosen pictures that has a name of one word in a language, with that word. */
export function picturesIn(language: string): [picture: string, term: string][] {
  const path = require.resolve(`emojibase-data/${new Intl.Locale(language).language}/compact.json`);
  const source = JSON.parse(readFileSync(path, 'utf8')) as { unicode: string; label: string }[];
  const byEmoji = new Map(source.map((emoji) => [bare(emoji.unicode), emoji]));
  const renamed = new Map(
    listed(language, 'renamed').map((pair) => [pair.replace(/\p{L}+$/u, ''), pair.replace(/^\P{L}+/u, '')]),
  );
  const removed = listed(language, 'removed');
  return listed('pictures').flatMap((picture) => {
    const emoji = byEmoji.get(picture);
    if (!emoji) throw new Error(`emojibase-data has no ${picture}`);
    const term = renamed.get(picture) ?? emoji.label;
    return ONE_WORD.test(term) && !removed.includes(term) ? [[inColour(picture), term]] : [];
  });
}

/** Orders words by the misses of a player who tries the language's letters from the commonest down. */
function byMisses(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const letter of words.flatMap((word) => [...new Set(word)]))
    counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const order = [...counts].sort((one, other) => other[1] - one[1]).map(([letter]) => letter);
  const misses = (word: string): number =>
    Math.max(...[...word].map((letter) => order.indexOf(letter))) + 1 - new Set(word).size;
  return [...words].sort((one, other) => misses(one) - misses(other));
}

/** Hangman's words in a language. All are common, so they are graded by how hard their letters are to find. */
export function wordsIn(language: string): BuiltWords {
  const code = new Intl.Locale(language).language;
  const entries = new Map<string, Entry>();
  const pictured = picturesIn(language).map(([picture, term]): Entry => ({ term, picture }));
  for (const entry of [...pictured, ...listed(language, 'added').map((term) => ({ term }))]) {
    const word = fold(entry.term, alphabetOf(entry.term, code));
    if (word.length >= FEWEST_LETTERS && !entries.has(word)) entries.set(word, entry);
  }
  const normal = byMisses([...entries.keys()].filter((word) => word.length >= FEWEST_GRADED_LETTERS));
  const third = Math.floor(normal.length / 3);
  return {
    entries: Object.fromEntries(entries),
    graded: { easy: normal.slice(0, third), normal, hard: normal.slice(-third) },
  };
}

/** What offends in a language: a published list with our additions and exceptions. None of its own words does. */
export function filterIn(language: string): FilterLists {
  const code = new Intl.Locale(language).language;
  const { entries } = wordsIn(language);
  const alphabet = alphabetOf(Object.keys(entries).join(''), code);
  const folded = (words: string[]): string[] =>
    words.map((word) => fold(word, alphabet).replace(/[ '-]/g, ''));
  const published = require(`naughty-words/${code === 'uk' ? 'ru' : code}.json`) as string[];
  const ours = folded([...listed('everywhere'), ...listed(language, 'blocked')]);
  const allowed = [...folded(listed(language, 'allowed')), ...Object.keys(entries)];
  return {
    blocked: [...folded(published), ...ours].filter((word) => ONE_WORD.test(word) && !allowed.includes(word)),
    roots: ours.filter((word) => word.startsWith('*')).map((word) => word.slice(1)),
    allowed,
    phrases: [],
    foreign: { letters: `a-z${alphabet.letters}`, endings: listed(language, 'endings') },
  };
}
