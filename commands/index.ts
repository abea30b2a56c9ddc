import { challenge } from './challenge.js';
import type { Command } from './command.js';
import { deck } from './deck.js';
import { hangman } from './hangman.js';
import { helpFor } from './help.js';
import { leaderboard } from './leaderboard.js';
import { mastermind } from './mastermind.js';
import { match } from './match.js';
import { privacy } from './privacy.js';
import { quadratic } from './quadratic.js';
import { settings } from './settings.js';
import { stats } from './stats.js';

const explained: Command[] = [
  mastermind,
  hangman,
  challenge,
  deck,
  match,
  quadratic,
  leaderboard,
  stats,
  settings,
  privacy,
];

/** Every slash command, in the order in which `/help` lists them. */
export const commands: readonly Command[] = [...explained, helpFor(explained)];
