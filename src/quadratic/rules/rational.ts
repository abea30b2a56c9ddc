/** An exact number. The denominator is positive, and the two need not be in lowest terms. */
export interface Rational {
  readonly n: bigint;
  readonly d: bigint;
}

/** The distance of a whole number from zero. */
export const abs = (value: bigint): bigint => (value < 0n ? -value : value);

/** `n` over `d`, which must not be 0. */
export const ratio = (n: bigint, d = 1n): Rational => (d < 0n ? { n: -n, d: -d } : { n, d });

/** The greatest common divisor, never negative. `onStep` hears of each division, so that it can limit the work. */
export function gcd(x: bigint, y: bigint, onStep?: () => void): bigint {
  for (; y !== 0n; onStep?.()) [x, y] = [y, x % y];
  return abs(x);
}

/** The same number in lowest terms. */
export function reduced({ n, d }: Rational): Rational {
  const divisor = gcd(n, d);
  return { n: n / divisor, d: d / divisor };
}

/** x + y */
export const plus = (x: Rational, y: Rational): Rational => ratio(x.n * y.d + y.n * x.d, x.d * y.d);
/** x × y */
export const times = (x: Rational, y: Rational): Rational => ratio(x.n * y.n, x.d * y.d);
/** x ÷ y, where y is not 0. */
export const over = (x: Rational, y: Rational): Rational => ratio(x.n * y.d, x.d * y.n);

/** How many binary digits a positive whole number has. */
export function bitLength(value: bigint): number {
  const hex = value.toString(16);
  return 4 * hex.length + 28 - Math.clz32(parseInt(hex.charAt(0), 16));
}

/** The square root of a whole number, rounded down. */
export function floorSqrt(value: bigint): bigint {
  if (value === 0n) return 0n;
  const shift = BigInt(Math.max(0, (bitLength(value) - 100) >> 1));
  // Newton's method comes down to the root from any start above it.
  let root = (BigInt(Math.ceil(Math.sqrt(Number(value >> (2n * shift))))) + 2n) << shift;
  for (;;) {
    const next = (root + value / root) >> 1n;
    if (next >= root) return root;
    root = next;
  }
}

const DOUBLE_BITS = 53;
const SMALLEST_EXPONENT = -1074;

/** The double nearest to a number, ties to even. It is 0 or infinite for a number beyond their range. */
export function nearestDouble({ n, d }: Rational): number {
  if (n === 0n) return 0;
  const size = abs(n);
  const inUnits = (exponent: number): [bigint, bigint] =>
    exponent < 0 ? [size << BigInt(-exponent), d] : [size, d << BigInt(exponent)];

  // The weight of the double's last bit. The first guess may be one too low.
  let exponent = Math.max(bitLength(size) - bitLength(d) - DOUBLE_BITS, SMALLEST_EXPONENT);
  let [top, bottom] = inUnits(exponent);
  if (top >= bottom << BigInt(DOUBLE_BITS)) [top, bottom] = inUnits(++exponent);

  const units = top / bottom;
  const excess = 2n * (top - units * bottom) - bottom;
  const rounded = excess > 0n || (excess === 0n && units % 2n === 1n) ? units + 1n : units;
  return (n < 0n ? -1 : 1) * Number(rounded) * 2 ** exponent;
}
