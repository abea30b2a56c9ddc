import { hangman } from '../hangman/game.js';
import { mastermind } from '../mastermind/game.js';
import type { GameKind } from './ruleset.js';

/** Every kind of game that leaderboards and statistics cover. */
export const KINDS: readonly GameKind[] = [hangman, mastermind];
