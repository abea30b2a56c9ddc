// Known equations, dressed at random. Each must come back as itself or be refused, and never as another.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INVALID, valuesOf } from '../../support/equations.js';

const RUNS = Number(process.env.LABMATE_FUZZ_RUNS ?? 250);
const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const same = (text) => text;

/** Eighths, so that each is exact as a decimal and as a fraction. */
const coefficient = fc.noBias(
  fc.oneof(
    fc.integer({ min: -12, max: 12 }),
    fc.integer({ min: -40, max: 40 }).map((n) => n / 8),
    fc.constant(1),
  ),
);
const equations = (minLength) =>
  fc.array(fc.tuple(coefficient.filter(Boolean), coefficient, coefficient), { minLength, maxLength: 6 });

const fraction = (write) => (size) => (size % 1 ? write(size * 8, 8) : String(size));
const mixed = (write) => (size) =>
  size % 1 ? write(Math.floor(size) || '', (size % 1) * 8).trim() : String(size);
const POINT = String;
const COMMA = (size) => String(size).replace('.', ',');
const MIXED = [mixed((whole, top) => `${whole} ${top}/8`), mixed((whole, top) => whole + ' ⅛¼⅜½⅝¾⅞'[top])];

const digitsFrom = (zero) => (text) =>
  text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
const DISGUISES = [
  same,
  same,
  digitsFrom(0x660),
  digitsFrom(0x1d7ce),
  digitsFrom(0xff10),
  (text) => text.replace(/[-−]/g, '\u200E$&'),
];

const notation = fc.record({
  number: oneOf(
    POINT,
    COMMA,
    ...MIXED,
    fraction((n, d) => `(${n}/${d})`),
    fraction((n, d) => `\\frac{${n}}{${d}}`),
  ),
  letter: oneOf('x', 'x', 't', 'n', 'y', '𝑥'),
  square: oneOf('^2', '²', '**2', '^{2}'),
  times: oneOf('', '', '*', '·', '\\cdot '),
  minus: oneOf('-', '−', '–'),
  space: oneOf('', ' ', '\u00A0'),
  form: oneOf(
    (left) => `${left} = 0`,
    (left) => `${left}=0`,
    (left) => `$${left} = 0$`,
    (left) => `h = ${left}`,
    (left, x) => `p(${x}) = ${left}`,
  ),
});

function writtenOut(coefficients, { number, letter, square, times, minus, space, form }) {
  const terms = [letter + square, letter, ''].flatMap((power, at) => {
    const size = Math.abs(coefficients[at]);
    const term = size === 1 && power ? power : number(size) + (power && times + power);
    const sign = coefficients[at] < 0 ? minus : at > 0 ? '+' : '';
    return size === 0 ? [] : [at > 0 ? space + sign + space + term : sign + term];
  });
  return form(terms.join(''), letter);
}

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];
/** `_` stands for the equation, and N, L and R for its number, letter and Roman numeral. */
const LABELS = [
  ...[
    '_',
    'N. _',
    'N.\t_',
    'N) _',
    'N)_',
    '(N) _',
    '(N)_',
    '[N] _',
    'N: _',
    'N.- _',
    '#N _',
    'QN _',
    'QN. _',
    'N\t_',
  ],
  ...[
    'L) _',
    '(L) _',
    'L. _',
    'L._',
    '(R) _',
    'R. _',
    'NL) _',
    'N(L) _',
    'Exercise N: _',
    'Aufgabe N) _',
    '2.N. _',
  ],
  ...['• _', '* _', '- _', 'Solve _', 'Solve _.', 'N. Solve _;', 'Résoudre : _', 'N- _'],
  ...['_ (N)', '_\t(N)', '_ [N marks]', '_ (L)', '_ ... (R)', '_,'],
];
/** Alone, these are the number or the sum that they look like. */
const LABELS_OF_LISTS = ['N._', 'N _', '1.N _', 'L _', 'N - _'];

const labelled = (template, at, equation) =>
  template.replace(
    /N|L|R(?!é)|_/g,
    (gap) => ({ N: at + 1, L: 'abcdefghij'[at], R: ROMAN[at], _: equation })[gap],
  );

/** Checks each text against its equations, and that at least `leastShare` of them were read. */
function expectSameOrRefused(cases, leastShare) {
  let [all, read] = [0, 0];
  const property = fc.property(cases, ([text, known]) => {
    const values = valuesOf(text);
    expect(values, text).toEqual(known.map((row, at) => (values[at] === INVALID ? INVALID : row.join(' '))));
    all += values.length;
    read += values.filter((value) => value !== INVALID).length;
  });
  fc.assert(property, { numRuns: RUNS });
  expect(read / all).toBeGreaterThan(leastShare);
}

const worksheets = (rows, labels, firstNumbers) =>
  fc
    .tuple(rows, notation, oneOf(...labels), firstNumbers, oneOf(...DISGUISES), oneOf('', 'Homework 3\n\n'))
    .map(([known, style, label, first, disguise, title]) => [
      title +
        known.map((row, at) => disguise(labelled(label, first + at, writtenOut(row, style)))).join('\n'),
      known,
    ]);

test('a worksheet in any style', () => {
  expectSameOrRefused(worksheets(equations(1), LABELS, oneOf(0, 0, 3)), 0.9);
});

test('a list whose labels look like part of its equations', () => {
  expectSameOrRefused(worksheets(equations(3), LABELS_OF_LISTS, oneOf(0)), 0.6);
});

test('a table from any locale', () => {
  const locale = oneOf(
    [',', POINT],
    [';', COMMA],
    ['\t', POINT],
    ['\t', COMMA],
    [';', POINT],
    [',', (size) => `"${COMMA(size)}"`],
  );
  const negative = oneOf(
    (size) => `-${size}`,
    (size) => `−${size}`,
    (size) => `(${size})`,
    (size) => `${size}-`,
  );
  const layout = oneOf(
    [[], (cells) => cells],
    [['a', 'b', 'c'], (cells) => cells],
    [['C', 'B', 'A', 'Name'], (cells) => [...cells.toReversed(), 'Ann']],
    [['Nr', 'a', 'b', 'c'], (cells, at) => [`#${at + 1}`, ...cells]],
    [['"a"', '"b"', '"c"'], (cells, at) => [`"${at + 1}"`, ...cells]],
  );
  const tables = fc
    .tuple(equations(1), locale, oneOf(undefined, undefined, ...MIXED), negative, layout, oneOf(...DISGUISES))
    .map(([known, [separator, decimal], number = decimal, negative, [header, arrange], disguise]) => {
      const cell = (value) => number(Math.abs(value)).replace(/[^"]+/, value < 0 ? negative : same);
      const rows = known.map((row, at) => arrange(row.map(cell).map(disguise), at));
      return [[header, ...rows].map((cells) => cells.join(separator)).join('\n'), known];
    });
  expectSameOrRefused(tables, 0.8);
});
