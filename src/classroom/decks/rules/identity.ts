// Which cards of a new upload are cards that the deck already had, so that everyone's progress stays with them.
import { acceptedAnswers, unpunctuated } from './answers.js';
import type { Card, StoredCard } from './cards.js';
import { isWithin } from './slips.js';

/** Where more cards than this could be the one that was corrected, none is compared letter by letter. */
const MOST_COMPARED = 100;

const stem = (term: string): string => unpunctuated(acceptedAnswers(term)[0]).toLowerCase();

/** Under one clue, a term is corrected by a slip or two, or by a word such as its article. */
function isCorrectedTerm(old: Card, card: Card): boolean {
  const [one, other] = [stem(old.term), stem(card.term)];
  const holds = (whole: string, part: string): boolean => ` ${whole} `.includes(` ${part} `);
  return isWithin(one, other, one.length > 4 ? 2 : 1) || holds(one, other) || holds(other, one);
}

/** With nothing else to go by, only a slip in a longer word counts: "car" is not a corrected "cat". */
const isRetyped = (old: Card, card: Card): boolean =>
  old.term.length > 4 && isWithin(old.term, card.term, 1) && isWithin(old.clue, card.clue, 2);

/** A way to know a card again. It has the same key as the old one, and passes the test if there is one. */
interface Likeness {
  readonly key: (card: Card) => string | undefined;
  readonly oldKey?: (old: Card) => string;
  readonly test?: (old: Card, card: Card) => boolean;
}

/** Surest first. */
const LIKENESSES: readonly Likeness[] = [
  { key: ({ term, clue }) => `${term}\n${clue}` },
  { key: ({ term, clue }) => `${stem(term)}\n${clue}` },
  { key: ({ term, clue }) => `${term}\n${clue}`, oldKey: ({ term, clue }) => `${clue}\n${term}` },
  { key: ({ term }) => stem(term) },
  { key: ({ clue }) => clue || undefined, test: isCorrectedTerm },
  { key: () => '', test: isRetyped },
];

/** For each card, the id of the old one that it is, unchanged, corrected or turned round. A new card has none. */
export function keptIds(before: readonly StoredCard[], cards: readonly Card[]): (number | undefined)[] {
  const ids = cards.map((): number | undefined => undefined);
  const left = new Set(before.toReversed());
  for (const { key, oldKey = key, test } of LIKENESSES) {
    const groups = new Map<string | undefined, StoredCard[]>();
    for (const old of left) {
      const name = oldKey(old);
      if (name !== undefined && !groups.get(name)?.push(old)) groups.set(name, [old]);
    }
    if (groups.size === 0) continue;
    cards.forEach((card, at) => {
      const group = ids[at] === undefined ? groups.get(key(card)) : undefined;
      if (!group || (test && group.length > MOST_COMPARED)) return;
      const found = group.findLastIndex((old) => test?.(old, card) ?? true);
      for (const old of found < 0 ? [] : group.splice(found, 1)) {
        ids[at] = old.id;
        left.delete(old);
      }
    });
  }
  return ids;
}
