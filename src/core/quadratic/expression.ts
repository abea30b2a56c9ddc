import { Mistake, verbatim } from '../mistake.js';
import { type Coefficient, type Equation, type Problem, toRational } from './equation.js';
import {
  folded,
  MAX_DIGITS,
  MAX_EXPONENT,
  quoted,
  readNumber,
  slashed,
  TOO_MANY_DIGITS,
  USUAL_MARKS,
  VULGAR_FRACTION,
} from './number.js';
import { abs, bitLength, over, plus, ratio, type Rational, reduced, times } from './rational.js';

/** The most characters that a written equation may have. */
const MAX_EQUATION_LENGTH = 1000;

/** Coefficients from the constant upwards, with no zeros at the end. */
type Polynomial = readonly Rational[];

const ZERO = ratio(0n);
const MINUS_ONE: Polynomial = [ratio(-1n)];
/** Enough for the longest number with the largest exponent. */
const MAX_BITS = 4 * (MAX_DIGITS + MAX_EXPONENT);
const TOKEN = /(?:\d[\d.,]*|\.\d+)(?:e[-+]?\d+)?|\S/g;

function tidy(terms: readonly Rational[]): Polynomial {
  const polynomial = terms.slice(0, terms.findLastIndex(({ n }) => n !== 0n) + 1).map(reduced);
  if (polynomial.length > 3) throw verbatim('has a power above 2, so it is not a quadratic.');
  if (polynomial.some(({ n, d }) => bitLength(abs(n)) > MAX_BITS || bitLength(d) > MAX_BITS)) {
    throw verbatim(TOO_MANY_DIGITS.problem);
  }
  return polynomial;
}

const add = (p: Polynomial, q: Polynomial): Polynomial =>
  tidy([0, 1, 2].map((power) => plus(p[power] ?? ZERO, q[power] ?? ZERO)));

const multiply = (p: Polynomial, q: Polynomial): Polynomial =>
  tidy(
    [0, 1, 2, 3, 4].map((power) =>
      p.reduce((sum, term, at) => plus(sum, times(term, q[power - at] ?? ZERO)), ZERO),
    ),
  );

function divide(p: Polynomial, [divisor, ...rest]: Polynomial): Polynomial {
  if (!divisor) throw verbatim('divides by zero.');
  if (rest.length > 0) throw verbatim('divides by the unknown. Multiply both sides by it first.');
  return tidy(p.map((term) => over(term, divisor)));
}

function raise(base: Polynomial, [exponent = ZERO, ...rest]: Polynomial): Polynomial {
  if (rest.length > 0 || exponent.d !== 1n || abs(exponent.n) > MAX_EXPONENT) {
    throw verbatim(`has a power that is not a whole number from -${MAX_EXPONENT} to ${MAX_EXPONENT}.`);
  }
  let power: Polynomial = [ratio(1n)];
  for (const bit of abs(exponent.n).toString(2)) {
    power = multiply(power, power);
    if (bit === '1') power = multiply(power, base);
  }
  return exponent.n < 0n ? divide([ratio(1n)], power) : power;
}

const unexpected = (token: string | undefined): Mistake =>
  verbatim(
    `${token ? `has ${quoted(token)} in an odd place` : 'ends too soon'}. Write it like x^2 - 3x = -2.`,
  );

/** Both sides of an equation, moved to the left. Each function reads one level of the grammar. */
function parse(tokens: string[]): Polynomial {
  let unknown: string | undefined;
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() === token;

  function atom(): Polynomial {
    const token = tokens.shift();
    if (token === '(') {
      const inner = sum();
      if (take(')')) return inner;
      throw unexpected(tokens[0]);
    }
    if (token === 'e') throw verbatim('has an e that is not part of a number like 1e-3. Call the unknown x.');
    if (token && /^[a-z]/.test(token)) {
      if (token === (unknown ??= token)) return [ZERO, ratio(1n)];
      throw verbatim(`has both ${unknown} and ${token}. Use one letter, and numbers for the rest.`);
    }
    if (!token || !/\d/.test(token)) throw unexpected(token);
    const number = readNumber(token, USUAL_MARKS);
    if (typeof number !== 'string') throw verbatim(number.problem);
    return tidy([toRational(number)]);
  }

  function factor(): Polynomial {
    if (take('-')) return multiply(MINUS_ONE, factor());
    if (take('+')) return factor();
    const base = atom();
    return take('^') ? raise(base, factor()) : base;
  }

  function product(): Polynomial {
    let value = factor();
    for (;;) {
      if (take('/')) value = divide(value, factor());
      else if (take('*') || /^[a-z(]/.test(tokens[0] ?? '')) value = multiply(value, factor());
      else return value;
    }
  }

  function sum(): Polynomial {
    let value = product();
    while (tokens[0] === '+' || tokens[0] === '-') value = add(value, product());
    return value;
  }

  const left = sum();
  const right = take('=') ? sum() : [];
  if (tokens.length > 0) throw unexpected(tokens[0]);
  return add(left, multiply(MINUS_ONE, right));
}

/** A decimal if one is exact and no fraction was typed, and otherwise a fraction. */
function toCoefficient({ n, d }: Rational, fractions: boolean): Coefficient {
  let text = `${n}/${d}`;
  const places = bitLength(d);
  const scaled = abs(n) * 10n ** BigInt(places);
  if (d === 1n || (!fractions && scaled % d === 0n)) {
    const all = String(scaled / d);
    const digits = all.replace(/(?<=.)0+$/, '');
    const exponent = all.length - digits.length - places;
    const whole = digits.padStart(1 - exponent, '0');
    if (n === 0n) text = '0';
    else if (exponent > 20 || whole.length > digits.length + 6) text = `${digits}e${exponent}`;
    else if (exponent >= 0) text = digits + '0'.repeat(exponent);
    else text = `${whole.slice(0, exponent)}.${whole.slice(exponent)}`;
    if (n < 0n) text = `-${text}`;
  }
  const coefficient = readNumber(text, USUAL_MARKS);
  if (typeof coefficient !== 'string') throw verbatim(coefficient.problem);
  return coefficient;
}

/** Reads an equation in one unknown as it is written in class: `x^2 - 3x = -2`, `y = 2(t − 1)²`. */
export function readEquation(typed: string): Equation | Problem {
  if (typed.length > MAX_EQUATION_LENGTH) {
    return { problem: `is an equation over the limit of ${MAX_EQUATION_LENGTH} characters.` };
  }
  const text = folded(typed)
    .replace(VULGAR_FRACTION, (fraction) => `(${slashed(fraction)})`)
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .replaceAll('**', '^')
    .replaceAll('²', '^2')
    .replaceAll('³', '^3')
    .replace(/[×·⋅]/g, '*')
    .replaceAll('÷', '/')
    .replace(/^\s*(y|[fgh]\([a-z]\))\s*=(?=[^=y]*[a-xz][^=y]*$)/, '');
  const [irrational] = /√|sqrt|π|pi/.exec(text) ?? [];
  if (irrational)
    return { problem: `has ${quoted(irrational)}. Write each number as a decimal or a fraction.` };
  try {
    const [c = ZERO, b = ZERO, a = ZERO] = parse(text.match(TOKEN) ?? []);
    const fractions = text.includes('/');
    return { a: toCoefficient(a, fractions), b: toCoefficient(b, fractions), c: toCoefficient(c, fractions) };
  } catch (error) {
    if (error instanceof Mistake) return { problem: error.message };
    throw error;
  }
}
