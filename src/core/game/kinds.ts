import { hangman } from '../hangman/game.js';
import { mastermind } from '../mastermind/game.js';
import type { Kind } from './game.js';

/** Every kind of game that boards and statistics cover. */
export const KINDS: readonly Kind[] = [hangman, mastermind];
