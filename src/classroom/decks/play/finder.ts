import { type Caller, isTeacher } from '../../../caller.js';
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import { type Bar, type Deck, keyOf } from '../rules/deck.js';
import { isHidden, isPersonal, mayChange, ownersFor } from '../rules/owners.js';
import type { DeckStores } from '../store/stores.js';

/** The names of the decks in the races and duels that someone has yet to finish. Undefined stands for the usual deck. */
export type Racing = (caller: Caller) => Promise<readonly (string | undefined)[]>;

/** Finds the decks that someone has before them: their server's and their own. Every way to a card goes through here. */
export class DeckFinder {
  constructor(
    protected readonly store: DeckStores,
    private readonly racing: Racing,
  ) {}

  /** The decks whose names hold some text, the server's first. Hidden ones are among them: a name is no secret. */
  async like(caller: Caller, text: string): Promise<Deck[]> {
    const decks = await Promise.all(ownersFor(caller).map((owner) => this.store.decks.all(owner)));
    return decks.flat().filter(({ name }) => keyOf(name).includes(keyOf(text)));
  }

  /** The deck for the rounds that name none, if there is one. */
  async usual({ serverId }: Caller): Promise<Deck | undefined> {
    return serverId === null ? undefined : this.store.decks.usual(serverId);
  }

  /** The server's deck that a challenge names, or else its usual one, if that is still there. */
  async ofChallenge(serverId: string, name: string | undefined): Promise<Deck | undefined> {
    return name === undefined ? this.store.decks.usual(serverId) : this.store.decks.named(serverId, name);
  }

  /** The usual deck for a game, unless it is hidden or the caller is racing it. A daily is for all, so no racer decides that. */
  async usualForGame(caller: Caller, isDaily = false): Promise<Deck | undefined> {
    const deck = await this.usual(caller);
    return !deck || isHidden(deck, caller.at) || (!isDaily && (await this.barTo(caller, deck)))
      ? undefined
      : deck;
  }

  /** The same for a challenge, in which a teacher may use a hidden deck. */
  async usualForChallenge(caller: Caller): Promise<Deck | undefined> {
    const deck = await this.usual(caller);
    return !deck || (await this.barTo(caller, deck)) ? undefined : deck;
  }

  /** The deck of this name: the server's, or else the caller's own. Their own comes first if the server's is hidden. */
  async named(caller: Caller, name: string): Promise<Deck> {
    const decks = await this.allNamed(caller, name);
    return decks.find((deck) => isTeacher(caller) || !isHidden(deck, caller.at)) ?? decks[0];
  }

  /** What keeps the caller from a deck now, if anything does. A race does so even for a teacher who is in it. */
  async barTo(caller: Caller, deck: Deck): Promise<Bar | undefined> {
    return (await this.bars(caller, [deck]))[0];
  }

  /** The deck of this name that the caller may study or play now: the server's, or else their own. Any other is refused. */
  async playable(caller: Caller, name: string): Promise<Deck> {
    return this.unbarred(caller, await this.named(caller, name));
  }

  /** The same for a round or a challenge. A personal deck is refused: no teacher or filter has seen what it says. */
  async playableTogether(caller: Caller, name: string): Promise<Deck> {
    const [deck] = await this.allNamed(caller, name);
    if (isPersonal(deck)) throw new Mistake('deck-only-yours', { name: deck.name });
    return this.unbarred(caller, deck);
  }

  /** The decks that the caller may study or play now, and whose names hold some text. No two have one name. */
  async allPlayable(caller: Caller, text = ''): Promise<Deck[]> {
    const decks = await this.like(caller, text);
    const bars = await this.bars(caller, decks);
    const isShadowed = ({ name }: Deck, at: number): boolean =>
      decks
        .slice(0, at)
        .some((other, place) => bars[place] !== 'hidden' && keyOf(other.name) === keyOf(name));
    return decks.filter((deck, at) => !bars[at] && !(isPersonal(deck) && isShadowed(deck, at)));
  }

  /** The deck of this name that the caller may change: the server's if they teach there, or else their own. */
  async changeable(caller: Caller, name: string): Promise<Deck> {
    const deck = (await this.allNamed(caller, name)).find((each) => mayChange(caller, each));
    if (!deck) throw new Mistake('deck-for-managers');
    return deck;
  }

  /** The same by its lasting id, as a button names it. */
  async changeableById(caller: Caller, lastingId: string): Promise<Deck> {
    const deck = (await this.like(caller, '')).find((each) => each.lastingId === lastingId);
    if (!deck) throw new Mistake('deck-gone');
    if (!mayChange(caller, deck)) throw new Mistake('deck-for-managers');
    return deck;
  }

  /** Gives a deck back, or refuses it if something keeps the caller from it. */
  async unbarred(caller: Caller, deck: Deck): Promise<Deck> {
    const bar = await this.barTo(caller, deck);
    if (bar)
      throw new Mistake(bar === 'hidden' ? 'deck-barred-hidden' : 'deck-barred-racing', { name: deck.name });
    return deck;
  }

  private async allNamed(caller: Caller, name: string): Promise<[Deck, ...Deck[]]> {
    const found = await Promise.all(ownersFor(caller).map((owner) => this.store.decks.named(owner, name)));
    const [first, ...rest] = found.filter((deck) => deck !== undefined);
    if (!first) throw new Mistake('deck-unknown', { name: clip(name, 40) });
    return [first, ...rest];
  }

  private async bars(caller: Caller, decks: readonly Deck[]): Promise<(Bar | undefined)[]> {
    const names = decks.every(isPersonal) ? [] : await this.racing(caller);
    const usual = names.includes(undefined) ? await this.usual(caller) : undefined;
    const raced = names.map((name) => keyOf(name ?? usual?.name ?? ''));
    return decks.map((deck) => {
      if (isHidden(deck, caller.at) && !isTeacher(caller)) return 'hidden';
      return !isPersonal(deck) && raced.includes(keyOf(deck.name)) ? 'racing' : undefined;
    });
  }
}
