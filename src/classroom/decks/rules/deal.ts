// The order in which one player meets a deck's cards. It is a few numbers, whatever the size of the deck.
import type { Random } from '../../../random.js';

/** How far someone is through a deck. Cards are their ids, so a correction or a new upload leaves it as it is. */
export interface Deal {
  /** How many ids this pass shuffles. Cards that are added meanwhile come after those. */
  readonly size: number;
  /** Decides this pass's shuffle. */
  readonly seed: number;
  /** The cards missed in the pass before, which open this one. */
  readonly first: readonly number[];
  /** Counts through those, and then through the shuffle. */
  readonly index: number;
  readonly missed: readonly number[];
}

/** Only the latest so many misses come back early. The rest come in their turn. */
const MOST_MISSED = 200;
const SEEDS = 2 ** 31;
const ROUNDS = 24;

/** A well-mixed 32-bit number from two others. */
function mix(one: number, other: number): number {
  let bits = Math.imul(one ^ Math.imul(other + 1, 0x9e3779b1), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** One place of a shuffle, with no need for the others. Each round pairs all cards off, and swaps about half of the pairs. */
function shuffled(place: number, size: number, seed: number): number {
  let card = place;
  for (let round = 0; round < ROUNDS; round++) {
    const key = mix(seed, round);
    const partner = (key + size - card) % size;
    if (mix(key, Math.max(card, partner)) & 1) card = partner;
  }
  return card;
}

/** The id that a deal has come to. Its card may have been removed. */
export function cardOf({ size, seed, first, index }: Deal): number {
  const place = index - first.length;
  return first[index] ?? (place < size ? shuffled(place, size, seed) : place);
}

/** Every number below `size`, in an order of their own. */
export function* inAnyOrder(size: number, random: Random): Iterable<number> {
  const seed = random(SEEDS);
  for (let place = 0; place < size; place++) yield shuffled(place, size, seed);
}

/** The start of someone's first pass. */
export const firstDeal = (size: number, random: Random): Deal => ({
  size,
  seed: random(SEEDS),
  first: [],
  index: 0,
  missed: [],
});

/** The deal after a card has been played. A pass has every card once, and the next begins with those that were missed. */
export function nextDeal(deal: Deal, size: number, found: boolean, random: Random): Deal {
  const played = cardOf(deal);
  const missed = found ? deal.missed : [...deal.missed, played].slice(-MOST_MISSED);
  for (let index = deal.index + 1; index < deal.first.length + size; index++) {
    const next = { ...deal, index, missed };
    if (index < deal.first.length || !deal.first.includes(cardOf(next))) return next;
  }
  let pass = { ...firstDeal(size, random), first: missed };
  while (size > 1 && missed.length === 0 && cardOf(pass) === played) pass = { ...pass, seed: pass.seed + 1 };
  return pass;
}
