import { crc32 } from 'node:zlib';
import type { Caller } from '../../../caller.js';
import { Mistake } from '../../../language/mistake.js';
import type { Decks } from '../../decks/play/decks.js';
import type { Deck } from '../../decks/rules/deck.js';
import type { CardStore } from '../../decks/store/cards.js';
import { isOfPictures, picturesId, type Pile, pileOfList } from '../rules/pile.js';
import type { Study } from '../rules/study.js';

/** The built-in words that have an emoji. */
export interface Pictures {
  readonly languages: readonly string[];
  readonly wordsOf: (language: string) => readonly { readonly term: string; readonly picture: string }[];
}

/** Finds the cards that someone may study. */
export class Piles {
  readonly #pictured = new Map<string, Pile>();

  constructor(
    private readonly cards: CardStore,
    private readonly decks: Decks,
    readonly pictures: Pictures,
  ) {}

  /** The decks that the caller may study here and now. */
  all(caller: Caller): Promise<Deck[]> {
    return this.decks.allPlayable(caller);
  }

  async named(caller: Caller, name: string): Promise<Pile> {
    return this.pileOf(await this.decks.playable(caller, name));
  }

  /** The pictured words of a language. A card's id comes from its picture, so it outlives a change to the list. */
  pictured(language: string): Pile {
    if (!this.pictures.languages.includes(language)) throw new Mistake('study-gone');
    const pile =
      this.#pictured.get(language) ??
      pileOfList(
        picturesId(language),
        language,
        this.pictures.wordsOf(language).map(({ term, picture }, position) => ({
          id: crc32(picture) >>> 1,
          position,
          term,
          clue: picture,
        })),
      );
    this.#pictured.set(language, pile);
    return pile;
  }

  /** A study's cards as they now stand. A deck can be hidden or removed at any time, so each step asks again. */
  async of(caller: Caller, study: Study): Promise<Pile> {
    if (isOfPictures(study)) return this.pictured(study.name);
    const isOwn = study.serverId !== caller.serverId;
    const pile = await this.named(isOwn ? { ...caller, serverId: null } : caller, study.name);
    if (pile.id !== study.deckId) throw new Mistake('study-gone');
    return pile;
  }

  private pileOf({ id, lastingId, lastEdit, name, serverId, size }: Deck): Pile {
    return {
      ...{ id: lastingId, version: `${id}:${lastEdit ?? ''}`, name, serverId, size },
      from: (position, count) => this.cards.from(id, position, count),
      withIds: (ids) => this.cards.withIds(id, ids),
      having: (side, texts) => this.cards.having(id, side, texts),
      countUnclued: () => this.cards.countUnclued(id),
    };
  }
}
