import { phrase, type Phrase } from '../../language/phrase.js';
import {
  type Coefficient,
  type Equation,
  type Inequality,
  type Invalid,
  realRoots,
  type Roots,
  type Solved,
} from './equation.js';
import { isInequality, solutionSet } from './inequality.js';
import type { IntervalStyle } from './intervals.js';
import { about } from './problem.js';

/** "Line 4 has two values; a row needs a, b and c." */
export const problemPhrase = (row: Invalid): Phrase =>
  about(row, phrase('quadratic-line', { line: row.line }));

function term(coefficient: Coefficient, power: string): string {
  if (!/^[^e]*[1-9]/.test(coefficient)) return '';
  const size = coefficient.replace(/^-/, '');
  const factor = !power ? size : size === '1' ? '' : /[/e]/.test(size) ? `(${size})` : size;
  return ` ${size === coefficient ? '+' : '-'} ${factor}${power}`;
}

/** "x^2 - 3x + 2", in the equation's own letter. */
export function leftSide({ a, b, c, unknown = 'x' }: Equation): string {
  const terms = term(a, `${unknown}^2`) + term(b, unknown) + term(c, '');
  return `${terms.startsWith(' -') ? '-' : ''}${terms.slice(3) || '0'}`;
}

/** "x^2 - 3x + 2 = 0", or with the sign of an inequality. */
export const equationText = (equation: Equation): string => `${leftSide(equation)} ${equation.sign ?? '='} 0`;

/** "Two roots: 1 and 2." `show` writes a number. */
function rootsPhrase(roots: Roots, unknown = 'x', show: (root: number) => string = String): Phrase {
  switch (roots.kind) {
    case 'two': {
      const code = roots.x1 === roots.x2 ? 'quadratic-two-roots-alike' : 'quadratic-two-roots';
      return phrase(code, { x1: show(roots.x1), x2: show(roots.x2) });
    }
    case 'one':
      return phrase('quadratic-one-root', { x1: show(roots.x1) });
    case 'none':
      return phrase('quadratic-no-roots');
    case 'linear':
      return phrase('quadratic-linear', { x1: show(roots.x1) });
    case 'all':
      return phrase('quadratic-all', { unknown });
    case 'contradiction':
      return phrase('quadratic-contradiction', { unknown });
  }
}

/** "Solution: 1 < x < 2." `show` writes a number. */
function solutionPhrase(
  inequality: Inequality,
  roots: Roots,
  show: (root: number) => string = String,
  intervals?: IntervalStyle,
): Phrase {
  const set = solutionSet(inequality, roots.kind, realRoots(roots).map(show), intervals);
  const areAlike = roots.kind === 'two' && roots.x1 === roots.x2;
  return phrase(areAlike ? 'quadratic-solution-alike' : 'quadratic-solution', { set });
}

/** The roots of an equation or the solution of an inequality, in doubles. `show` writes one. */
export const resultPhrase = (
  { equation, roots }: Solved,
  show?: (root: number) => string,
  intervals?: IntervalStyle,
): Phrase =>
  isInequality(equation)
    ? solutionPhrase(equation, roots, show, intervals)
    : rootsPhrase(roots, equation.unknown, show);

/** Mathematics as it is printed: "x² − 3x". An exponent such as 1e-7 keeps its hyphen. */
export const typeset = (text: string): string => text.replaceAll('^2', '²').replace(/(?<!\de)-/g, '−');
