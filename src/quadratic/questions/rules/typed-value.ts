// A value as a pupil gave it, and which numbers it can stand for.
import { abs, ratio, type Rational } from '../../rules/rational.js';
import { PLACES } from '../../rules/school/steps.js';
import {
  difference,
  equal,
  isPositive,
  isReal,
  negated,
  rationalOf,
  surd,
  type Surd,
} from '../../rules/school/surd.js';

/** One value of an answer. */
export interface TypedValue {
  readonly value: Surd;
  /** The decimal places to which it may have been rounded. Fractions and surds have none: they are exact. */
  readonly places?: number;
  /** The places after which its digits go on, as in `0.666…`. */
  readonly cutAt?: number;
}

/** Whether a typed value can stand for a number. */
export type Fits = (given: TypedValue, target: Surd) => boolean;

/** Digits beyond these are a calculator's, which may be wrong in its last. */
const MAX_PLACES = 12;
/** So many digits were copied from a display, which may cut them off instead of rounding. */
const DISPLAY_PLACES = 6;

const unit = (places: number, parts = 1n): Rational =>
  ratio(1n, parts * 10n ** BigInt(Math.min(places, MAX_PLACES)));

/** A number's real part and its imaginary part, each as a real number. */
export const partsOf = (x: Surd): Surd[] =>
  [1n, -1n].map(
    (sign) =>
      new Map(
        [...x].flatMap(([radicand, multiple]) => (radicand * sign > 0n ? [[radicand * sign, multiple]] : [])),
      ),
  );

/** Whether each part is within a distance. A square root in `value` is not rounded, so the target must have it too. */
function isWithin(value: Surd, target: Surd, distance: Rational): boolean {
  const [x, y] = [rationalOf(value), rationalOf(target)];
  if (x && y) return abs(x.n * y.d - y.n * x.d) * distance.d <= distance.n * x.d * y.d;
  const targets = partsOf(target);
  return (
    isReal(value) === isReal(target) &&
    partsOf(value).every((part, at) => {
      const error = difference(part, targets[at] as Surd);
      if (!rationalOf(part) && !rationalOf(error)) return false;
      return [error, negated(error)].every((side) => !isPositive(difference(side, surd(distance))));
    })
  );
}

/** Whether digits that were cut off are the first of the target's. Within an expression they need only be near. */
function isStartOf(given: TypedValue, target: Surd): boolean {
  const { value, places = 0, cutAt = places >= DISPLAY_PLACES ? places : 0 } = given;
  if (cutAt < PLACES || !isWithin(value, target, unit(cutAt))) return false;
  if (!places) return true;
  const rest = isPositive(value) ? difference(target, value) : difference(value, target);
  return isPositive(rest) && !equal(rest, surd(unit(cutAt)));
}

/** Equal, or rightly rounded to `PLACES` or more. Only 0 itself is 0. */
export const isRight: Fits = (given, target) =>
  equal(given.value, target) ||
  (given.places !== undefined &&
    given.value.size > 0 &&
    (isWithin(given.value, target, unit(Math.max(given.places, PLACES), 2n)) || isStartOf(given, target)));

/** Right, or a decimal that is cut short or out by one in its last place. */
export const isClose: Fits = (given, target) =>
  isRight(given, target) ||
  (!!given.places && isWithin(given.value, target, unit(Math.min(given.places, PLACES))));

/** Whether two values of one answer can be the same number, of which one may be roughly rounded. */
export const agree = (one: TypedValue, other: TypedValue): boolean =>
  isClose(one, other.value) || isClose(other, one.value);
