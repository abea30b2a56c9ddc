// How a date's dailies compare, and what can be said of them before and after the date ends.
import { GUESSES, type Hangman, hangman } from '../hangman/game.js';
import { termOf } from '../hangman/setup.js';
import { emojiOf } from '../mastermind/code.js';
import { type Mastermind, mastermind } from '../mastermind/game.js';
import { movesOf } from './entries.js';
import type { Game } from './game.js';
import type { GameKind } from './ruleset.js';
import type { Standing } from './standings.js';

/** A kind of game that has a daily. */
export interface Daily {
  readonly kind: GameKind;
  /** What a win is judged by; less is better. It must tell nothing of the secret. */
  readonly cost: (game: Game) => number;
  readonly answer: (game: Game) => string;
}

/** Every daily. */
export const DAILIES: readonly Daily[] = [
  {
    kind: hangman,
    // The score, and the number of turns, would both tell how many different letters the word has.
    cost: ({ setup, log }) =>
      GUESSES - hangman.replay(setup as Hangman['setup'], movesOf(log as Game<Hangman>['log'])).guessesLeft,
    answer: (game) => termOf((game as Game<Hangman>).setup),
  },
  {
    kind: mastermind,
    cost: ({ turns }) => turns,
    answer(game) {
      const { secret } = (game as Game<Mastermind>).setup;
      return `${emojiOf(secret)} ${secret}`;
    },
  },
];

/** What came of one daily on a date that is over. */
export interface DailyResult {
  readonly kind: GameKind;
  readonly answer: string;
  readonly played: number;
  readonly solved: number;
  /** Those who solved it with no hint. */
  readonly winners: readonly Standing[];
}

/** The dailies that were played on a date. */
export interface DailyReport {
  readonly channelId: string;
  readonly day: number;
  readonly results: readonly DailyResult[];
}

/** Ranks the wins among one date's games of one kind. Equals share a rank, and stand in the order that they finished. */
export function dailyStandings(games: readonly Game[]): Standing[] {
  const wins = DAILIES.flatMap(({ kind, cost }) =>
    games
      .filter((game) => game.kind === kind.id && game.outcome === 'won' && game.ranked)
      .map((game) => ({ ...game, value: cost(game) })),
  ).sort((one, other) => one.value - other.value || Number(one.endedAt) - Number(other.endedAt));
  return wins.map(({ owner, value }, index) => ({
    position: index + 1,
    rank: wins.findIndex((win) => win.value === value) + 1,
    userId: owner.id,
    name: owner.name,
    value,
    turns: 0,
  }));
}

/** What came of each daily that was played, from the games of one date. */
export const dailyResults = (all: readonly Game[]): DailyResult[] =>
  DAILIES.flatMap(({ kind, answer }) => {
    const games = all.filter((game) => game.kind === kind.id);
    if (!games[0]) return [];
    const solved = games.filter(({ outcome }) => outcome === 'won').length;
    return { kind, answer: answer(games[0]), played: games.length, solved, winners: dailyStandings(games) };
  });
