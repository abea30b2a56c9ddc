import { type Coefficient, type Equation, toRational, wholeCoefficients } from './equation.js';
import { abs, gcd, over, plus, ratio, type Rational, reduced, times } from './rational.js';

/** Whole coefficients up to this size get exact forms. */
const SMALL = 100_000n;
/** The most characters that an exact value may take before it is rounded instead. */
const SHORT = 16;
const ROUNDED_DIGITS = 10;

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

/** `square` as outside² × inside, with as much outside the root as will go. */
function simplifyRoot(square: bigint): [outside: bigint, inside: bigint] {
  let [outside, inside] = [1, Number(square)];
  for (let factor = 2; factor * factor <= inside; factor++) {
    while (inside % (factor * factor) === 0)
      [outside, inside] = [outside * factor, inside / (factor * factor)];
  }
  return [BigInt(outside), BigInt(inside)];
}

/** The roots in exact form, such as "(1 ± √5)/2", "-1 ± 2i", or "1/3" and "2". Undefined unless the numbers are small. */
export function exactForms(equation: Equation): string[] | undefined {
  const whole = wholeCoefficients(equation);
  const divisor = (whole.reduce((x, y) => gcd(x, y)) || 1n) * (whole[0] < 0n ? -1n : 1n);
  const [a = 0n, b = 0n, c = 0n] = whole.map((value) => value / divisor);
  if ([a, b, c].some((value) => abs(value) > SMALL)) return undefined;
  if (a === 0n) return b === 0n ? undefined : [fraction(ratio(-c, b))];

  const discriminant = b * b - 4n * a * c;
  if (discriminant === 0n) return [fraction(ratio(-b, 2n * a))];
  const [outside, inside] = simplifyRoot(abs(discriminant));
  if (discriminant > 0n && inside === 1n) {
    return [-b - outside, -b + outside].map((top) => fraction(ratio(top, 2n * a)));
  }
  const common = [b, outside, 2n * a].reduce((x, y) => gcd(x, y));
  const [centre, factor, bottom] = [-b / common, outside / common, (2n * a) / common];
  const surd = `${factor === 1n ? '' : factor}${discriminant < 0n ? 'i' : ''}${inside === 1n ? '' : `√${inside}`}`;
  const top = centre === 0n ? `±${surd}` : `${centre} ± ${surd}`;
  if (bottom === 1n) return [top];
  return [centre === 0n ? `${top}/${bottom}` : `(${top})/${bottom}`];
}

/** The steps of solving a quadratic, as a teacher would write them. */
export interface Working {
  /** "(-3)^2 - 4·1·2 = 1" */
  readonly discriminant: string;
  /** "(3 ± √1)/2" */
  readonly formula: string;
  /** "(3/2, -1/4)" */
  readonly vertex: string;
  readonly opens: 'up' | 'down';
}

const bracketed = (text: Coefficient): string => (/^[\d.]+$/.test(text) ? text : `(${text})`);

/** The working of an equation, or undefined if a is 0. */
export function working(equation: Equation): Working | undefined {
  const [a, b, c] = [toRational(equation.a), toRational(equation.b), toRational(equation.c)];
  if (a.n === 0n) return undefined;
  // Someone who typed decimals reads decimals; with whole numbers or fractions, 3/2 is plainer than 1.5.
  const typed = equation.a + equation.b + equation.c;
  const show = (value: Rational): string => shown(value, typed.includes('/') || !/[.e]/.test(typed));
  const [minusB, twoA] = [times(ratio(-1n), b), times(ratio(2n), a)];
  const discriminant = plus(times(b, b), times(ratio(-4n), times(a, c)));
  const [A, B, C] = [a, b, c].map((value) => bracketed(show(value)));
  return {
    discriminant: `${B}^2 - 4·${A}·${C} = ${show(discriminant)}`.replace('= ≈', '≈ '),
    formula: `(${show(minusB)} ± √${bracketed(show(discriminant))})/${bracketed(show(twoA))}`,
    vertex: `(${show(over(minusB, twoA))}, ${show(over(discriminant, times(ratio(-4n), a)))})`,
    opens: a.n > 0n ? 'up' : 'down',
  };
}
