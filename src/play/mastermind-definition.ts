import { randomInt } from 'node:crypto';
import { emojiOf } from '../core/mastermind/code.js';
import { drawSetups, type Mastermind, mastermind, type Setup } from '../core/mastermind/game.js';
import type { Store } from '../store/store.js';
import type { GameDefinition } from './definition.js';
import { MastermindGames } from './mastermind.js';

const answer = ({ secret }: Setup): string => `${emojiOf(secret)} ${secret}`;

export const mastermindGame: GameDefinition<Mastermind, MastermindGames, { store: Store }> = {
  rules: mastermind,
  moves: ({ store }) => new MastermindGames(store),
  daily: { cost: ({ turns }) => turns, answer },
  puzzle: { rounds: 3, draw: ({ count }) => drawSetups(count, randomInt), answer },
};
