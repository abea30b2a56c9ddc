import { type Coefficient, type Equation, type Sign, toRational } from './equation.js';
import { type Marks, type OnLiberty, readNumber, USUAL_MARKS } from './number.js';
import { Arithmetic, type Polynomial } from './polynomial.js';
import { type Problem, problem, Unreadable } from './problem.js';
import { abs, bitLength, ratio, type Rational } from './rational.js';
import { recurringIn } from './recurring.js';
import { type Expression, parseRelation } from './syntax.js';

/** The arithmetic that an equation may ask for grows with its length, so that no text is slow for its size. */
const STEPS_PER_CHARACTER = 30;

const OPERATIONS = { '+': 'add', '-': 'subtract', '*': 'multiply', '/': 'divide', '^': 'raise' } as const;
const SIGN_SPELLINGS: Readonly<Record<string, Sign>> = {
  '<': '<',
  '>': '>',
  '≤': '≤',
  '<=': '≤',
  '⩽': '≤',
  '≥': '≥',
  '>=': '≥',
  '⩾': '≥',
};
const ZERO = ratio(0n);
const UNKNOWN: Polynomial = [ZERO, ratio(1n)];

function orThrow(number: Coefficient | Problem): Coefficient {
  if (typeof number !== 'string') throw new Unreadable(number);
  return number;
}

/** A decimal if one is exact and no fraction was typed, and otherwise a fraction. */
function toCoefficient({ n, d }: Rational, fractions: boolean): Coefficient {
  if (n === 0n) return '0';
  const places = d === 1n ? 0 : bitLength(d);
  const scaled = abs(n) * 10n ** BigInt(places);
  if (d > 1n && (fractions || scaled % d !== 0n)) return orThrow(readNumber(`${n}/${d}`, USUAL_MARKS));
  const all = String(scaled / d);
  const digits = /^.*[1-9]/.exec(all)?.[0] ?? '';
  const exponent = all.length - digits.length - places;
  const whole = digits.padStart(1 - exponent, '0');
  let text = `${digits}e${exponent}`;
  if (exponent <= 20 && whole.length <= digits.length + 6) {
    text =
      exponent >= 0 ? digits + '0'.repeat(exponent) : `${whole.slice(0, exponent)}.${whole.slice(exponent)}`;
  }
  return orThrow(readNumber(n < 0n ? `-${text}` : text, USUAL_MARKS));
}

function toEquation(text: string, marks: Marks, took?: OnLiberty): Equation {
  const { left, sign: typedSign, right } = parseRelation(text);
  const sign = SIGN_SPELLINGS[typedSign];
  if (!sign && typedSign !== '=') throw new Unreadable(problem('problem-not-equal'));
  const arithmetic = new Arithmetic(STEPS_PER_CHARACTER * text.length);
  let unknown: string | undefined;
  let fractions = /[/÷]|\\frac/.test(text);

  function valueOf(expression: Expression): Polynomial {
    if ('left' in expression) {
      return arithmetic[OPERATIONS[expression.kind]](valueOf(expression.left), valueOf(expression.right));
    }
    if (expression.kind === 'number') {
      const number = orThrow(readNumber(expression.text, marks, took));
      fractions ||= number.includes('/');
      return arithmetic.constant(toRational(number));
    }
    // A phone makes a capital of a line's first letter, so case parts no letters.
    const letter = expression.text.toLowerCase();
    if (letter === 'e') throw new Unreadable(problem('problem-letter-e'));
    if (unknown && unknown.toLowerCase() !== letter) {
      throw new Unreadable(problem('problem-two-letters', { one: unknown, other: expression.text }));
    }
    if (unknown !== letter) unknown = letter === 'x' ? letter : expression.text;
    return UNKNOWN;
  }

  const [c = ZERO, b = ZERO, a = ZERO] = valueOf({ kind: '-', left, right });
  const coefficient = (term: Rational): Coefficient => toCoefficient(term, fractions);
  return {
    a: coefficient(a),
    b: coefficient(b),
    c: coefficient(c),
    ...(unknown && unknown !== 'x' && { unknown }),
    ...(sign && { sign }),
    written: text,
  };
}

/** Reads an equation or inequality as it is written in class, without markup: `x^2 - 3x = -2`, `2(t − 1)² < 8`. */
export function readEquation(text: string, marks = USUAL_MARKS, took?: OnLiberty): Equation | Problem {
  try {
    return recurringIn(text) ?? toEquation(text, marks, took);
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    throw error;
  }
}
