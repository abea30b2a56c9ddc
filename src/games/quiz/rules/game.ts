import type { Played } from '../../rules/entries.js';
import type { Board, Ruleset } from '../../rules/ruleset.js';
import { mark, type Verdict } from './marking.js';
import type { Question } from './question.js';

/** How many answers to a question are marked. */
export const TRIES = 2;

/** An answer as it was typed, with its verdict. That is stored, so a change to the marking never marks it anew. */
export interface Move {
  readonly answer: string;
  readonly verdict: Verdict;
}

export interface QuizBoard extends Board {
  readonly misses: readonly Move[];
}

export interface Quiz {
  readonly setup: Question;
  readonly move: Move;
  readonly board: QuizBoard;
}

function replay(_question: Question, moves: readonly Played<Move>[]): QuizBoard {
  const misses = moves.map(({ move }) => move).filter(({ verdict }) => verdict !== 'right');
  return {
    outcome: misses.length < moves.length ? 'won' : moves.length < TRIES ? 'open' : 'lost',
    turns: moves.length,
    score: 0,
    slips: misses.map(({ verdict }) => verdict),
    unranked: undefined,
    misses,
  };
}

export const quiz: Ruleset<Quiz> = {
  id: 'quiz',
  title: 'quiz-title',
  startWith: '/challenge start game:quiz',
  measures: ['wins'],
  fewestTurns: true,
  modes: [],
  replay,
  givesAway: ({ accepted }, guess) => mark(guess, accepted).verdict !== 'wrong',
};
