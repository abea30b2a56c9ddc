import type { GameDefinition } from '../definition.js';
import { HangmanGames, type HangmanParts } from './moves.js';
import { GUESSES, type Hangman, hangman } from './rules/game.js';
import { termOf } from './rules/setup.js';

export const hangmanGame: GameDefinition<Hangman, HangmanGames, HangmanParts> = {
  rules: hangman,
  moves: (parts) => new HangmanGames(parts),
  // The score, and the number of turns, would both tell how many different letters the word has.
  daily: { cost: ({ guessesLeft }) => GUESSES - guessesLeft, answer: termOf },
  puzzle: {
    rounds: 5,
    sources: ['deck'],
    draw: ({ caller, count, source }, moves) => moves.drawSet(caller, count, source.deck),
    answer: termOf,
  },
};
