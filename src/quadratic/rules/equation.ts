import type { Cell } from '../../files/cell.js';
import type { Problem } from './problem.js';
import { over, ratio, type Rational } from './rational.js';

/** An exact number as text: a numeral as JSON writes one (`-1.5e3`), or two with a slash between (`1/3`). */
export type Coefficient = string;

/** What an inequality has in place of =. */
export const SIGNS = ['<', '≤', '>', '≥'] as const;

/** One of `SIGNS`. */
export type Sign = (typeof SIGNS)[number];

/** ax² + bx + c = 0, or with a `sign`, an inequality. */
export interface Equation {
  readonly a: Coefficient;
  readonly b: Coefficient;
  readonly c: Coefficient;
  /** Its letter, if that is not x. */
  readonly unknown?: string;
  /** What its left side was called, if it was written as a function: `h`, `p(x)`. */
  readonly name?: string;
  readonly sign?: Sign;
  /** Its text without labels or markup, if it was written out. */
  readonly written?: string;
}

/** ax² + bx + c < 0, or the like. Its roots are those of its left side. */
export type Inequality = Equation & { readonly sign: Sign };

/** An equation's roots. Each value is the double nearest to the true one, and never −0. */
export type Roots =
  | { readonly kind: 'two'; readonly x1: number; readonly x2: number }
  | { readonly kind: 'one' | 'linear'; readonly x1: number }
  | { readonly kind: 'none'; readonly re: number; readonly im: number }
  | { readonly kind: 'all' | 'contradiction' };

/** The real roots, the smaller first. */
export const realRoots = (roots: Roots): number[] =>
  roots.kind === 'two' ? [roots.x1, roots.x2] : 'x1' in roots ? [roots.x1] : [];

/** Where a row stands in the input. */
export interface RowSource {
  readonly line: number;
  /** The person's other cells in that row, if they are being kept. */
  readonly others?: readonly Cell[] | undefined;
}

/** One row of input: an equation, or what is wrong with it. */
export type EquationRow = RowSource & (Equation | Problem);

/** A row that was solved. */
export interface Solved extends RowSource {
  readonly equation: Equation;
  readonly roots: Roots;
}

/** A row that was not. It has its equation if only the roots were at fault. */
export interface Invalid extends RowSource, Problem {
  readonly equation?: Equation;
}

/** What becomes of every row. */
export type Answer = Solved | Invalid;

/** The value of the column `kind`. */
export type AnswerKind = Roots['kind'] | 'inequality' | 'invalid';

/** An answer's kind. */
export const kindOf = (answer: Answer): AnswerKind =>
  !('roots' in answer) ? 'invalid' : answer.equation.sign ? 'inequality' : answer.roots.kind;

/** The exact value of a coefficient. */
export function toRational(coefficient: Coefficient): Rational {
  const slash = coefficient.indexOf('/');
  if (slash >= 0)
    return over(toRational(coefficient.slice(0, slash)), toRational(coefficient.slice(slash + 1)));
  const [digits = '', exponent = '0'] = coefficient.split(/e/i);
  const point = digits.indexOf('.');
  const power = Number(exponent) - (point < 0 ? 0 : digits.length - point - 1);
  const [whole, scale] = [BigInt(digits.replace('.', '')), 10n ** BigInt(Math.abs(power))];
  return power < 0 ? ratio(whole, scale) : ratio(whole * scale);
}

/** Whole coefficients with the same roots. */
export function wholeCoefficients(equation: Equation): [a: bigint, b: bigint, c: bigint] {
  const [a, b, c] = [toRational(equation.a), toRational(equation.b), toRational(equation.c)];
  const common = [a.d, b.d, c.d].reduce((x, y) => (x % y === 0n ? x : y % x === 0n ? y : x * y));
  return [a.n * (common / a.d), b.n * (common / b.d), c.n * (common / c.d)];
}
