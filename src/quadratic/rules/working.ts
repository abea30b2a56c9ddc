import { type Coefficient, type Equation, toRational } from './equation.js';
import { abs, over, plus, ratio, type Rational, reduced, times } from './rational.js';

/** The most characters that an exact value may take before it is rounded instead. */
const SHORT = 16;
/** The significant digits of a rounded value in a reply. */
export const ROUNDED_DIGITS = 10;

const fraction = (value: Rational): string => {
  const { n, d } = reduced(value);
  return d === 1n ? String(n) : `${n}/${d}`;
};

/** A number of any size as a decimal of a few digits, and whether those are all of it. */
function decimal({ n, d }: Rational): { text: string; exact: boolean } {
  const shift = ROUNDED_DIGITS + 2 - String(abs(n)).length + String(d).length;
  const scale = 10n ** BigInt(Math.abs(shift));
  const [top, bottom] = shift < 0 ? [n, d * scale] : [n * scale, d];
  const digits = Number(top / bottom);
  const [mantissa = '', power = ''] = digits.toExponential(ROUNDED_DIGITS - 1).split('e');
  const exponent = n === 0n ? 0 : Number(power) - shift;
  const text =
    exponent < -6 || exponent > 14 ? `${+mantissa}e${exponent}` : String(+`${mantissa}e${exponent}`);
  return { text, exact: top % bottom === 0n && +`${mantissa}e${power}` === digits };
}

/** A value for the working: exact if that is short, and otherwise rounded, after "≈". */
function shown(value: Rational, asFraction: boolean): string {
  const { text, exact } = decimal(value);
  if (exact && !asFraction) return text;
  const exactly = fraction(value);
  return exactly.length <= SHORT && (asFraction || !exactly.includes('/'))
    ? exactly
    : `${exact ? '' : '≈'}${text}`;
}

/** The steps of solving a quadratic, as a teacher would write them. */
export interface Working {
  /** The coefficients as they stand in a product, such as "(-3)", and what b² − 4ac comes to: "= 1" or "≈ 0.3". */
  readonly discriminant: Readonly<Record<'a' | 'b' | 'c' | 'equals', string>>;
  /** "(3 ± √1)/2" */
  readonly formula: string;
  /** "(3/2, -1/4)" */
  readonly vertex: string;
  readonly opens: 'up' | 'down';
}

const bracketed = (text: Coefficient): string => (/^[\d.]+$/.test(text) ? text : `(${text})`);

/** Someone who typed decimals reads decimals; with whole numbers or fractions, 3/2 is plainer than 1.5. */
export const prefersFractions = ({ a, b, c }: Equation): boolean =>
  (a + b + c).includes('/') || !/[.e]/.test(a + b + c);

/** Where a parabola turns, or undefined if a is 0. */
export function vertexOf(equation: Equation): [x: Rational, y: Rational] | undefined {
  const [a, b, c] = [toRational(equation.a), toRational(equation.b), toRational(equation.c)];
  if (a.n === 0n) return undefined;
  const x = over(b, times(ratio(-2n), a));
  return [x, plus(c, times(x, times(b, ratio(1n, 2n))))];
}

/** The working of an equation, or undefined if a is 0. */
export function working(equation: Equation): Working | undefined {
  const [a, b, c] = [toRational(equation.a), toRational(equation.b), toRational(equation.c)];
  const vertex = vertexOf(equation);
  if (!vertex) return undefined;
  const show = (value: Rational): string => shown(value, prefersFractions(equation));
  const [minusB, twoA] = [times(ratio(-1n), b), times(ratio(2n), a)];
  const discriminant = plus(times(b, b), times(ratio(-4n), times(a, c)));
  const factor = (value: Rational): string => bracketed(show(value));
  return {
    discriminant: {
      a: factor(a),
      b: factor(b),
      c: factor(c),
      equals: `= ${show(discriminant)}`.replace('= ≈', '≈ '),
    },
    formula: `(${show(minusB)} ± √${factor(discriminant)})/${factor(twoA)}`,
    vertex: `(${vertex.map(show).join(', ')})`,
    opens: a.n > 0n ? 'up' : 'down',
  };
}
