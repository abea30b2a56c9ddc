import { kindsOf } from '../src/games/definition.js';
import { challengeFor } from './challenge.js';
import { schoolClass } from './class.js';
import type { Command } from './command.js';
import { daily } from './daily.js';
import { deck } from './deck.js';
import { hangman } from './hangman.js';
import { helpFor } from './help.js';
import { leaderboardFor } from './leaderboard.js';
import { mastermind } from './mastermind.js';
import { match } from './match.js';
import { privacy } from './privacy.js';
import { quadratic } from './quadratic.js';
import { quiz } from './quiz.js';
import { settings } from './settings.js';
import { stats } from './stats.js';
import { study } from './study.js';

/** The commands of the games. Dailies, challenges, leaderboards, statistics and help all learn of a game from here. */
const gameCommands = [mastermind, hangman, quiz];

/** Every kind of game, with its board. */
export const played = [...gameCommands, quadratic].map(({ game }) => game);

/** Every kind of game. */
export const games = played.map(({ definition }) => definition);

const explained: Command[] = [
  ...gameCommands,
  daily,
  challengeFor(played),
  schoolClass,
  deck,
  study,
  match,
  quadratic,
  leaderboardFor(kindsOf(games)),
  stats,
  settings,
  privacy,
];

/** Every slash command, in the order in which `/help` lists them. */
export const commands: readonly Command[] = [...explained, helpFor(explained)];
