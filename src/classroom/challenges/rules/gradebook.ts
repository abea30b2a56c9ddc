import type { Cell } from '../../../files/cell.js';
import { type Challenge, forPupil, isOver } from './challenge.js';
import type { ClassMarks, MarkedEntrant } from './marking.js';
import { isRunningRace, puzzleName } from './names.js';

/** 1 for a round that was solved, 0 for one that was not, and empty for one that is untried or still in play. */
function markIn(challenge: Challenge, { player, marks }: MarkedEntrant, round: number, at: Date): Cell {
  const state = marks.find((each) => each.round === round)?.state;
  // Rounds are played in order, so one that is not there before a later one was deleted.
  if (!state) return marks.some((each) => each.round > round) ? 0 : null;
  if (state === 'opened' || (state === 'begun' && !isOver(forPupil(challenge, player.id), at))) return null;
  return Number(state === 'won');
}

/**
 * A row for each player, by name, and a column for each round. Its heading names the round's puzzle, but not while a
 * teacher could still race for it. Where each pupil has their own, those follow in columns of their own.
 */
export function gradebookOf(
  { challenge, entrants, missing }: ClassMarks,
  at: Date,
): { columns: string[]; rows: Cell[][] } {
  const rounds = Array.from({ length: challenge.rounds }, (_, index) => index + 1);
  const named = isRunningRace(challenge) ? [] : challenge.puzzles;
  const own = challenge.puzzles.length === 0 ? rounds : [];
  const columns = [
    ...['name', 'user_id', 'status', 'solved', 'guesses'],
    ...rounds.map((round) =>
      named.length > 0 ? `q${round}: ${puzzleName(challenge, named[round - 1])}` : `q${round}`,
    ),
    ...own.map((round) => `q${round}_question`),
  ];
  const rows: [string, ...Cell[]][] = [
    ...entrants.map((entrant): [string, ...Cell[]] => [
      entrant.player.name,
      ...[entrant.player.id, entrant.finishedAt ? 'finished' : 'started', entrant.solved, entrant.guesses],
      ...rounds.map((round) => markIn(challenge, entrant, round, at)),
      ...own.map((round) =>
        entrant.puzzles.has(round) ? puzzleName(challenge, entrant.puzzles.get(round)) : null,
      ),
    ]),
    ...missing.map(({ name, id }): [string, ...Cell[]] => [
      name,
      id,
      'missing',
      ...columns.slice(3).map(() => null),
    ]),
  ];
  const deleted = Array.from({ length: challenge.deletedPupils }, () => [
    null,
    null,
    'deleted',
    ...columns.slice(3).map(() => null),
  ]);
  return { columns, rows: [...rows.sort(([one], [other]) => one.localeCompare(other)), ...deleted] };
}
