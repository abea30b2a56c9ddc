import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import { MOST_LETTERS, tidy } from '../../../language/spelling.js';
import { type Card, lengthOf, LONGEST_CLUE, type MeasuredCard, type StoredCard } from './cards.js';
import type { Deck } from './deck.js';

/** A deck and one of its cards. */
export interface DeckCard {
  readonly deck: Deck;
  readonly card: StoredCard;
}

/** What a suggestion sends for a card. No term looks like it, since a term has a letter. */
export const referenceTo = ({ id }: StoredCard): string => `#${id}`;

/** The id that such a reference holds, if the text is one. */
export const idIn = (text: string): number | undefined =>
  /^#\d{1,9}$/.test(text) ? Number(text.slice(1)) : undefined;

/** Reads a card that someone typed. A refusal repeats what they typed, since the form has closed. */
export function parseCard(typed: Card, language: string): MeasuredCard {
  const [term, clue] = [tidy(typed.term), clip(tidy(typed.clue), LONGEST_CLUE)];
  const length = lengthOf(term, language);
  if (typeof length === 'number') return { term, clue, length };
  throw new Mistake('card-unplayable', { card: clue ? `${term}: ${clue}` : term, most: MOST_LETTERS });
}
