// How a date's dailies compare, and what can be said of them before and after the date ends.
import { movesOf } from './entries.js';
import type { Game } from './game.js';
import type { Champions } from './league.js';
import type { GameKind, GameTypes, Ruleset } from './ruleset.js';
import type { Standing } from './standings.js';

/** A kind of game that has a daily. */
export interface Daily<T extends GameTypes = GameTypes> {
  readonly rules: Ruleset<T>;
  /** What a win is judged by; less is better. It must tell nothing of the secret. */
  readonly cost: (board: T['board']) => number;
  readonly answer: (setup: T['setup']) => string;
}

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
  readonly serverStreak: number;
  /** Who won the week, if the date was its last. */
  readonly champions: Champions | undefined;
  /** The ids of those who asked to be mentioned. */
  readonly mentioned: readonly string[];
}

/** Ranks the wins among one date's games of one kind. Equals share a rank, and stand in the order that they finished. */
export function dailyStandings({ rules, cost }: Daily, games: readonly Game[]): Standing[] {
  const wins = games
    .filter((game) => game.kind === rules.id && game.outcome === 'won' && game.ranked)
    .map((game) => ({ ...game, value: cost(rules.replay(game.setup, movesOf(game.log))) }))
    .sort((one, other) => one.value - other.value || Number(one.endedAt) - Number(other.endedAt));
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
export const dailyResults = (dailies: readonly Daily[], all: readonly Game[]): DailyResult[] =>
  dailies.flatMap((daily) => {
    const games = all.filter((game) => game.kind === daily.rules.id);
    if (!games[0]) return [];
    const solved = games.filter(({ outcome }) => outcome === 'won').length;
    const winners = dailyStandings(daily, games);
    return { kind: daily.rules, answer: daily.answer(games[0].setup), played: games.length, solved, winners };
  });
