import type { Answer, EquationRow } from './equation.js';
import { exactRoots } from './exact-roots.js';
import { fastRoots } from './fast-roots.js';
import { problem } from './problem.js';

/** Solves a row: in floating point where that is provably exact, and otherwise in whole numbers. */
export function solve(row: EquationRow): Answer {
  if ('problem' in row) return row;
  const roots = fastRoots(row) ?? exactRoots(row);
  const { line, others } = row;
  return roots
    ? { line, others, equation: row, roots }
    : { line, others, equation: row, ...problem('problem-root-range') };
}
