// What `/challenge start` asks for, checked.
import { type Caller, isTeacher } from '../../../caller.js';
import { dayAt, dayStart } from '../../../games/rules/calendar.js';
import type { Person } from '../../../games/rules/entries.js';
import type { Puzzle, PuzzleSource } from '../../../games/rules/puzzle.js';
import { Mistake } from '../../../language/mistake.js';
import { checkTeaches, type SchoolClass } from '../../classes/rules/class.js';
import { type ChallengeFormat, FORMATS, LIMITS } from './challenge.js';
import { parseDue } from './due-date.js';

/** What someone asked for in a new challenge. */
export interface Proposal {
  readonly kind: string;
  readonly source: PuzzleSource;
  /** What lets its card be edited, if the bot may post in its channel. */
  readonly replyKey: string | null;
  readonly name?: string | undefined;
  readonly rounds?: number | undefined;
  readonly minutes?: number | undefined;
  readonly opponent?: Person | undefined;
  /** A date or a weekday, as it was typed. */
  readonly due?: string | undefined;
}

/** The form of challenge that a proposal describes. Options that do not go together are refused. */
export function formatOf(
  { kind, source, minutes, opponent, due }: Proposal,
  caller: Caller,
  puzzles: readonly Puzzle[],
): ChallengeFormat {
  for (const option of Object.keys(source) as (keyof PuzzleSource)[]) {
    const games = puzzles.filter(({ sources }) => sources?.includes(option)).map(({ rules }) => rules.id);
    if (source[option] !== undefined && !games.includes(kind))
      throw new Mistake('challenge-option-for-other-game', { option, game: games[0] ?? '' });
  }
  const clash = (one: string, other: string): Mistake =>
    new Mistake('challenge-options-clash', { one, other });
  if (source.topic && source.file) throw clash('topic', 'file');
  if (opponent?.id === caller.userId) throw new Mistake('duel-with-self');
  if (due === undefined) return opponent ? 'duel' : 'race';
  if (opponent) throw clash('opponent', 'due');
  if (minutes !== undefined) throw clash('minutes', 'due');
  return 'homework';
}

/** When a challenge ends: after its minutes, or as the date on which it is due ends in the server's time zone. */
export function deadlineOf(
  { minutes, due = '' }: Pick<Proposal, 'minutes' | 'due'>,
  format: ChallengeFormat,
  at: number,
  timeZone: string,
): number {
  const usual = FORMATS[format].minutes;
  if (usual) return at + (minutes ?? usual) * 60_000;
  return dayStart(parseDue(due, dayAt(at, timeZone)) + 1, timeZone);
}

/** As many of some puzzles as were asked for, in order, or else all of them. */
export function firstOf(puzzles: readonly unknown[], rounds = puzzles.length): readonly unknown[] {
  if (rounds > LIMITS.rounds)
    throw new Mistake('challenge-file-too-long', { questions: rounds, most: LIMITS.rounds });
  if (rounds > puzzles.length) throw new Mistake('challenge-too-few', { puzzles: puzzles.length, rounds });
  return puzzles.slice(0, rounds);
}

/** Refuses homework from someone who does not teach its class or, where there is no class, is no teacher. */
export function checkMaySet(caller: Caller, schoolClass: SchoolClass | undefined): void {
  if (schoolClass) checkTeaches(schoolClass, caller);
  else if (!isTeacher(caller)) throw new Mistake('homework-for-teachers');
}
