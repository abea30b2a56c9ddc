import { acceptedAnswers } from '../../../classroom/decks/rules/answers.js';
import type { Card } from '../../../classroom/decks/rules/cards.js';
import { type Alphabet, alphabetOf, ENGLISH } from '../../../language/alphabet.js';
import { fold } from '../../../language/spelling.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A round's secret. It holds all that the round needs, so a change to its deck or to an alphabet cannot alter it. */
export interface Setup {
  /** The term, folded. The rules go by this. */
  readonly word: string;
  /** The term as written, if that differs. */
  readonly term?: string;
  /** Its card's other accepted answers, as written. Each of them solves it too. */
  readonly also?: readonly string[];
  /** Left out for English. */
  readonly alphabet?: Alphabet;
  readonly clue?: string;
  /** The name of its deck, if the player chose one. */
  readonly deck?: string;
  /** Whether that deck is the player's own, whose text no teacher or filter has seen. */
  readonly personal?: true;
  /** Its card's id, if it was dealt in turn. */
  readonly position?: number;
  /** The language of its built-in list, if that is not English. */
  readonly list?: string;
  /** For a hosted word, the server's language if that is not English. Its filter applies too. */
  readonly spoken?: string;
  /** An emoji that shows the word, and stands in for its definition. */
  readonly picture?: string;
  /** Only a word from a built-in list has one. */
  readonly difficulty?: Difficulty;
  readonly lengthChosen?: boolean;
}

/** Whether a word is from a built-in list. An English one of a rare length has no difficulty, and no card's clue or alphabet. */
export const isBuiltIn = ({ list, difficulty, lengthChosen, clue, deck, alphabet }: Setup): boolean =>
  list !== undefined || difficulty !== undefined || (lengthChosen === true && !clue && !deck && !alphabet);

/** The secret as it is shown. */
export const termOf = ({ term, word }: Setup): string => term ?? word;

/** The letters that a round is played with. */
export function alphabetIn({ alphabet = ENGLISH, term, word }: Setup): Alphabet {
  const dropsMarks = alphabet.letters === '' && term !== undefined && fold(term, alphabet) !== word;
  return dropsMarks ? { ...alphabet, dropsMarks } : alphabet;
}

/** Whether the English dictionary and filter apply. */
export const isEnglish = (setup: Setup): boolean => setup.alphabet === undefined;

/** A clue with a gap wherever it has its own term. In a script with no spaces that need not be a whole word. */
function withoutTerm({ term, clue }: Card, { letters }: Alphabet): string {
  const literal = term.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return clue.replace(new RegExp(letters ? `(?<!\\p{L})${literal}(?!\\p{L})` : literal, 'giu'), '…');
}

/** The secret that a card makes. */
export function setupOf(card: Card, language: string): Setup {
  const [term, ...also] = acceptedAnswers(card.term);
  const alphabet = alphabetOf(term, language);
  const word = fold(term, alphabet);
  return {
    word,
    ...(term !== word && { term }),
    ...(alphabet !== ENGLISH && { alphabet }),
    ...(also.length > 0 && { also }),
    ...(card.clue !== '' && {
      clue: [term, ...also].reduce((clue, each) => withoutTerm({ term: each, clue }, alphabet), card.clue),
    }),
  };
}
