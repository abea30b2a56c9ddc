// A class's record for a term, and the sums that its report makes.
import type { Cell } from '../../../files/cell.js';
import type { Person } from '../../../games/rules/entries.js';
import { dateIn } from '../../../games/rules/terms.js';
import type { Phrase } from '../../../language/phrase.js';
import type { Say } from '../../../language/say.js';
import { type Challenge, forPupil, isOver } from '../../challenges/rules/challenge.js';
import { commonest, type Frequency } from '../../challenges/rules/marking.js';

/** What one pupil has done in one homework. */
export interface Effort {
  readonly solved: number;
  readonly finished: boolean;
}

/** A mark counts once the pupil has finished, or their time is up. If they had not begun by then, it is missing, and counts as 0. */
export interface HomeworkMark {
  readonly state: 'marked' | 'missing' | 'open';
  readonly solved: number;
}

/** So many questions solved, out of so many that count. */
export interface Score {
  readonly solved: number;
  readonly questions: number;
}

/** A pupil with a mark for each homework, and the slips that they made. */
export interface PupilRecord {
  readonly pupil: Person;
  readonly marks: readonly HomeworkMark[];
  readonly slips: readonly Frequency<Phrase>[];
}

/** Pupils by homework, for one term. The homework is in the order in which it was set. */
export interface TermRecord {
  readonly homework: readonly Challenge[];
  readonly pupils: readonly PupilRecord[];
  readonly timeZone: string;
}

/** A pupil's mark in one homework, at some time. */
export function markOf(
  homework: Challenge,
  pupilId: string,
  effort: Effort | undefined,
  at: Date,
): HomeworkMark {
  if (!effort?.finished && !isOver(forPupil(homework, pupilId), at)) return { state: 'open', solved: 0 };
  return effort ? { state: 'marked', solved: effort.solved } : { state: 'missing', solved: 0 };
}

const total = (scores: readonly Score[]): Score => ({
  solved: scores.reduce((sum, { solved }) => sum + solved, 0),
  questions: scores.reduce((sum, { questions }) => sum + questions, 0),
});

const scoreOf = ({ rounds }: Challenge, mark: HomeworkMark | undefined): Score => ({
  solved: mark?.solved ?? 0,
  questions: mark && mark.state !== 'open' ? rounds : 0,
});

/** A score as a whole percentage, unless nothing counts yet. */
export const percentOf = ({ solved, questions }: Score): number | undefined =>
  questions > 0 ? Math.round((100 * solved) / questions) : undefined;

/** A pupil's score, in all the homework or in that which passes a test. */
export const pupilScore = (
  { homework }: TermRecord,
  { marks }: PupilRecord,
  counts?: (each: Challenge) => boolean,
): Score =>
  total(homework.flatMap((each, index) => ((counts?.(each) ?? true) ? scoreOf(each, marks[index]) : [])));

/** The class's score in one homework. A pupil whose marks were deleted counts as 0, so a deletion never improves it. */
export const homeworkScore = ({ pupils }: TermRecord, homework: Challenge, index: number): Score =>
  total([
    ...pupils.map(({ marks }) => scoreOf(homework, marks[index])),
    { solved: 0, questions: homework.deletedPupils * homework.rounds },
  ]);

/** The class's score in the whole term. */
export const classScore = (record: TermRecord): Score =>
  total(record.homework.map((homework, index) => homeworkScore(record, homework, index)));

/** The slips that were commonest in the whole class. */
export const classSlips = ({ pupils }: TermRecord): Frequency<Phrase>[] =>
  commonest(
    pupils.flatMap(({ slips }) => slips),
    ({ code }) => code,
  );

/** The homework that a pupil is missing. */
export const missingOf = ({ homework }: TermRecord, { marks }: PupilRecord): Challenge[] =>
  homework.filter((_, index) => marks[index]?.state === 'missing');

/** The date on which a homework is due. */
export const dueDate = ({ timeZone }: TermRecord, { deadline }: Challenge): string =>
  dateIn(timeZone, deadline - 1);

/** What a homework is called: its name, or else its date. */
export const homeworkName = (record: TermRecord, homework: Challenge): string =>
  homework.name || dueDate(record, homework);

/** A row for each pupil, and a column for each homework: how many they solved, "missing", or empty while it is open. */
export function sheetOf(say: Say, record: TermRecord): { columns: string[]; rows: Cell[][] } {
  const headings = record.homework.map((each) =>
    `${each.name} (due ${dueDate(record, each)}, out of ${each.rounds})`.trim(),
  );
  return {
    columns: ['name', 'user_id', 'percent', 'solved', 'questions', 'missing', 'commonest_slip', ...headings],
    rows: record.pupils.map((each) => {
      const score = pupilScore(record, each);
      return [
        ...[each.pupil.name, each.pupil.id, percentOf(score) ?? null, score.solved, score.questions],
        ...[missingOf(record, each).length, each.slips[0] ? say(each.slips[0].what) : null],
        ...each.marks.map(({ state, solved }) => ({ marked: solved, missing: 'missing', open: null })[state]),
      ];
    }),
  };
}
