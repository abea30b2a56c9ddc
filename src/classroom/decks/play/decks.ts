import { type Caller, isTeacher } from '../../../caller.js';
import { Mistake } from '../../../language/mistake.js';
import type { Card } from '../rules/cards.js';
import { type Deck, type DeckPage, type DeckDraft, parseDeckName, type StoredDeck } from '../rules/deck.js';
import {
  FOR_GOOD,
  isHidden,
  isPersonal,
  mayChange,
  ownersFor,
  personalId,
  quotaOf,
} from '../rules/owners.js';
import type { NewVersion } from '../store/decks.js';
import { DeckFinder } from './finder.js';

const CARDS_ON_A_PAGE = 10;

/** The refusal for a server, or a person, whose quota is full. */
export const noRoom = (serverId: string): Mistake =>
  new Mistake(isPersonal({ serverId }) ? 'deck-no-room-personal' : 'deck-no-room', { ...quotaOf(serverId) });

/** What someone asks of a deck that they add. */
export interface AddOptions {
  /** Makes it the deck for the rounds that name none. */
  readonly usual?: boolean | undefined;
  /** Left out, it is as hidden as the deck that it replaces. */
  readonly hidden?: boolean | undefined;
  /** Makes it a teacher's own. Anyone else's is in any case. */
  readonly personal?: boolean | undefined;
}

/** Shows and changes whole decks. Teachers change a server's, and anyone their own. */
export class Decks extends DeckFinder {
  /** Some of a deck's cards, if the caller may see them. Those that the daily is drawn from are for teachers alone. */
  async page(caller: Caller, name: string, wanted: number): Promise<DeckPage> {
    const deck = await this.named(caller, name);
    const [isUsual, bar] = [(await this.usual(caller))?.id === deck.id, await this.barTo(caller, deck)];
    const pages = Math.ceil(deck.size / CARDS_ON_A_PAGE);
    const page = Math.max(0, Math.min(wanted, pages - 1));
    const cards =
      bar || (isUsual && !isTeacher(caller))
        ? undefined
        : await this.store.cards.after(deck.id, page * CARDS_ON_A_PAGE, CARDS_ON_A_PAGE);
    const state = { isUsual, bar, isHidden: isHidden(deck, caller.at), mayChange: mayChange(caller, deck) };
    return { deck, ...state, page, pages, cards };
  }

  /** All of a deck's cards, for someone who may see them. */
  async whole(caller: Caller, name: string): Promise<{ deck: Deck; cards: Card[] }> {
    const deck = await this.playable(caller, name);
    if (!isTeacher(caller) && (await this.usual(caller))?.id === deck.id)
      throw new Mistake('deck-barred-usual', { name: deck.name });
    return { deck, cards: await this.store.cards.all(deck.id) };
  }

  /** Whose a new deck would be: the server's if the caller teaches there, and otherwise their own. */
  async ownerOfNew(
    caller: Caller,
    name: string,
    { usual, hidden, personal }: AddOptions = {},
  ): Promise<string> {
    const { serverId, userId } = caller;
    if (serverId !== null && isTeacher(caller) && !personal) return serverId;
    if (usual || hidden) throw new Mistake('deck-not-the-servers');
    const isTaken = serverId !== null && (await this.store.decks.named(serverId, name));
    if (isTaken && !(await this.store.decks.named(personalId(userId), name)))
      throw new Mistake('deck-name-taken', { name });
    return personalId(userId);
  }

  /** Stores what `read` gives as a deck, in place of any of that name. */
  async add(
    caller: Caller,
    text: string,
    read: () => Promise<DeckDraft>,
    options: AddOptions = {},
  ): Promise<StoredDeck> {
    const name = parseDeckName(text);
    const serverId = await this.ownerOfNew(caller, name, options);
    const standing = await this.store.decks.named(serverId, name);
    const usualSince = options.usual ? caller.at : (standing?.usualSince ?? null);
    const hiddenUntil = options.hidden === undefined ? undefined : options.hidden ? FOR_GOOD : null;
    const draft = await read();
    const deck = await this.storeVersion(caller, { serverId, name, usualSince, hiddenUntil }, draft);
    const previous = await this.store.decks.version(deck.previousId);
    return {
      deck,
      draft,
      isHidden: isHidden(deck, caller.at),
      replaced: previous?.size ? previous : undefined,
    };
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
    const { serverId, name, usualSince } = insteadOf;
    const draft = await remake(source);
    const deck = await this.storeVersion(caller, { serverId, name, usualSince, insteadOf }, draft);
    return { deck, draft, isHidden: isHidden(deck, caller.at) };
  }

  /** Removes a deck, and gives the version that says so, which can be undone. */
  async remove(caller: Caller, text: string): Promise<Deck> {
    const done = await this.store.decks.version(caller.requestId);
    if (done) return done;
    const { serverId, name, language } = await this.changeable(caller, text);
    const removal = { serverId, name, usualSince: null, hiddenUntil: null };
    return this.storeVersion(caller, removal, { cards: [], language, source: '' });
  }

  /** Takes a change back, and gives the deck's name and what it is now. */
  async undo(caller: Caller, id: string): Promise<{ name: string; deck: Deck | undefined }> {
    const { decks } = this.store;
    const { serverId, name, previousId } = await this.recent(caller, id);
    const previous = await decks.version(previousId);
    if (previousId !== null && !previous) throw new Mistake('deck-not-kept');
    if (!(await decks.undo(serverId, id, previous))) {
      await this.recent(caller, id);
      throw noRoom(serverId);
    }
    return { name, deck: await decks.named(serverId, name) };
  }

  /** Chooses the deck for the rounds that name none. With no name, they go back to the bot's own words. */
  async setUsual(caller: Caller, name?: string): Promise<void> {
    if (caller.serverId === null || !isTeacher(caller)) throw new Mistake('deck-for-managers');
    const deck = name === undefined ? undefined : await this.taught(caller, name);
    await this.store.decks.setUsual(caller.serverId, deck, caller.at);
  }

  /** Hides one of the server's decks from all but teachers, until at least some time, and gives it as it is then. */
  async hide(caller: Caller, name: string, wanted = FOR_GOOD): Promise<Deck> {
    const deck = await this.taught(caller, name);
    const hiddenUntil = deck.hiddenUntil && deck.hiddenUntil > wanted ? deck.hiddenUntil : wanted;
    await this.store.decks.setHidden(deck, hiddenUntil);
    return { ...deck, hiddenUntil };
  }

  /** Moves the end of a deck's hiding with some homework's deadline, for whoever may move that. */
  moveHiding(deck: Deck, until: Date): Promise<void> {
    return this.store.decks.setHidden(deck, until);
  }

  /** Lets everyone see and play a deck again. */
  async unhide(caller: Caller, name: string): Promise<void> {
    await this.store.decks.setHidden(await this.taught(caller, name), null);
  }

  private async taught(caller: Caller, name: string): Promise<Deck> {
    const deck = await this.changeable(caller, name);
    if (isPersonal(deck)) throw new Mistake('deck-not-the-servers');
    return deck;
  }

  private async recent(caller: Caller, id: string): Promise<Deck> {
    const found = await Promise.all(
      ownersFor(caller).map((owner) => this.store.decks.recent(owner, id, caller.at)),
    );
    const deck = found.find((each) => each !== undefined);
    if (!deck) throw new Mistake('deck-changed');
    if (!mayChange(caller, deck)) throw new Mistake('deck-for-managers');
    return deck;
  }

  /** A version has its interaction's id, so a second delivery stores the same one. */
  private async storeVersion(
    caller: Caller,
    version: Omit<NewVersion, 'id' | 'createdAt'>,
    draft: Omit<DeckDraft, 'notes'>,
  ): Promise<Deck> {
    const deck = await this.store.decks.add(
      { ...version, id: caller.requestId, createdAt: caller.at },
      draft,
    );
    if (deck) return deck;
    if (version.insteadOf) await this.recent(caller, version.insteadOf.id);
    throw noRoom(version.serverId);
  }
}
