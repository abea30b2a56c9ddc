// What a teacher learns from a challenge.
import type { Cell } from '../cell.js';
import type { Person } from '../game/entries.js';
import type { Phrase } from '../language/phrase.js';
import { PUZZLES } from './puzzles.js';
import { type Entrant, isSolved, type ChallengeStandings } from './standings.js';

/** A challenge's results, with those who were expected and have not begun. */
export interface ClassMarks extends ChallengeStandings {
  readonly missing: readonly Person[];
}

/** How often something happened. */
export interface Frequency<What> {
  readonly what: What;
  readonly times: number;
}

/** Where a class had trouble, commonest first. */
export interface Trouble {
  /** The rounds, counted from 1, with how many players finished them unsolved. */
  readonly rounds: readonly Frequency<number>[];
  readonly slips: readonly Frequency<Phrase>[];
}

function commonest<What>(all: readonly What[]): Frequency<What>[] {
  const counted = new Map<string, Frequency<What>>();
  for (const what of all) {
    const key = JSON.stringify(what);
    counted.set(key, { what, times: (counted.get(key)?.times ?? 0) + 1 });
  }
  return [...counted.values()].sort((one, other) => other.times - one.times);
}

/** The questions and slips that were commonest. */
export function troubleIn({ challenge, entrants }: ChallengeStandings): Trouble {
  const attempts = entrants
    .flatMap((entrant) => entrant.attempts)
    .sort((one, other) => one.number - other.number);
  return {
    rounds: commonest(attempts.filter(({ outcome }) => outcome === 'lost').map(({ number }) => number)),
    slips: commonest(attempts.flatMap((game) => PUZZLES[challenge.kind].slips?.(game) ?? [])),
  };
}

/** A row for each player, by name, and a column for each round: 1 if it was solved, 0 if not, and empty if not tried. */
export function gradebookOf({ challenge, entrants, missing }: ClassMarks): {
  columns: string[];
  rows: Cell[][];
} {
  const rounds = Array.from({ length: challenge.rounds }, (_, index) => index + 1);
  function mark({ attempts }: Entrant, round: number): Cell {
    const game = attempts.find(({ number }) => number === round);
    return !game || (game.outcome === 'open' && game.turns === 0) ? null : Number(isSolved(game, challenge));
  }
  const rows: [string, ...Cell[]][] = [
    ...entrants.map((entrant): [string, ...Cell[]] => [
      entrant.player.name,
      entrant.player.id,
      entrant.finished ? 'finished' : 'started',
      entrant.solved,
      entrant.guesses,
      ...rounds.map((round) => mark(entrant, round)),
    ]),
    ...missing.map(({ name, id }): [string, ...Cell[]] => [
      name,
      id,
      'missing',
      null,
      null,
      ...rounds.map(() => null),
    ]),
  ];
  return {
    columns: ['name', 'user_id', 'status', 'solved', 'guesses', ...rounds.map((round) => `q${round}`)],
    rows: rows.sort(([one], [other]) => one.localeCompare(other)),
  };
}
