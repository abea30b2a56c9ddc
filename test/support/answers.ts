import { readFileSync } from 'node:fs';
import { expect, type TestContext } from 'vitest';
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
