import { MAX_DIGITS, MAX_EXPONENT, TOO_MANY_DIGITS } from './number.js';
import { problem, Unreadable } from './problem.js';
import { abs, gcd, over, plus, ratio, type Rational, times } from './rational.js';

/** Coefficients in lowest terms, from the constant upwards, with no zeros at the end. */
export type Polynomial = readonly Rational[];

const ZERO = ratio(0n);
const ONE: Polynomial = [ratio(1n)];
/** Enough for the longest number with the largest exponent. */
const LARGEST = 1n << BigInt(4 * (MAX_DIGITS + MAX_EXPONENT));
/** Arithmetic on numbers below this is quick, however it is arranged. */
const SMALL = 1n << 256n;
const LARGE_TERM_STEPS = 12;

/** Exact arithmetic on polynomials up to x², within a budget of steps of about a microsecond. Throws `Unreadable`. */
export class Arithmetic {
  #steps: number;

  constructor(steps: number) {
    this.#steps = steps;
  }

  constant(value: Rational): Polynomial {
    return this.#trimmed([this.#reduced(value)]);
  }

  add(p: Polynomial, q: Polynomial): Polynomial {
    const length = Math.max(p.length, q.length);
    return this.#trimmed(
      Array.from({ length }, (_, power) => this.#plus(p[power] ?? ZERO, q[power] ?? ZERO)),
    );
  }

  subtract(p: Polynomial, q: Polynomial): Polynomial {
    return this.add(
      p,
      q.map(({ n, d }) => ({ n: -n, d })),
    );
  }

  multiply(p: Polynomial, q: Polynomial): Polynomial {
    const terms: Rational[] = [];
    p.forEach((x, i) =>
      q.forEach((y, j) => (terms[i + j] = this.#plus(terms[i + j] ?? ZERO, this.#reduced(times(x, y))))),
    );
    return this.#trimmed(terms);
  }

  divide(p: Polynomial, [divisor, ...rest]: Polynomial): Polynomial {
    if (!divisor) throw new Unreadable(problem('problem-divides-by-zero'));
    if (rest.length > 0) throw new Unreadable(problem('problem-divides-by-unknown'));
    return p.map((term) => this.#reduced(over(term, divisor)));
  }

  raise(base: Polynomial, [exponent = ZERO, ...rest]: Polynomial): Polynomial {
    if (rest.length > 0 || exponent.d !== 1n || abs(exponent.n) > MAX_EXPONENT) {
      throw new Unreadable(problem('problem-odd-power', { limit: MAX_EXPONENT }));
    }
    let power = ONE;
    for (const bit of abs(exponent.n).toString(2)) {
      power = this.multiply(power, power);
      if (bit === '1') power = this.multiply(power, base);
    }
    return exponent.n < 0n ? this.divide(ONE, power) : power;
  }

  #plus(x: Rational, y: Rational): Rational {
    return x.n === 0n ? y : y.n === 0n ? x : this.#reduced(plus(x, y));
  }

  #reduced({ n, d }: Rational): Rational {
    if (abs(n) > SMALL || d > SMALL) this.#spend(LARGE_TERM_STEPS);
    const divisor = gcd(n, d, () => this.#spend(1));
    const term = { n: n / divisor, d: d / divisor };
    if (abs(term.n) > LARGEST || term.d > LARGEST) throw new Unreadable(TOO_MANY_DIGITS);
    return term;
  }

  #trimmed(terms: readonly Rational[]): Polynomial {
    const polynomial = terms.slice(0, terms.findLastIndex(({ n }) => n !== 0n) + 1);
    if (polynomial.length > 3) throw new Unreadable(problem('problem-high-power'));
    return polynomial;
  }

  #spend(steps: number): void {
    if ((this.#steps -= steps) < 0) throw new Unreadable(problem('problem-too-much-arithmetic'));
  }
}
