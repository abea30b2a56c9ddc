import { wholeCoefficients } from '../quadratic/equation.js';
import { ratio, type Rational } from '../quadratic/rational.js';
import { discriminantOf, rootPair, valuesOf } from '../school/simplest.js';
import { PLACES } from '../school/steps.js';
import {
  difference,
  equal,
  isPositive,
  isReal,
  negated,
  rationalOf,
  surd,
  type Surd,
} from '../school/surd.js';
import { exerciseIn, type Question } from './question.js';
import type { TypedValue } from './readings.js';
import type { Slip } from './slips.js';
import { wrongDiscriminants, wrongRoots } from './wrong-answers.js';

/** Digits beyond these are a calculator's, which may be wrong in its last. */
const MAX_PLACES = 12;

type Fits = (given: TypedValue, target: Surd) => boolean;

function isWithin({ value }: TypedValue, target: Surd, distance: Rational): boolean {
  if (!rationalOf(value) || !isReal(target)) return false;
  const error = difference(value, target);
  return [error, negated(error)].every((side) => !isPositive(difference(side, surd(distance))));
}

const unit = (places: number, parts = 1n): Rational =>
  ratio(1n, parts * 10n ** BigInt(Math.min(places, MAX_PLACES)));

/** Equal, or rightly rounded to `PLACES` or more. Only 0 itself is 0. */
const isRight: Fits = (given, target) =>
  equal(given.value, target) ||
  (given.places !== undefined &&
    given.value.size > 0 &&
    isWithin(given, target, unit(Math.max(given.places, PLACES), 2n)));

/** Right, or a decimal that is cut short or out by one in its last place. */
const isClose: Fits = (given, target) =>
  isRight(given, target) || (!!given.places && isWithin(given, target, unit(Math.min(given.places, PLACES))));

/** Whether the values are all the targets, in either order. A lone target may be given twice. */
function areAll(values: readonly TypedValue[], targets: readonly Surd[], fits = isRight): boolean {
  const inOrder = (ordered: readonly Surd[]): boolean =>
    values.every((given, at) => fits(given, ordered[at % ordered.length] as Surd));
  return values.length >= targets.length && (inOrder(targets) || inOrder(targets.toReversed()));
}

function slipInRoots(question: Question, values: readonly TypedValue[]): Slip | undefined {
  const { whole } = exerciseIn(question);
  const roots = valuesOf(rootPair(whole));
  const hasRoots = roots.every(isReal);
  if (values.length === 0) return hasRoots ? 'has-roots' : undefined;
  if (areAll(values, roots)) return undefined;

  const isRoot = (given: TypedValue): boolean => roots.some((root) => isRight(given, root));
  if (values.every(isRoot)) return 'root-missing';
  if (areAll(values, roots, isClose)) return 'rounding';
  const known = wrongRoots(whole, question.topic).find(([, wrong]) => areAll(values, wrong));
  if (known) return known[0];
  if (hasRoots && !values.every(({ value }) => isReal(value))) return 'has-roots';
  if (!values.some(isRoot)) return 'other';
  const butForSign: Fits = (given, root) => isRight(given, root) || isRight(given, negated(root));
  return roots.length === 2 && areAll(values, roots, butForSign) ? 'one-sign' : 'one-wrong';
}

function slipInDiscriminant(question: Question, values: readonly TypedValue[]): Slip | undefined {
  const whole = wholeCoefficients(question);
  if (values.every(({ value }) => equal(value, surd(discriminantOf(whole))))) return undefined;
  return wrongDiscriminants(whole).find(([, wrong]) => areAll(values, wrong))?.[0] ?? 'other';
}

/** What is wrong with an answer's values, or undefined if they are right. */
export const slipIn = (question: Question, values: readonly TypedValue[]): Slip | undefined =>
  (question.topic === 'discriminant' ? slipInDiscriminant : slipInRoots)(question, values);
