import type { Turn } from '../../rules/game.js';
import type { Hangman } from '../rules/game.js';
import { wordHeading } from './word.js';

/** What is left of a board once a later one is posted: the word so far, in ordinary type, and the lives. */
export const hangmanLine = ({ game, board }: Turn<Hangman>): string =>
  `${wordHeading(board.shown, game.setup).replace(/^#+ /, '')} ❤️\u00A0${board.guessesLeft}`;
