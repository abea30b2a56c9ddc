import type { Answer, Row } from './equation.js';
import { exactRoots } from './exact-roots.js';
import { fastRoots } from './fast-roots.js';

const OUT_OF_RANGE =
  'has a root too large or too small to write down: beyond 1.8e308, or nearer 0 than 5e-324.';

/** Solves a row: in floating point where that is provably exact, and otherwise in whole numbers. */
export function solve(row: Row): Answer {
  if ('problem' in row) return row;
  const roots = fastRoots(row) ?? exactRoots(row);
  const { line } = row;
  return roots ? { line, equation: row, roots } : { line, equation: row, problem: OUT_OF_RANGE };
}
