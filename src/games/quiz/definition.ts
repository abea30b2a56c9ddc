import type { GameDefinition } from '../definition.js';
import { QuizGames, type QuizParts } from './moves.js';
import { type Quiz, quiz } from './rules/game.js';
import { feedback, slipName } from './views/board.js';

/** A deck's cards as typed questions, which are played only in challenges. */
export const quizGame: GameDefinition<Quiz, QuizGames, QuizParts> = {
  rules: quiz,
  moves: (parts) => new QuizGames(parts),
  puzzle: {
    rounds: 5,
    sources: ['deck'],
    draw: ({ caller, count, source }, moves) => moves.drawSet(caller, count, source.deck),
    question: ({ prompt }) => prompt,
    answer: ({ answer }) => answer,
    name: ({ answer }) => answer,
    feedback,
    slipName,
  },
};
