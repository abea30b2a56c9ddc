import { hangman } from '../hangman/game.js';
import { mastermind } from '../mastermind/game.js';
import type { GameKind } from './ruleset.js';

/** The games that anyone can start with one press. */
export const GAMES: readonly GameKind[] = [hangman, mastermind];

/** Races and duels, as leaderboards and statistics count them. */
export const CONTESTS: GameKind = {
  id: 'challenge',
  title: 'challenge-title',
  startWith: '/challenge start',
  measures: ['wins'],
  fewestTurns: false,
};

/** Every kind of game that leaderboards and statistics cover. */
export const KINDS: readonly GameKind[] = [...GAMES, CONTESTS];
