import { type Answer, type AnswerKind, type Invalid, kindOf, type Solved } from './equation.js';

const FIRST = 8;
const FIRST_INVALID = 5;

/** What a person sees of a file of any size. It is plain data, and small. */
export interface QuadraticSummary {
  rows: number;
  readonly kinds: Record<AnswerKind, number>;
  /** The first few rows that were solved. */
  readonly solved: Solved[];
  /** The first few that were not, however far down they are. */
  readonly invalid: Invalid[];
}

/** The summary of no rows. */
export const emptySummary = (): QuadraticSummary => ({
  rows: 0,
  kinds: { two: 0, one: 0, none: 0, linear: 0, all: 0, contradiction: 0, inequality: 0, invalid: 0 },
  solved: [],
  invalid: [],
});

/** Counts an answer in a summary, and keeps it if it is among the first. */
export function tally(summary: QuadraticSummary, answer: Answer): void {
  summary.rows++;
  summary.kinds[kindOf(answer)]++;
  if ('roots' in answer) {
    if (summary.solved.length < FIRST) summary.solved.push(answer);
  } else if (summary.invalid.length < FIRST_INVALID) summary.invalid.push(answer);
}
