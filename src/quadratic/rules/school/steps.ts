// The lines of working that the methods share.
import { phrase, type Phrase } from '../../../language/phrase.js';
import { type Equation, toRational } from '../equation.js';
import { abs, over, ratio, reduced } from '../rational.js';
import { typeset } from '../sentences.js';
import { numberText, pairText, quadraticTerms, roundedText, surdText, termsText } from './notation.js';
import { rootPair, type Simplest, valuesOf } from './simplest.js';
import { isReal, rationalOf } from './surd.js';

/** The decimal places to which a school rounds. */
export const PLACES = 2;

/** A quadratic that can be worked by hand: as it was given, in its simplest whole numbers, and its letter. */
export interface Exercise {
  readonly equation: Equation;
  readonly whole: Simplest;
  readonly x: string;
}

/** The steps from an equation as given to its simplest whole numbers. There are none if it has those already. */
export function simplifying({ equation, whole, x }: Exercise): Phrase[] {
  const { n, d } = reduced(over(ratio(whole[0]), toRational(equation.a)));
  const [multiplier, divisor] = d === 1n ? [n, d] : [abs(n), n < 0n ? -d : d];
  const [a, b, c] = whole;
  const multiplied = (by: bigint): string =>
    `${termsText(...quadraticTerms([a * by, b * by, c * by], x))} = 0`;
  const steps: Phrase[] = [];
  if (multiplier !== 1n) {
    steps.push(phrase('school-multiply', { by: numberText(multiplier), result: multiplied(divisor) }));
  }
  if (divisor !== 1n)
    steps.push(phrase('school-divide', { by: numberText(divisor), result: multiplied(1n) }));
  return steps;
}

/** The step that makes the first coefficient 1, unless it is. */
export function toLeadingOne({ equation, whole: [a, b, c], x }: Exercise): Phrase[] {
  const { n, d } = toRational(equation.a);
  const result = `${termsText(...quadraticTerms([1n, ratio(b, a), ratio(c, a)], x))} = 0`;
  return n === d ? [] : [phrase('school-divide', { by: typeset(equation.a), result })];
}

/** The roots in one line: exactly, and then rounded if they are surds. */
export function rootsLine({ whole, x }: Exercise): Phrase {
  const pair = rootPair(whole);
  const roots = valuesOf(pair);
  if (!isReal(pair.offset)) return phrase('school-no-roots');
  if (roots.length === 1) return phrase('school-repeated-root', { root: `${x} = ${surdText(pair.centre)}` });
  if (rationalOf(pair.offset)) {
    return phrase('school-roots', { roots: roots.map((root) => `${x} = ${surdText(root)}`) });
  }
  return phrase('school-surd-roots', {
    exact: `${x} = ${pairText(pair.centre, pair.offset)}`,
    rounded: roots.map((root) => roundedText(root, PLACES)),
  });
}

/** The last line of a method. */
export const conclusion = (exercise: Exercise): Phrase =>
  phrase(exercise.equation.sign ? 'school-critical-values' : 'school-answer', { roots: rootsLine(exercise) });
