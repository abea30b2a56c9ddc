import type { Caller } from '../../../caller.js';
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import {
  type Deck,
  type DeckPage,
  type DeckDraft,
  keyOf,
  parseDeckName,
  QUOTA,
  type StoredDeck,
} from '../rules/deck.js';
import type { NewVersion } from '../store/decks.js';
import type { DeckStores } from '../store/stores.js';

const CARDS_ON_A_PAGE = 10;

const noRoom = (): Mistake => new Mistake('deck-no-room', { ...QUOTA });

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
  constructor(private readonly store: DeckStores) {}

  /** The decks whose names hold some text. */
  async like({ serverId }: Caller, text: string): Promise<Deck[]> {
    const decks = serverId === null ? [] : await this.store.decks.all(serverId);
    return decks.filter(({ name }) => keyOf(name).includes(keyOf(text)));
  }

  /** The deck of this name that the caller may study or play now: the server's, or else their own. Any other is refused. */
  playable(caller: Caller, name: string): Promise<Deck> {
    return this.named(caller, name);
  }

  /** The decks that the caller may study or play now, and whose names hold some text. */
  allPlayable(caller: Caller, text = ''): Promise<Deck[]> {
    return this.like(caller, text);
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
  async add(
    caller: Caller,
    text: string,
    read: () => Promise<DeckDraft>,
    makeUsual = false,
  ): Promise<StoredDeck> {
    const [serverId, name] = [managed(caller), parseDeckName(text)];
    const standing = await this.store.decks.named(serverId, name);
    const usualSince = makeUsual ? caller.at : (standing?.usualSince ?? null);
    const draft = await read();
    const deck = await this.storeVersion(caller, { name, usualSince }, draft);
    const previous = await this.store.decks.version(deck.previousId);
    return { deck, draft, replaced: previous?.size ? previous : undefined };
  }

  /** Makes a version that was just added again from its source. Undo still goes back to before it was added. */
  async revise(
    caller: Caller,
    id: string,
    remake: (source: string) => Promise<DeckDraft>,
  ): Promise<StoredDeck> {
    const insteadOf = await this.recent(caller, id);
    const source = await this.store.decks.source(id);
    if (!source) throw new Mistake('deck-changed');
    const { name, usualSince } = insteadOf;
    const draft = await remake(source);
    return { deck: await this.storeVersion(caller, { name, usualSince, insteadOf }, draft), draft };
  }

  /** Removes a deck, and gives the version that says so, which can be undone. */
  async remove(caller: Caller, text: string): Promise<Deck> {
    const done = await this.store.decks.recent(managed(caller), caller.requestId, caller.at);
    if (done) return done;
    const { name, language } = await this.named(caller, text);
    return this.storeVersion(caller, { name, usualSince: null }, { cards: [], language, source: '' });
  }

  /** Takes a change back, and gives the deck's name and what it is now. */
  async undo(caller: Caller, id: string): Promise<{ name: string; deck: Deck | undefined }> {
    const { decks } = this.store;
    const { name, previousId } = await this.recent(caller, id);
    const previous = await decks.version(previousId);
    if (previousId !== null && !previous) throw new Mistake('deck-not-kept');
    if (!(await decks.undo(managed(caller), id, previous))) {
      await this.recent(caller, id);
      throw noRoom();
    }
    return { name, deck: await decks.named(managed(caller), name) };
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

  /** A version has its interaction's id, so a second delivery stores the same one. */
  private async storeVersion(
    caller: Caller,
    version: Pick<NewVersion, 'name' | 'usualSince' | 'insteadOf'>,
    draft: Omit<DeckDraft, 'notes'>,
  ): Promise<Deck> {
    const where = { id: caller.requestId, serverId: managed(caller), createdAt: caller.at };
    const deck = await this.store.decks.add({ ...version, ...where }, draft);
    if (deck) return deck;
    if (version.insteadOf) await this.recent(caller, version.insteadOf.id);
    throw noRoom();
  }
}
