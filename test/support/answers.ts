import { readFileSync } from 'node:fs';
import { expect, type TestContext } from 'vitest';
import { Mistake } from '../../src/language/mistake.js';
import { markAnswer, quadratic } from '../../src/quadratic/questions/rules/game.js';
import type { Question, Topic } from '../../src/quadratic/questions/rules/topics.js';
import { needData } from './data.js';

/** The rows of CSV with no quotes, by the names in its header. */
function table(csv: string) {
  const [header, ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}

const roots = (csv: string) =>
  table(csv).map(({ kind, x1, x2, re, im }) => [
    kind,
    ...[x1, x2, re, im].map((value) => value && Number(value)),
  ]);

/** The 300 equations with proved roots: their path, and a check that a CSV of results has the same doubles. */
export function provedAnswers(context: TestContext) {
  const path = needData(context, 'quadratic/answers.csv');
  const proved = roots(readFileSync(path, 'utf8'));
  expect(proved).toHaveLength(300);
  return { path, expectAllIn: (csv: string) => expect(roots(csv)).toEqual(proved) };
}

/** The question with these coefficients, such as "1 -5 6". */
export function question(coefficients: string, topic?: Topic): Question {
  const [a = '', b = '', c = ''] = coefficients.split(' ');
  return { equation: '', a, b, c, ...(topic && { topic }) };
}

/** The board after these answers. */
export const played = (asked: Question, ...texts: string[]) =>
  quadratic.replay(
    asked,
    texts.map((text) => ({ move: markAnswer(asked, text) })),
  );

/** "right", the slip, or the code of the refusal. */
export function mark(asked: Question, text: string) {
  try {
    return played(asked, text).slips[0] ?? 'right';
  } catch (error) {
    if (error instanceof Mistake) return error.code;
    throw error;
  }
}
