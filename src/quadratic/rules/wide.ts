/**
 * A number of about 32 digits, as the sum of two doubles ("double-double"). Each operation overwrites its
 * object, because making a new one each time would cost more than the arithmetic.
 *
 * Each has a relative error below 2^−100, given no overflow or underflow. The algorithms are Dekker's, in the
 * forms that Joldes, Muller and Popescu proved bounds for.
 */
export class Wide {
  high = NaN;
  low = NaN;

  /** Becomes `high + low`, where `high` is 0 or the larger. */
  set(high: number, low = 0): this {
    this.high = high + low;
    this.low = low - (this.high - high);
    return this;
  }

  /** Becomes x + y. The bound holds even if they nearly cancel. */
  sum(x: Wide, y: Wide): this {
    const high = x.high + y.high;
    const low = x.low + y.low;
    const lowError = sumError(x.low, y.low, low);
    this.set(high, sumError(x.high, y.high, high) + low);
    return this.set(this.high, this.low + lowError);
  }

  /** Becomes x × y. It is exact if neither has a low part. */
  product(x: Wide, y: Wide): this {
    const high = x.high * y.high;
    return this.set(high, productError(x.high, y.high, high) + (x.high * y.low + x.low * y.high));
  }

  /** Becomes x ÷ y. */
  quotient(x: Wide, y: Wide): this {
    const high = x.high / y.high;
    const back = high * y.high;
    return this.set(high, (x.high - back - productError(high, y.high, back) + x.low - high * y.low) / y.high);
  }

  /** Becomes √x, where x is above 0. */
  root(x: Wide): this {
    const high = Math.sqrt(x.high);
    const back = high * high;
    return this.set(high, (x.high - back - productError(high, high, back) + x.low) / (2 * high));
  }

  /** Multiplies by a power of two or its negative, which is exact. */
  scale(factor: number): this {
    this.high *= factor;
    this.low *= factor;
    return this;
  }
}

/** What rounding left out of `sum`, exactly. */
function sumError(x: number, y: number, sum: number): number {
  const part = sum - x;
  return x - (sum - part) + (y - part);
}

/** The first 26 bits of a double. Products of such halves are exact. */
function upperHalf(x: number): number {
  const spread = x * 134_217_729;
  return spread - (spread - x);
}

/** What rounding left out of `product`, exactly. */
function productError(x: number, y: number, product: number): number {
  const x1 = upperHalf(x);
  const y1 = upperHalf(y);
  return x1 * y1 - product + x1 * (y - y1) + (x - x1) * y1 + (x - x1) * (y - y1);
}
