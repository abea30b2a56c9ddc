// Marks a working as a teacher would: each line must follow from the one before, by what it says that it does.
import { bothSigns, coefficientsOf, leftLessRight, same, valueOf } from './algebra.js';

/** The lines that are false, or that say something that cannot be checked. */
export function falseLines(equation: string, lines: readonly string[]): string[] {
  const original = leftLessRight(equation);
  let last = original;
  const letter = /\p{L}/u.exec(equation)![0];
  const given = coefficientsOf(original);
  const now = () => coefficientsOf(last);
  const discriminant = ({ a, b, c } = now()) => `${b}² − 4 × ${a} × ${c}`;
  const sign = Math.sign(valueOf(discriminant()));
  const isSquare = () => Number.isInteger(Math.sqrt(Math.round(valueOf(discriminant()))));
  const allSame = (chain: string, value: string) => chain.split(' = ').every((part) => same(part, value));

  /** Whether `result` is the equation before, times `factor`. It then becomes the equation before. */
  const follows = (result: string, factor = '1') =>
    same(`(${last}) × ${factor}`, (last = leftLessRight(result)));
  /** Whether these factors, or the one twice, multiply to the quadratic over a. */
  const areFactors = ([one, other = one, more]: string[]) =>
    !more && same(`${given.a}(${one})(${other})`, original);
  const areRoots = (roots: string[]) => areFactors(roots.map((root) => `${letter} − (${root})`));

  const CHECKS: [RegExp, (...parts: string[]) => boolean][] = [
    [/^Multiply both sides by (.+): (.+)$/, (by, result) => follows(result, `(${by})`)],
    [/^Divide both sides by (.+): (.+)$/, (by, result) => follows(result, `1/(${by})`)],
    [/^Write it in standard form: (.+ = 0)$/, follows],
    [/^(?:Put them in brackets|Factorise the difference of two squares): (\(.+\)²? = 0)$/, follows],
    [/^(?:Split the middle term|Factorise each pair|Move the constant to the right): (.+)$/, follows],
    [/^Write the left side as a square: (\(.+\)² = .+)$/, follows],
    [
      /^Take out the common factor (.+): (.+)$/,
      (factor, result) => result.includes(factor) && follows(result),
    ],
    [
      /^Find two numbers with product (.+) and sum (.+): (.+) and (.+)$/,
      (product, sum, m, n) =>
        allSame(`${product} = (${m})(${n})`, now().a + now().c) && allSame(`${sum} = ${m} + (${n})`, now().b),
    ],
    [
      /^No two whole numbers have product (.+) and sum (.+)\.$/,
      (product, sum) => allSame(product, now().a + now().c) && same(sum, now().b) && !isSquare(),
    ],
    [
      /^It does not factorise with .* discriminant, (.+), is not a square/,
      (d) => same(d, discriminant()) && sign > 0,
    ],
    [
      /^It does not factorise, .* discriminant, (.+), is negative/,
      (d) => same(d, discriminant()) && sign < 0,
    ],
    [
      /^A product is 0 only if one of its factors is 0: (.+?) = 0(?: or (.+) = 0)?$/,
      (one, other = one) => same(`(${one})(${other})`, last),
    ],
    [
      /^Halve the coefficient of \p{L} and add its square, (\(.+\)|\d+)² = (.+), to both sides: (.+)$/u,
      (half, square, result) =>
        same(`2 × ${half}`, now().b) &&
        same(`${half}²`, square) &&
        same(result.split(' = ')[0]!, `(${letter} + ${half})²`) &&
        follows(result),
    ],
    [
      /^Take the square root of both sides: (.+)$/,
      (result) => areFactors(bothSigns(result).map(leftLessRight)),
    ],
    [/^No real number has a negative square\.$/, () => sign < 0],
    [
      /^In completed-square form the quadratic is (.+), so its vertex is \((.+), (.+)\)\.$/,
      (form, x, y) => same(form, original) && same(`${given.a}(${letter} − (${x}))² + (${y})`, original),
    ],
    [
      /^Read off the coefficients: a = (.+), b = (.+), c = (.+)$/,
      (a, b, c) => same(`(${a})x² + (${b})x + (${c})`, last),
    ],
    [/^(?:Work out the discriminant: )?b² − 4ac = (.+)$/, (chain) => allSame(chain, discriminant())],
    [
      /^Compare it with \p{L}² \+ p\p{L} \+ q = 0: p = (.+), q = (.+)$/u,
      (p, q) => same(`x² + (${p})x + (${q})`, last),
    ],
    [
      /^Work out the number under the square root: \(p\/2\)² − q = (.+)$/,
      (chain) => allSame(chain, `(${now().b}/2)² − ${now().c}`),
    ],
    [
      /^Put these into −p\/2 .+: \p{L} = (.+) ± √(\d+|\(.+\))$/u,
      (centre, radicand) => same(`(${letter} − (${centre}))² − ${radicand}`, last),
    ],
    [/^It is positive, so there are two real roots\.$/, () => sign > 0],
    [/^It is 0, so there is one repeated root\.$/, () => sign === 0],
    [/^(?:It is negative, so there are|Answer:) no real roots\.?$/, () => sign < 0],
    [/^(?:Put these into .+|Simplify the square root): \p{L} = (.+)$/u, (pair) => areRoots(bothSigns(pair))],
    [/^Answer: \p{L} = (\S+) \(a repeated root\)$/u, (root) => areRoots([root])],
    [/^Answer: \p{L} = (\S+) or \p{L} = (\S+)$/u, (one, other) => sign > 0 && areRoots([one, other])],
    [
      /^Answer: \p{L} = (.+), which is (−?\d+\.\d\d) or (−?\d+\.\d\d) to 2 decimal places$/u,
      (pair, ...rounded) =>
        areRoots(bothSigns(pair)) &&
        bothSigns(pair).every((root, index) => Math.abs(valueOf(`${root} − (${rounded[index]})`)) < 0.005),
    ],
  ];

  return lines.filter((line) => {
    const [pattern, holds] = CHECKS.find(([pattern]) => pattern.test(line)) ?? [];
    return !holds?.(...pattern!.exec(line)!.slice(1));
  });
}
