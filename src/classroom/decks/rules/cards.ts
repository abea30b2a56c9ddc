import { alphabetOf, ENGLISH, isLetter, UNKNOWN_LANGUAGE } from '../../../language/alphabet.js';
import { Mistake } from '../../../language/mistake.js';
import { type Phrase, phrase, type Value } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import { fold, measure, MOST_CHARACTERS, MOST_LETTERS, type TermFault } from '../../../language/spelling.js';
import { acceptedAnswers } from './answers.js';
import { languageName } from './language.js';

/** A term to guess, as it was written, and its clue. That is empty if it has none. */
export interface Card {
  readonly term: string;
  readonly clue: string;
}

/** A card of a stored deck. */
export interface StoredCard extends Card {
  /** Outlives corrections and new uploads, and is never given to another card of its deck. */
  readonly id: number;
  /** Its place in this version's order. There may be gaps. */
  readonly position: number;
}

/** A card as a file had it, playable or not. */
export interface CardLine extends Card {
  readonly line: number;
}

/** A card that can be played, and how many letters it has to guess. */
export interface MeasuredCard extends Card {
  readonly length: number;
}

/** The cards that some entries make, with an account of those that make none. */
export interface Cards {
  readonly cards: readonly MeasuredCard[];
  readonly language: string;
  readonly notes: readonly Phrase[];
}

/** A longer clue is cut. */
export const LONGEST_CLUE = 300;
const NAMED = 3;
/** English borrows a few accents, as in "café". A list with a greater share of them is in some other language. */
const MOST_FOREIGN = 0.1;

/** How many lines there are, and the first few of them, for a note. */
export function naming(lines: readonly Omit<CardLine, 'clue'>[]): { count: number; which: Phrase[] } {
  const count = lines.length;
  const which = lines
    .slice(0, NAMED)
    .map(({ line, term }) => phrase('deck-entry', { text: clip(term, 40), line }));
  return { count, which: count > NAMED ? [...which, phrase('file-more', { count: count - NAMED })] : which };
}

/** English if nearly all terms are in a–z. No other language is guessed at. */
export function assumedLanguage(entries: readonly Card[]): string {
  const foreign = entries.filter(({ term }) => /(?![a-zA-Z])\p{L}/u.test(term));
  return foreign.length <= MOST_FOREIGN * entries.length ? ENGLISH.language : UNKNOWN_LANGUAGE;
}

/** The letters of these terms that their keyboards lack, and that therefore start revealed. */
function lettersGivenAway(cards: readonly Card[], language: string): string[] {
  const found = new Set<string>();
  for (const { term } of cards.filter(({ term }) => /(?![a-zA-Z])\p{L}/u.test(term))) {
    const alphabet = alphabetOf(term, language);
    for (const letter of fold(term, alphabet).match(/\p{L}/gu) ?? [])
      if (!isLetter(letter, alphabet)) found.add(letter);
  }
  return [...found].slice(0, 10);
}

/** How many letters Hangman has to guess in a term, which is in its first answer, or why it cannot be played. */
export function lengthOf(term: string, language: string): number | TermFault {
  if (term.length > MOST_CHARACTERS) return 'long';
  const [played] = acceptedAnswers(term);
  return measure(played, alphabetOf(played, language));
}

/** Makes the cards of a deck. With none, it throws a `Mistake` that begins with `subject`. */
export function makeCards(entries: readonly CardLine[], named: string | undefined, subject: Value): Cards {
  const language = named ?? assumedLanguage(entries);
  const cards = new Map<string, MeasuredCard>();
  const left: Record<TermFault | 'repeated' | 'cut', CardLine[]> = {
    letterless: [],
    long: [],
    underscore: [],
    repeated: [],
    cut: [],
  };
  for (const entry of entries) {
    const { term, clue } = entry;
    const length = lengthOf(term, language);
    const key = `${term.toLowerCase()}\n${clip(clue, LONGEST_CLUE)}`;
    if (typeof length !== 'number') left[length].push(entry);
    else if (cards.has(key)) left.repeated.push(entry);
    else {
      cards.set(key, { term, clue: clip(clue, LONGEST_CLUE), length });
      if (clue.length > LONGEST_CLUE) left.cut.push(entry);
    }
  }
  if (cards.size === 0) throw new Mistake('deck-unplayable', { subject, most: MOST_LETTERS });

  const letters = lettersGivenAway([...cards.values()], language);
  const notes = [
    left.letterless.length > 0 && phrase('deck-skipped-letterless', naming(left.letterless)),
    left.long.length > 0 && phrase('deck-skipped-long', { ...naming(left.long), most: MOST_LETTERS }),
    left.underscore.length > 0 && phrase('deck-skipped-underscore', naming(left.underscore)),
    left.repeated.length > 0 && phrase('deck-skipped-repeated', naming(left.repeated)),
    left.cut.length > 0 && phrase('deck-clues-cut', { ...naming(left.cut), most: LONGEST_CLUE }),
    letters.length > 0 && phrase('deck-letters-revealed', { letters, language: languageName(language) }),
  ];
  return { cards: [...cards.values()], language, notes: notes.filter((note) => note !== false) };
}
