import type { Coefficient, Equation, Roots } from './equation.js';
import { Wide } from './wide.js';

/** The powers of ten that are exact doubles. */
const TENS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** Coefficients this many powers of ten apart still keep every product far inside the range of doubles. */
const MAX_SHIFT = 44;
/** The discriminant may lose this much to cancellation, which leaves it good to 2^−77. */
const MAX_CANCELLATION = 2 ** -20;
/** So every value is within this share of the true one, with room to spare. */
const ERROR_BOUND = 2 ** -72;

const [ZERO, POINT, MINUS, SLASH] = [48, 46, 45, 47];
const wide = (): Wide => new Wide();
const [a, b, c, discriminant, root, x, y] = [wide(), wide(), wide(), wide(), wide(), wide(), wide()];

/** Puts a decimal's digits into `whole`, and gives their power of ten. NaN for a fraction or over 30 digits. */
function readDecimal(text: Coefficient, whole: Wide): number {
  const sign = text.charCodeAt(0) === MINUS ? -1 : 1;
  let head = 0;
  let tail = 0;
  let tailLength = 0;
  let point = -1;
  let at = sign < 0 ? 1 : 0;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === POINT) point = at;
    else if (code === SLASH || tailLength > 14) return NaN;
    else if (code > ZERO + 9) break;
    else if (head < 1e14) head = head * 10 + (code - ZERO);
    else {
      tail = tail * 10 + (code - ZERO);
      tailLength++;
    }
  }
  whole.set(head);
  if (tailLength > 0) whole.sum(shift(whole, tailLength), y.set(tail));
  whole.scale(sign);
  return (at < text.length ? Number(text.slice(at + 1)) : 0) - (point < 0 ? 0 : at - point - 1);
}

/** Multiplies by a power of ten. */
function shift(value: Wide, power: number): Wide {
  for (; power > 0; power -= 22) value.product(value, x.set(TENS[Math.min(power, 22)] ?? NaN));
  return value;
}

const isSmall = ({ high }: Wide): boolean => Math.abs(high) < 2 ** 53;

/** The double nearest to the true value, or NaN if the error bound reaches a neighbour's half. */
function rounded({ high, low }: Wide): number {
  const error = Math.abs(high) * ERROR_BOUND;
  return high + (low - error) === high + (low + error) ? high + 0 : NaN;
}

/** Solves a, b and c, which hold whole numbers, where a is not 0. */
function solveQuadratic(): Roots | undefined {
  discriminant.sum(x.product(b, b), y.product(a, c).scale(-4));
  // Small whole numbers are exact, and so are their products. Then nothing is lost to cancellation.
  const exact = isSmall(a) && isSmall(b) && isSmall(c);
  if (!exact && Math.abs(discriminant.high) <= MAX_CANCELLATION * x.high) return undefined;

  if (discriminant.high > 0) {
    // b and the root are added with one sign, so that no digits cancel.
    root.root(discriminant).scale(b.high < 0 ? -1 : 1);
    y.sum(b, root).scale(-0.5);
    const far = rounded(x.quotient(y, a));
    const near = rounded(x.quotient(c, y));
    if (Number.isNaN(far + near)) return undefined;
    return { kind: 'two', x1: Math.min(far, near), x2: Math.max(far, near) };
  }
  const re = rounded(x.quotient(b, a).scale(-0.5));
  if (Number.isNaN(re)) return undefined;
  if (discriminant.high === 0) return { kind: 'one', x1: re };
  const im = Math.abs(rounded(x.quotient(root.root(discriminant.scale(-1)), a).scale(0.5)));
  return Number.isNaN(im) ? undefined : { kind: 'none', re, im };
}

/** Solves an ordinary equation in floating point. It is undefined unless the answer is provably exact. */
export function fastRoots(equation: Equation): Roots | undefined {
  const powerA = readDecimal(equation.a, a);
  const powerB = readDecimal(equation.b, b);
  const powerC = readDecimal(equation.c, c);
  const least = Math.min(powerA, powerB, powerC);
  if (!(Math.max(powerA, powerB, powerC) - least <= MAX_SHIFT)) return undefined;
  shift(a, powerA - least);
  shift(b, powerB - least);
  shift(c, powerC - least);
  if (a.high !== 0) return solveQuadratic();
  if (b.high === 0) return undefined;
  const x1 = rounded(x.quotient(c, b).scale(-1));
  return Number.isNaN(x1) ? undefined : { kind: 'linear', x1 };
}
