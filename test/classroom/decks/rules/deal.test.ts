import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardOf, firstDeal, nextDeal } from '../../../../src/classroom/decks/rules/deal.js';
import { seeded } from '../../../support/random.js';

/** The cards of some passes through a deck, by a player who misses those that `misses` says. */
function passes(size: number, count: number, misses: (card: number) => boolean, random = seeded('deal')) {
  let deal = firstDeal(size, random);
  const play = () => {
    const card = cardOf(deal);
    deal = nextDeal(deal, size, !misses(card), random);
    return card;
  };
  return Array.from({ length: count }, () => Array.from({ length: size }, play));
}

test('each pass has every card once, and begins with those missed in the pass before', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1, maxLength: 40 }), fc.string(), (missed, seed) => {
      const all = passes(missed.length, 3, (card) => missed[card], seeded(seed));
      for (const pass of all) expect(pass.toSorted((one, other) => one - other)).toEqual([...missed.keys()]);
      for (const at of [1, 2]) {
        const back = all[at - 1].filter((card) => missed[card]);
        expect(all[at].slice(0, back.length)).toEqual(back);
      }
    }),
  );
});

test('a card that was found never comes twice running', () => {
  const cards = passes(3, 200, () => false).flat();
  expect(cards.filter((card, at) => card === cards[at - 1])).toEqual([]);
});

test('all orders of four cards are about as likely', () => {
  const [random, counts] = [seeded('orders'), new Map()];
  for (let trial = 0; trial < 4800; trial++) {
    const order = passes(4, 1, () => false, random).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  // 200 each, with a standard deviation of 14.
  expect([...counts.values()].filter((count) => Math.abs(count - 200) > 60)).toEqual([]);
});

test('a deal stays small however many cards are missed', () => {
  const random = seeded('large');
  let deal = firstDeal(100_000, random);
  for (let turn = 0; turn < 1000; turn++) deal = nextDeal(deal, 100_000, false, random);
  expect(JSON.stringify(deal).length).toBeLessThan(1500);
});
