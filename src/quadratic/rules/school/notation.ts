// Mathematics as it is printed in a schoolbook, in plain text.
import { abs, floorSqrt, gcd, plus, ratio, type Rational, reduced, times } from '../rational.js';
import { scaled, type Surd } from './surd.js';

/** "−3/2" */
export function numberText(value: Rational | bigint): string {
  const { n, d } = typeof value === 'bigint' ? ratio(value) : reduced(value);
  return `${n < 0n ? '−' : ''}${abs(n)}${d === 1n ? '' : `/${d}`}`;
}

/** A number as it stands in a product or under a power: "3", "(−3)", "(1/2)". */
export const factorText = (value: Rational | bigint): string => numberText(value).replace(/^.*\D.*$/, '($&)');

/** A multiple of something, such as "x²" or "(x + 3)", or of "" for a number alone. */
export type Summand = readonly [multiple: Rational | bigint, of: string];

/** "2x² − (1/2)x + 3". Terms that are 0 are left out. */
export function termsText(...terms: readonly Summand[]): string {
  const written = terms.map(([multiple, of]) => {
    const { n, d } = typeof multiple === 'bigint' ? ratio(multiple) : multiple;
    const size = ratio(abs(n), d);
    const text = !of ? numberText(size) : size.n === d ? of : factorText(size) + of;
    return n === 0n ? '' : ` ${n < 0n ? '−' : '+'} ${text}`;
  });
  return written.join('').replace(/^ \+ /, '').replace(/^ − /, '−') || '0';
}

/** The terms of ax² + bx + c. */
export const quadraticTerms = (
  [a, b, c]: readonly [Summand[0], Summand[0], Summand[0]],
  x: string,
): [Summand, Summand, Summand] => [
  [a, `${x}²`],
  [b, x],
  [c, ''],
];

const rootText = (radicand: bigint): string =>
  `${radicand < 0n ? 'i' : ''}${abs(radicand) === 1n ? '' : `√${abs(radicand)}`}`;

const commonDenominator = (...values: readonly Surd[]): bigint =>
  values.flatMap((x) => [...x.values()]).reduce((all, { d }) => (all * d) / gcd(all, d), 1n);

/** `x` times `bottom`, with its rational part first. */
const topText = (x: Surd, bottom: bigint): string =>
  termsText(
    ...[...scaled(x, ratio(bottom))]
      .sort(([p], [q]) => Number(q === 1n) - Number(p === 1n))
      .map(([radicand, multiple]): Summand => [multiple, rootText(radicand)]),
  );

const overText = (top: string, bottom: bigint): string =>
  bottom === 1n ? top : `${top.includes(' ') ? `(${top})` : top}/${bottom}`;

/** "(1 + √5)/2" */
export function surdText(x: Surd): string {
  const bottom = commonDenominator(x);
  return overText(topText(x, bottom), bottom);
}

/** "(1 ± √5)/2", "−1 ± 2i" or "±√2". `offset` is one term with a positive multiple. */
export function pairText(centre: Surd, offset: Surd): string {
  const bottom = commonDenominator(centre, offset);
  const before = centre.size === 0 ? '±' : `${topText(centre, bottom)} ± `;
  return overText(before + topText(offset, bottom), bottom);
}

/** Far more digits than any rounding of a school's surd can turn on. */
const PRECISION = 10n ** 40n;

/** A real number rounded to some decimal places, halves away from 0: "−0.62". */
export function roundedText(x: Surd, places: number): string {
  const { n, d } = [...x]
    .map(([radicand, multiple]) => times(multiple, ratio(floorSqrt(radicand * PRECISION ** 2n), PRECISION)))
    .reduce(plus, ratio(0n));
  const units = (2n * abs(n) * 10n ** BigInt(places) + d) / (2n * d);
  const digits = String(units).padStart(places + 1, '0');
  return `${n < 0n && units > 0n ? '−' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
