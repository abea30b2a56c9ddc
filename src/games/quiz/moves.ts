import type { Caller } from '../../caller.js';
import type { Decks } from '../../classroom/decks/play/decks.js';
import type { DeckStores } from '../../classroom/decks/store/stores.js';
import { Mistake } from '../../language/mistake.js';
import { Games } from '../play/games.js';
import { movesOf } from '../rules/entries.js';
import type { Turn } from '../rules/game.js';
import type { GameStores } from '../store/stores.js';
import { type Quiz, quiz } from './rules/game.js';
import { comparable, mark } from './rules/marking.js';
import { type Question, questionOf, spellingsOf } from './rules/question.js';

/** Some cards have no clue, or the clue of another, so more are drawn than are needed. */
const DRAWN_FOR_EACH = 10;

/** What the quiz's moves are made from. */
export interface QuizParts {
  readonly store: GameStores & DeckStores;
  readonly decks: Decks;
}

/** Draws a quiz's questions, and marks their answers. */
export class QuizGames extends Games<Quiz> {
  constructor(private readonly parts: QuizParts) {
    super(quiz, parts.store);
  }

  /** Up to `count` questions with different clues, from the deck of some name or else the server's usual one. */
  async drawSet(caller: Caller, count: number, named?: string): Promise<Question[]> {
    const { decks, store } = this.parts;
    const deck = await (named === undefined
      ? decks.usualForChallenge(caller)
      : decks.playableTogether(caller, named));
    if (!deck) throw new Mistake('quiz-needs-deck');
    const most = DRAWN_FOR_EACH * count;
    const drawn = [...(await store.cards.atRandom(deck, most)), ...(await store.cards.clued(deck.id, most))];
    const questions = new Map<string, Question>();
    for (const card of drawn) {
      const key = comparable(card.clue);
      if (questions.size === count || card.clue === '' || questions.has(key)) continue;
      const alike = await store.cards.having(deck.id, 'clue', spellingsOf(card.clue));
      questions.set(key, questionOf(card, 'term', alike));
    }
    if (questions.size === 0) throw new Mistake('quiz-no-clues', { name: deck.name });
    return [...questions.values()];
  }

  /** Marks an answer. An empty one is free, and so is the same one again. */
  answer(caller: Caller, id: string, text: string): Promise<Turn<Quiz>> {
    return this.move(caller, { id }, ({ setup, log }) => {
      const answer = text.trim();
      if (answer === '') throw new Mistake('question-empty');
      const isRepeat = movesOf(log).some(({ move }) => comparable(move.answer) === comparable(answer));
      return isRepeat ? undefined : { answer, verdict: mark(answer, setup.accepted).verdict };
    });
  }
}
