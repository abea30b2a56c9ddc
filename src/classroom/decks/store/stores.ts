import type { Clients } from '../../../database/access.js';
import { CardStore } from './cards.js';
import { DeckStore } from './decks.js';
import { EditStore } from './edits.js';

/** All that is kept for decks. */
export interface DeckStores {
  readonly decks: DeckStore;
  readonly cards: CardStore;
  readonly edits: EditStore;
}

export function deckStores({ client, direct, reports }: Clients): DeckStores {
  const cards = new CardStore(client);
  return { cards, decks: new DeckStore(client, direct, cards), edits: new EditStore(reports, direct) };
}
