import type { Equation } from '../equation.js';
import { ratio } from '../rational.js';
import { numberText, pairText, surdText } from './notation.js';
import { rootPair, simplest, valuesOf } from './simplest.js';
import { rationalOf } from './surd.js';

/** An equation's roots, real or not, in exact form. */
export interface ExactForms {
  /** Each root, the smaller first: "(1 − √5)/2" and "(1 + √5)/2". */
  readonly each: readonly string[];
  /** The same, but with a pair of surds written as one: "(1 ± √5)/2". */
  readonly brief: readonly string[];
}

/** The roots in exact form. Undefined unless there are some, and the numbers are small. */
export function exactForms(equation: Equation): ExactForms | undefined {
  const whole = simplest(equation);
  if (!whole) return undefined;
  const [a, b, c] = whole;
  if (a === 0n) {
    const each = b === 0n ? undefined : [numberText(ratio(-c, b))];
    return each && { each, brief: each };
  }
  const pair = rootPair(whole);
  const each = valuesOf(pair).map(surdText);
  return { each, brief: rationalOf(pair.offset) ? each : [pairText(pair.centre, pair.offset)] };
}
