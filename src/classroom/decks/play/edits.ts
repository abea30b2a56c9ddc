import type { Caller } from '../../../caller.js';
import { MOST_OPTIONS } from '../../../discord/rules/limits.js';
import { Mistake } from '../../../language/mistake.js';
import { tidy } from '../../../language/spelling.js';
import { acceptedAnswers } from '../rules/answers.js';
import type { Card, StoredCard } from '../rules/cards.js';
import type { Deck } from '../rules/deck.js';
import { type DeckCard, idIn, parseCard } from '../rules/edit.js';
import type { CardChange } from '../store/edits.js';
import type { DeckStores } from '../store/stores.js';
import { noRoom } from './decks.js';
import type { DeckFinder } from './finder.js';

/** Finds, corrects, adds and removes single cards. Each step checks anew that the caller may, since buttons last. */
export class CardEdits {
  constructor(
    private readonly store: DeckStores,
    private readonly decks: DeckFinder,
  ) {}

  /** The cards of a deck whose term or clue holds some text. */
  async like(caller: Caller, name: string, text: string): Promise<StoredCard[]> {
    return this.store.edits.like((await this.named(caller, name)).id, tidy(text), MOST_OPTIONS);
  }

  /** The card that a suggestion refers to, or that has this text as an answer. With none, the text is for a new card. */
  async find(
    caller: Caller,
    name: string,
    text: string,
  ): Promise<{ deck: Deck; card: StoredCard | undefined }> {
    const [deck, id, wanted] = [await this.named(caller, name), idIn(text), tidy(text).toLowerCase()];
    if (id !== undefined) return { deck, card: await this.cardIn(deck, id) };
    const cards = wanted ? await this.store.edits.like(deck.id, wanted, MOST_OPTIONS) : [];
    const isIt = ({ term }: Card): boolean => acceptedAnswers(term).some((it) => it.toLowerCase() === wanted);
    return { deck, card: cards.find(isIt) };
  }

  /** The deck that a button names. */
  async deck(caller: Caller, lastingId: string): Promise<Deck> {
    return this.decks.unbarred(caller, await this.decks.changeableById(caller, lastingId));
  }

  /** The card that a button names. */
  async card(caller: Caller, lastingId: string, id: number): Promise<DeckCard> {
    const deck = await this.deck(caller, lastingId);
    return { deck, card: await this.cardIn(deck, id) };
  }

  /** Corrects a card, or with no id adds one. Adding a card that the deck has changes nothing, so a repeat is safe. */
  async save(caller: Caller, lastingId: string, id: number | undefined, typed: Card): Promise<DeckCard> {
    const deck = await this.deck(caller, lastingId);
    const card = parseCard(typed, deck.language);
    const old = id === undefined ? undefined : await this.cardIn(deck, id);
    const same = await this.store.edits.same(deck.id, card);
    if (same && old && same.id !== old.id) throw new Mistake('card-repeated', { term: card.term });
    if (same) return { deck, card: same };
    return (await this.change(caller, deck, { old, card }))
      ? this.card(caller, lastingId, id ?? deck.nextCardId)
      : this.save(caller, lastingId, id, typed);
  }

  /** Removes a card, and gives it as it was. */
  async remove(caller: Caller, lastingId: string, id: number): Promise<DeckCard> {
    const { deck, card } = await this.card(caller, lastingId, id);
    if (deck.size === 1) throw new Mistake('card-last');
    return (await this.change(caller, deck, { old: card }))
      ? { deck: { ...deck, size: deck.size - 1 }, card }
      : this.remove(caller, lastingId, id);
  }

  /** Brings a removed card back, with everyone's progress. If the deck has it already, nothing changes. */
  async restore(caller: Caller, lastingId: string, id: number): Promise<DeckCard> {
    const deck = await this.deck(caller, lastingId);
    const card = await this.store.edits.removed(deck.id, id);
    const [there] = card
      ? [await this.store.edits.same(deck.id, card)]
      : await this.store.cards.withIds(deck.id, [id]);
    if (there) return { deck, card: there };
    if (!card) throw new Mistake('card-not-kept');
    return (await this.change(caller, deck, { card, removed: card }))
      ? this.card(caller, lastingId, id)
      : this.restore(caller, lastingId, id);
  }

  /** False means that somebody else changed the deck first, so the change must be worked out again. */
  private async change(caller: Caller, deck: Deck, change: CardChange): Promise<boolean> {
    await caller.confirm?.();
    if (await this.store.edits.change(deck, caller.requestId, change)) return true;
    const now = await this.store.decks.named(deck.serverId, deck.name);
    if (now?.id === deck.id && now.lastEdit === deck.lastEdit) throw noRoom(deck.serverId);
    return false;
  }

  private async named(caller: Caller, name: string): Promise<Deck> {
    return this.decks.unbarred(caller, await this.decks.changeable(caller, name));
  }

  private async cardIn(deck: Deck, id: number): Promise<StoredCard> {
    const [card] = await this.store.cards.withIds(deck.id, [id]);
    if (!card) throw new Mistake('card-gone');
    return card;
  }
}
