import type { Clients } from '../../../database/access.js';
import { CardStore } from './cards.js';
import { DeckStore } from './decks.js';

/** All that is kept for decks. */
export interface DeckStores {
  readonly decks: DeckStore;
  readonly cards: CardStore;
}

export function deckStores({ client, direct }: Clients): DeckStores {
  const cards = new CardStore(client);
  return { cards, decks: new DeckStore(client, direct, cards) };
}
