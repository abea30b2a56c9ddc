import { phrase, type Phrase } from '../../../language/phrase.js';
import { toRational } from '../equation.js';
import { ratio, times } from '../rational.js';
import { factorText, numberText, quadraticTerms, surdText, termsText } from './notation.js';
import { discriminantOf, rootPair } from './simplest.js';
import { conclusion, type Exercise, toLeadingOne } from './steps.js';

/** Solves by completing the square, and ends with the left side in the form a(x + h)² + k. */
export function completeSquare(exercise: Exercise): Phrase[] {
  const { equation, whole, x } = exercise;
  const [a, b, c] = whole;
  const leading = toRational(equation.a);
  const [square, middle] = quadraticTerms([1n, ratio(b, a), ratio(c, a)], x);
  const half = ratio(b, 2n * a);
  const [moved, added, right] = [ratio(-c, a), times(half, half), ratio(discriminantOf(whole), 4n * a * a)];
  const inside = termsText([1n, x], [half, '']);
  const squared = b === 0n ? `${x}²` : `(${inside})²`;

  const steps = toLeadingOne(exercise);
  if (c !== 0n) {
    steps.push(
      phrase('school-move-constant', { result: `${termsText(square, middle)} = ${numberText(moved)}` }),
    );
  }
  if (b !== 0n) {
    steps.push(
      phrase('school-add-square', {
        x,
        square: `${factorText(half)}² = ${numberText(added)}`,
        result: `${termsText(square, middle, [added, ''])} = ${termsText([moved, ''], [added, ''])}`,
      }),
      phrase('school-as-square', { result: `${squared} = ${numberText(right)}` }),
    );
  }
  const root = right.n === 0n ? '0' : `±${surdText(rootPair(whole).offset)}`;
  const height = times(leading, ratio(-right.n, right.d));
  return [
    ...steps,
    right.n < 0n
      ? phrase('school-negative-square')
      : phrase('school-square-root', { result: `${inside} = ${root}` }),
    conclusion(exercise),
    phrase('school-vertex-form', {
      form: termsText([leading, squared], [height, '']),
      vertex: `(${numberText(ratio(-b, 2n * a))}, ${numberText(height)})`,
    }),
  ];
}
