import { randomInt } from 'node:crypto';
import type { Caller } from '../../caller.js';
import type { Decks } from '../../classroom/decks/play/decks.js';
import { type Deck, keyOf } from '../../classroom/decks/rules/deck.js';
import { isPersonal } from '../../classroom/decks/rules/owners.js';
import type { CardStore } from '../../classroom/decks/store/cards.js';
import type { DeckStores } from '../../classroom/decks/store/stores.js';
import { Mistake } from '../../language/mistake.js';
import { fold, tidy } from '../../language/spelling.js';
import type { Target, EmptySlot } from '../play/choice.js';
import { Games } from '../play/games.js';
import type { Game, Turn } from '../rules/game.js';
import { isHosted, isShared, MODES } from '../rules/modes.js';
import { checkMayGuess, checkMayHint } from '../rules/permissions.js';
import type { GameStores } from '../store/stores.js';
import { Dealer, drawOfLength, drawSeveral, type CardSource, cardsOfDeck, cardsOfFile } from './dealer.js';
import { checkPace, drawHint, type Hangman, hangman, isRepeat } from './rules/game.js';
import { parseGuess } from './rules/guess.js';
import { alphabetIn, type Setup } from './rules/setup.js';
import { drawSetup, drawSetups, type Lexicon, type WordList, type WordOptions } from './rules/word-list.js';

/** What Hangman is played with. */
export interface HangmanParts {
  readonly store: GameStores & DeckStores;
  readonly lexicon: Lexicon;
  readonly decks: Decks;
}

/** Hangman's own moves. */
export class HangmanGames extends Games<Hangman> {
  readonly #dealer: Dealer;
  /** The cards of the bot's words file, if it has one. */
  readonly #file: CardSource | undefined;
  readonly lexicon: Lexicon;
  private readonly decks: Decks;
  private readonly cards: CardStore;

  constructor({ store, lexicon, decks }: HangmanParts) {
    super(hangman, store);
    this.lexicon = lexicon;
    this.decks = decks;
    this.cards = store.cards;
    this.#dealer = new Dealer(store);
    this.#file = 'cards' in lexicon.list ? cardsOfFile(lexicon.list) : undefined;
  }

  /** Resumes the open game that a target means, or else starts one. */
  async start(caller: Caller, target: Target, options: WordOptions = {}): Promise<Turn<Hangman>> {
    return this.record(caller, await this.aimed(caller, target, options), {
      draw: await this.drawer(caller, target, options),
    });
  }

  /** Plays a letter or a word; a repeat is only a visit. With no game open it starts one, and is not played. */
  async guess(
    caller: Caller,
    text: string,
    target: Target,
    options: WordOptions = {},
  ): Promise<Turn<Hangman>> {
    return this.move(
      caller,
      await this.aimed(caller, target, options),
      (game) => {
        checkMayGuess(hangman, game, caller);
        const board = this.boardOf(game);
        const guess = parseGuess(text, game.setup);
        if (isRepeat(game.setup, board, guess)) return undefined;
        checkPace(board, caller);
        return guess;
      },
      {
        guess: text,
        isKey: ({ setup }) => [...alphabetIn(setup).letters].includes(fold(tidy(text), alphabetIn(setup))),
        suits: (game) => this.suits(game, options),
        draw: await this.drawer(caller, target, options),
      },
    );
  }

  hint(caller: Caller, id: string): Promise<Turn<Hangman>> {
    return this.move(caller, { id }, (game) => {
      checkMayGuess(hangman, game, caller);
      checkMayHint(game);
      return drawHint(this.boardOf(game), randomInt);
    });
  }

  /** Up to `count` different secrets, from a deck or else from the server's usual words. Nobody's deal moves on. */
  async drawSet(caller: Caller, count: number, name?: string): Promise<Setup[]> {
    const chosen = name === undefined ? undefined : await this.decks.playableTogether(caller, name);
    const words = await this.wordsFor(caller, chosen ?? (await this.decks.usualForChallenge(caller)));
    if ('graded' in words) return drawSetups(words, count, randomInt);
    const setups = await drawSeveral(words, count);
    return chosen ? setups.map((setup) => ({ ...setup, deck: chosen.name })) : setups;
  }

  /** Whether some options could have drawn a game's word. A deck has no difficulties, so takes any. */
  private suits(game: Game<Hangman>, { deck, difficulty, length }: WordOptions): boolean {
    const { mode, setup } = game;
    if (isHosted(mode) && difficulty) return false;
    return (
      (deck === undefined || keyOf(deck) === keyOf(setup.deck ?? '')) &&
      (difficulty === undefined || difficulty === (setup.difficulty ?? difficulty)) &&
      (length === undefined || length === this.boardOf(game).length)
    );
  }

  /** Naming a deck of one's own asks for a private board, since even another game's would show that name. */
  private async aimed(caller: Caller, target: Target, { deck }: WordOptions): Promise<Target> {
    const isOwn =
      deck !== undefined &&
      !MODES[target.mode ?? 'solo'].dated &&
      isPersonal(await this.decks.named(caller, deck));
    return isOwn ? { ...target, private: true } : target;
  }

  /** A deck comes first, then the words file, and then the built-in words of the caller's language. */
  private async wordsFor(caller: Caller, deck: Deck | undefined): Promise<WordList | CardSource> {
    if (deck) return cardsOfDeck(this.cards, deck);
    if (this.#file) return this.#file;
    const { serverId, language = 'en' } = caller;
    const prefersEnglish =
      language !== 'en' && serverId !== null && (await this.store.servers.settings(serverId)).englishWords;
    return this.lexicon.listIn(prefersEnglish ? 'en' : language);
  }

  /** How to draw the word, should a game start. Options that make no sense are refused even if none does. */
  private async drawer(
    caller: Caller,
    { mode = 'solo' }: Target,
    options: WordOptions,
  ): Promise<(place: EmptySlot) => Promise<Setup>> {
    const { difficulty = 'normal', length, deck: name } = options;
    if (MODES[mode].dated && name !== undefined) throw new Mistake('hangman-daily-has-no-deck');
    if (MODES[mode].dated && (length !== undefined || difficulty !== 'normal'))
      throw new Mistake('hangman-daily-is-fixed');
    const chosen =
      name === undefined
        ? undefined
        : await this.decks[isShared(mode) ? 'playableTogether' : 'playable'](caller, name);

    return async (place) => {
      if (isHosted(mode)) throw new Mistake('host-round-over');
      const words = await this.wordsFor(
        caller,
        chosen ?? (await this.decks.usualForGame(caller, MODES[mode].dated)),
      );
      if ('graded' in words) return drawSetup(words, options, randomInt);
      const setup = await (length === undefined
        ? this.#dealer.draw(caller, words, place)
        : drawOfLength(words, length));
      return chosen ? { ...setup, deck: chosen.name, ...(isPersonal(chosen) && { personal: true }) } : setup;
    };
  }
}
