// What a teacher learns from a challenge.
import type { Cell } from '../../../files/cell.js';
import type { Person } from '../../../games/rules/entries.js';
import type { Phrase } from '../../../language/phrase.js';
import { type Challenge, FORMATS } from './challenge.js';
import type { ChallengeStandings, Entrant } from './standings.js';

/** How one round of a challenge went for one player. One that did not end in time was `begun` if they made a move in it. */
export interface Mark {
  readonly round: number;
  readonly state: 'won' | 'lost' | 'begun' | 'opened';
  readonly slips: readonly string[];
}

/** A player with a mark for each round that they have reached. */
export interface MarkedEntrant extends Entrant {
  readonly marks: readonly Mark[];
}

/** A challenge's results, with those who were expected and have not begun. */
export interface ClassMarks extends ChallengeStandings {
  readonly entrants: readonly MarkedEntrant[];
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
  const counted = new Map<What, number>();
  for (const what of all) counted.set(what, (counted.get(what) ?? 0) + 1);
  return [...counted].map(([what, times]) => ({ what, times })).sort((one, other) => other.times - one.times);
}

/** The questions and slips that were commonest. */
export function troubleIn({ challenge, entrants }: ClassMarks): Trouble {
  const { slipName } = challenge.puzzle;
  const marks = entrants.flatMap(({ marks }) => marks).sort((one, other) => one.round - other.round);
  const slips = commonest(marks.flatMap(({ slips }) => slips));
  return {
    rounds: commonest(marks.filter(({ state }) => state === 'lost').map(({ round }) => round)),
    slips: slipName ? slips.map(({ what, times }) => ({ what: slipName(what), times })) : [],
  };
}

/** What each round is called, in a game that names them. A teacher may be racing too, so an open race has only its questions. */
export function roundNames({ puzzle, puzzles, format, closed }: Challenge): string[] {
  const name = closed || !FORMATS[format].hasWinner ? puzzle.name : puzzle.name && puzzle.question;
  return name ? puzzles.map(name) : [];
}

/** A row for each player, by name, and a column for each round: 1 if it was solved, 0 if not, and empty if not tried. */
export function gradebookOf({ challenge, entrants, missing }: ClassMarks): {
  columns: string[];
  rows: Cell[][];
} {
  const rounds = Array.from({ length: challenge.rounds }, (_, index) => index + 1);
  const names = roundNames(challenge);
  const heading = (round: number): string => [`q${round}`, names[round - 1]].filter(Boolean).join(' ');
  function mark({ marks }: MarkedEntrant, round: number): Cell {
    const state = marks.find((each) => each.round === round)?.state ?? 'opened';
    return state === 'opened' ? null : Number(state === 'won');
  }
  const rows: [string, ...Cell[]][] = [
    ...entrants.map((entrant): [string, ...Cell[]] => [
      entrant.player.name,
      entrant.player.id,
      entrant.finishedAt ? 'finished' : 'started',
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
    columns: ['name', 'user_id', 'status', 'solved', 'guesses', ...rounds.map(heading)],
    rows: rows.sort(([one], [other]) => one.localeCompare(other)),
  };
}
