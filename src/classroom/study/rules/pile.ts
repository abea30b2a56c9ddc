import type { Side } from '../../../games/quiz/rules/question.js';
import type { Card, StoredCard } from '../../decks/rules/cards.js';

/** Cards to study: a deck in the database, or words in memory. No read takes longer in a large one. */
export interface Pile {
  /** Stays the same from version to version. */
  readonly id: string;
  /** Changes whenever a card does. */
  readonly version: string;
  readonly name: string;
  /** Whose deck it is, as a deck says that. It is empty for built-in words. */
  readonly serverId: string;
  readonly size: number;
  /** Some cards from a position on. Positions may have gaps. */
  readonly from: (position: number, count: number) => Promise<StoredCard[]>;
  readonly withIds: (ids: readonly number[]) => Promise<StoredCard[]>;
  /** The cards that have one of some texts on a side. */
  readonly having: (side: Side, texts: readonly string[]) => Promise<Card[]>;
  readonly countUnclued: () => Promise<number>;
}

/** Cards in memory as a pile. */
export const pileOfList = (id: string, name: string, cards: readonly StoredCard[]): Pile => ({
  ...{ id, name, version: String(cards.length), serverId: '', size: cards.length },
  from: (position, count) => Promise.resolve(cards.slice(position, position + count)),
  withIds: (ids) => Promise.resolve(cards.filter((card) => ids.includes(card.id))),
  having: (side, texts) => Promise.resolve(cards.filter((card) => texts.includes(card[side]))),
  countUnclued: () => Promise.resolve(0),
});

/** The id of the pictured words of a language. Their pile's name is that language's tag. */
export const picturesId = (language: string): string => `pictures:${language}`;

/** Whether a study is of pictured words, and not of a deck. */
export const isOfPictures = ({ deckId, name }: { deckId: string; name: string }): boolean =>
  deckId === picturesId(name);
