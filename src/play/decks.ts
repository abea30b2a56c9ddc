import type { Caller } from '../core/caller.js';
import {
  type Deck,
  type DeckPage,
  type Draft,
  keyOf,
  parseDeckName,
  type Stored,
} from '../core/deck/deck.js';
import { Mistake } from '../core/mistake.js';
import { clip } from '../core/prose.js';
import type { Store } from '../store/store.js';

const MOST_DECKS = 50;
/** In one server, with the versions that are kept for Undo. */
const MOST_CARDS = 1_000_000;
const CARDS_ON_A_PAGE = 10;

function serverOf({ serverId }: Caller): string {
  if (serverId === null) throw new Mistake('deck-needs-server');
  return serverId;
}

/** The caller's server, if they may change its decks. */
export function managed(caller: Caller): string {
  const serverId = serverOf(caller);
  if (!caller.manager) throw new Mistake('deck-for-managers');
  return serverId;
}

/** A server's decks: anyone may look at them, and its managers change them. */
export class Decks {
  constructor(private readonly store: Store) {}

  /** The decks whose names hold some text. */
  async like({ serverId }: Caller, text: string): Promise<Deck[]> {
    const decks = serverId === null ? [] : await this.store.decks.all(serverId);
    return decks.filter(({ name }) => keyOf(name).includes(keyOf(text)));
  }

  /** The deck for the rounds that name none, if there is one. */
  async usual({ serverId }: Caller): Promise<Deck | undefined> {
    return serverId === null ? undefined : this.store.decks.usual(serverId);
  }

  async named(caller: Caller, name: string): Promise<Deck> {
    const deck = await this.store.decks.named(serverOf(caller), name);
    if (!deck) throw new Mistake('deck-unknown', { name: clip(name, 40) });
    return deck;
  }

  /** Some of a deck's cards. Those that the daily is drawn from are for managers alone. */
  async page(caller: Caller, name: string, wanted: number): Promise<DeckPage> {
    const deck = await this.named(caller, name);
    const isUsual = (await this.usual(caller))?.id === deck.id;
    const pages = Math.ceil(deck.size / CARDS_ON_A_PAGE);
    const page = Math.max(0, Math.min(wanted, pages - 1));
    const cards =
      isUsual && !caller.manager
        ? undefined
        : await this.store.cards.from(deck.id, page * CARDS_ON_A_PAGE, CARDS_ON_A_PAGE);
    return { deck, isUsual, page, pages, cards };
  }

  /** Stores what `read` gives as a deck, in place of any of that name. */
  async add(caller: Caller, text: string, read: () => Promise<Draft>, makeUsual = false): Promise<Stored> {
    const [serverId, name] = [managed(caller), parseDeckName(text)];
    const decks = await this.store.decks.all(serverId);
    const replaced = decks.find((deck) => keyOf(deck.name) === keyOf(name));
    if (!replaced && decks.length >= MOST_DECKS) throw new Mistake('deck-too-many', { most: MOST_DECKS });
    const usualSince = makeUsual ? caller.at : (replaced?.usualSince ?? null);
    return { ...(await this.storeVersion(caller, { name, usualSince }, await read())), replaced };
  }

  /** Makes a version that was just added again from its source. Undo still goes back to before it was added. */
  async revise(caller: Caller, id: string, remake: (source: string) => Promise<Draft>): Promise<Stored> {
    const deck = await this.recent(caller, id);
    const source = await this.store.decks.source(id);
    if (!source) throw new Mistake('deck-changed');
    const stored = await this.storeVersion(caller, deck, await remake(source));
    await this.store.decks.delete(id);
    return stored;
  }

  /** Removes a deck, and gives the version that says so, which can be undone. */
  async remove(caller: Caller, name: string): Promise<Deck> {
    const serverId = managed(caller);
    const deck = await this.named(caller, name);
    const nothing = { cards: [], language: deck.language, source: '' };
    return this.store.decks.add(serverId, { name: deck.name, usualSince: null }, nothing, caller.at);
  }

  /** Takes a change back, and gives the deck's name and what it is now. */
  async undo(caller: Caller, id: string): Promise<{ name: string; deck: Deck | undefined }> {
    const { name } = await this.recent(caller, id);
    await this.store.decks.delete(id);
    return { name, deck: await this.store.decks.named(managed(caller), name) };
  }

  /** Chooses the deck for the rounds that name none. With no name, they go back to the bot's own words. */
  async setUsual(caller: Caller, name?: string): Promise<void> {
    const serverId = managed(caller);
    const deck = name === undefined ? undefined : await this.named(caller, name);
    await this.store.decks.setUsual(serverId, deck, caller.at);
  }

  private async recent(caller: Caller, id: string): Promise<Deck> {
    const deck = await this.store.decks.recent(managed(caller), id, caller.at);
    if (!deck) throw new Mistake('deck-changed');
    return deck;
  }

  private async storeVersion(
    caller: Caller,
    like: Pick<Deck, 'name' | 'usualSince'>,
    draft: Draft,
  ): Promise<Stored> {
    const serverId = managed(caller);
    if ((await this.store.decks.cardCount(serverId)) + draft.cards.length > MOST_CARDS)
      throw new Mistake('deck-too-many-cards', { most: MOST_CARDS });
    return { deck: await this.store.decks.add(serverId, like, draft, caller.at), draft };
  }
}
