import { randomInt } from 'node:crypto';
import type { GameDefinition } from '../definition.js';
import type { GameStores } from '../store/stores.js';
import { MastermindGames } from './moves.js';
import { emojiOf } from './rules/code.js';
import { drawSetups, type Mastermind, mastermind, type Setup } from './rules/game.js';

const answer = ({ secret }: Setup): string => `${emojiOf(secret)} ${secret}`;

export const mastermindGame: GameDefinition<Mastermind, MastermindGames, { store: GameStores }> = {
  rules: mastermind,
  moves: ({ store }) => new MastermindGames(store),
  daily: { cost: ({ turns }) => turns, answer },
  puzzle: { rounds: 3, draw: ({ count }) => drawSetups(count, randomInt), answer },
};
