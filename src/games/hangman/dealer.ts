import { randomInt } from 'node:crypto';
import type { Caller } from '../../caller.js';
import type { Card, Cards, MeasuredCard, StoredCard } from '../../classroom/decks/rules/cards.js';
import { cardOf, type Deal, firstDeal, inAnyOrder, nextDeal } from '../../classroom/decks/rules/deal.js';
import type { Deck } from '../../classroom/decks/rules/deck.js';
import type { CardStore, DealKey } from '../../classroom/decks/store/cards.js';
import type { DeckStores } from '../../classroom/decks/store/stores.js';
import { Mistake } from '../../language/mistake.js';
import { MOST_LETTERS } from '../../language/spelling.js';
import type { EmptySlot } from '../play/choice.js';
import { isShared, MODES } from '../rules/modes.js';
import { serverIdOf } from '../rules/slots.js';
import type { GameStores } from '../store/stores.js';
import type { Hangman } from './rules/game.js';
import { type Setup, setupOf } from './rules/setup.js';
import { noSuchLength } from './rules/word-list.js';

/** A deck can have one term many times over, with different clues, and is not read to its end for want of another. */
const TRIES_FOR_EACH = 10;
/** How many ids are looked up at once, past a card that was removed. */
const LOOKED_AHEAD = 400;

type Eventually<T> = T | Promise<T>;

/** Cards to draw from, in the database or in memory. A card is undefined if its deck has just been deleted. */
export interface CardSource extends Pick<Deck, 'lastingId' | 'language' | 'size' | 'nextCardId'> {
  /** The first of some ids that has a card. */
  readonly firstOf: (ids: readonly number[]) => Eventually<Omit<StoredCard, 'position'> | undefined>;
  readonly atRandom: (count: number) => Eventually<readonly Card[]>;
  readonly countOfLength: (length: number) => Eventually<number>;
  readonly ofLength: (length: number, nth: number) => Eventually<Card | undefined>;
}

/** The bot's own words file as a source of cards. One of another size is another deck, which everyone starts afresh. */
export function cardsOfFile({ cards, language }: Omit<Cards, 'notes'>): CardSource {
  const byLength = Array.from({ length: MOST_LETTERS + 1 }, (): MeasuredCard[] => []);
  for (const card of cards) byLength[card.length]?.push(card);
  return {
    lastingId: `file:${cards.length}`,
    language,
    size: cards.length,
    nextCardId: cards.length,
    firstOf: ([id = 0]) => cards[id] && { ...cards[id], id },
    atRandom(count) {
      const drawn: Card[] = [];
      for (const id of inAnyOrder(cards.length, randomInt))
        if (drawn.push(...cards.slice(id, id + 1)) === count) break;
      return drawn;
    },
    countOfLength: (length) => byLength[length]?.length ?? 0,
    ofLength: (length, nth) => byLength[length]?.[nth],
  };
}

/** A stored deck as a source of cards. */
export const cardsOfDeck = (cards: CardStore, deck: Deck): CardSource => ({
  ...deck,
  firstOf: async (ids) => (await cards.withIds(deck.id, ids))[0],
  atRandom: (count) => cards.atRandom(deck, count),
  countOfLength: (length) => cards.countOfLength(deck.id, length),
  ofLength: (length, nth) => cards.ofLength(deck.id, length, nth),
});

function setupFrom(card: Card | undefined, { language }: CardSource): Setup {
  if (!card) throw new Mistake('deck-changed-meanwhile');
  return setupOf(card, language);
}

/** A card with so many letters, at random. */
export async function drawOfLength(source: CardSource, length: number): Promise<Setup> {
  const count = length > MOST_LETTERS ? 0 : await source.countOfLength(length);
  if (count > 0)
    return { ...setupFrom(await source.ofLength(length, randomInt(count)), source), lengthChosen: true };
  const lengths = Array.from({ length: MOST_LETTERS }, (_, at) => at + 1);
  const counts = await Promise.all(lengths.map(async (each) => source.countOfLength(each)));
  throw noSuchLength(
    length,
    lengths.filter((_, at) => counts[at]),
  );
}

/** Up to `count` cards at random, no two with one word. */
export async function drawSeveral(source: CardSource, count: number): Promise<Setup[]> {
  const setups = new Map<string, Setup>();
  for (const card of await source.atRandom(TRIES_FOR_EACH * count)) {
    if (setups.size === count) break;
    const setup = setupFrom(card, source);
    setups.set(setup.word, setup);
  }
  if (setups.size === 0) throw new Mistake('deck-changed-meanwhile');
  return [...setups.values()];
}

/** A deal as it is, or moved on past the ids of cards that have been removed, with the card that it has come to. */
async function atCard(start: Deal, source: CardSource): Promise<{ deal: Deal; card: Card }> {
  let deals = [start];
  for (let looked = 0; looked < 2 * (source.nextCardId + LOOKED_AHEAD); looked += deals.length) {
    const card = await source.firstOf(deals.map(cardOf));
    if (card) return { deal: deals.find((deal) => cardOf(deal) === card.id) ?? start, card };
    let last = deals.at(-1) ?? start;
    const length = Math.min(LOOKED_AHEAD, 8 * deals.length);
    deals = Array.from({ length }, () => (last = nextDeal(last, source.nextCardId, true, randomInt)));
  }
  throw new Mistake('deck-changed-meanwhile');
}

/** Deals each player, and each channel, its own way through a source. */
export class Dealer {
  constructor(private readonly store: GameStores & DeckStores) {}

  /** The card for the game that is about to start. A daily is the same for all, so is anyone's card at random. */
  async draw(caller: Caller, source: CardSource, { mode, slot, number }: EmptySlot): Promise<Setup> {
    if (MODES[mode].dated || source.size === 1) return setupFrom((await source.atRandom(1))[0], source);
    const userId = isShared(mode) ? '' : caller.userId;
    const key = { deckId: source.lastingId, slot, serverId: serverIdOf(caller), userId };
    const next = await atCard(await this.dealFor(key, source.nextCardId, number), source);
    const settled = await this.store.cards.settleDeal(key, { deal: next.deal, gameNumber: number });
    const { deal, card } = cardOf(settled) === cardOf(next.deal) ? next : await atCard(settled, source);
    return { ...setupFrom(card, source), position: cardOf(deal) };
  }

  /**
   * A deal moves on only once the game with its card is found to have been played, and that game says if it was missed.
   * So drawing twice for one game, or for one that was never stored, skips nothing.
   */
  private async dealFor(key: DealKey, size: number, number: number): Promise<Deal> {
    const stored = await this.store.cards.deal(key);
    if (!stored) return firstDeal(size, randomInt);
    const { deal, gameNumber } = stored;
    const game =
      gameNumber < number ? await this.store.games.numbered<Hangman>(key.slot, gameNumber) : undefined;
    if (!game || game.outcome === 'erased' || game.setup.position !== cardOf(deal)) return deal;
    return nextDeal(deal, size, game.outcome === 'won', randomInt);
  }
}
