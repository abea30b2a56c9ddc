import { Mistake } from '../../../language/mistake.js';
import { tidy } from '../../../language/spelling.js';
import type { Card, Cards } from './cards.js';
import type { Layout } from './source.js';

/** The deck that `/settings words:` fills. The migration of 1.0.0's lists has this name too. */
export const SERVER_WORDS = 'Server words';

export const LONGEST_NAME = 40;
/** The largest file of cards that a server can send. It holds about 100,000 words. */
export const DECK_BYTES = 2 ** 20;

/** What a card counts for beside its text: about what its row and its indexes take. */
export const CARD_BYTES = 64;

/** One version of a deck. An upload makes another, and undoing that deletes it. An edit changes one card in place. */
export interface Deck {
  /** The version's id, which its cards are stored under. */
  readonly id: string;
  /** What all versions of the deck share. Progress points to this, and to a card's id. */
  readonly lastingId: string;
  /** The server that it belongs to, or the direct messages of the person whose own deck it is. */
  readonly serverId: string;
  readonly name: string;
  readonly language: string;
  /** How many cards it has. A version with none says that the deck was removed. */
  readonly size: number;
  /** When it was chosen for the rounds that name no deck, if it was. The latest choice holds. */
  readonly usualSince: Date | null;
  /** What it counts for in the quota. */
  readonly bytes: number;
  /** The version that undoing it brings back, if there was one. */
  readonly previousId: string | null;
  /** The id for its next new card. */
  readonly nextCardId: number;
  /** The interaction that last changed one of its cards, if any has. */
  readonly lastEdit: string | null;
  /** Until when only teachers may see or play it. */
  readonly hiddenUntil: Date | null;
}

/** Cards that are ready to be stored. */
export interface DeckDraft extends Cards {
  /** JSON of what they were made from, so that they can be made again from other columns or in another language. */
  readonly source: string;
  /** The columns to choose from, if the cards came from a table. */
  readonly layout?: Layout;
}

/** A deck's new version, and the cards that were stored in it. */
export interface StoredDeck {
  readonly deck: Deck;
  readonly draft: DeckDraft;
  readonly isHidden: boolean;
  /** The version that Undo would bring back, if the change was to replace one. */
  readonly replaced?: Deck | undefined;
}

/** Why someone can neither see nor play a deck just now. */
export type Bar = 'hidden' | 'racing';

/** Some of a deck's cards. They are undefined for someone who may not see them. */
export interface DeckPage {
  readonly deck: Deck;
  readonly isUsual: boolean;
  readonly isHidden: boolean;
  /** Why they may neither see nor play it, if so. */
  readonly bar: Bar | undefined;
  readonly mayChange: boolean;
  /** Counted from 0. */
  readonly page: number;
  readonly pages: number;
  readonly cards: readonly Card[] | undefined;
}

/** A way to make a deck's cards again. */
export type Revision =
  | { readonly swap: true }
  | { readonly language: string }
  | { readonly header: boolean }
  | { readonly side: 'term' | 'clue'; readonly column: number };

/** What names one deck of a server, whatever its case. It has no colon, so a custom id can hold it. */
export const keyOf = (name: string): string => tidy(name).toLowerCase().replaceAll(':', ';');

/** Reads the name for a new deck. */
export function parseDeckName(text: string): string {
  const name = tidy(text);
  if (name === '' || keyOf(name).length > LONGEST_NAME)
    throw new Mistake('deck-name-length', { most: LONGEST_NAME });
  return name;
}
