import { wholeCoefficients } from '../../rules/equation.js';
import { discriminantOf, rootPair, valuesOf } from '../../rules/school/simplest.js';
import { equal, isReal, negated, surd, type Surd } from '../../rules/school/surd.js';
import { exerciseIn, type Question } from './question.js';
import type { Slip } from './slips.js';
import { type Fits, isClose, isRight, type TypedValue } from './typed-value.js';
import { wrongDiscriminants, wrongRoots } from './wrong-answers.js';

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
