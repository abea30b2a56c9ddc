// An answer is read in every way that its commas and spaces allow. It is marked only if they all agree.
import { equal } from '../../rules/school/surd.js';
import { evaluate, type Failure } from './evaluate.js';
import { agree, type TypedValue } from './typed-value.js';

/** One way to read an answer. */
export interface Reading {
  readonly values: readonly TypedValue[];
  /** False if it says that a value equals something which it does not: `6/2 = 4`. */
  readonly agrees: boolean;
}

/** What is known of an answer before it is read. None of it depends on the roots. */
export interface Expected {
  readonly most: number;
  readonly hasThousands: boolean;
}

/** A piece of text that may mean different things, and how to write each so that it cannot. */
interface Doubt {
  readonly pattern: RegExp;
  /** Where an earlier release took the text without a doubt, its meaning is the first. */
  readonly meanings: (found: RegExpExecArray, expected: Expected) => string[];
}

/** Two values have one gap between them and a doubt or two in each. */
const MAX_DOUBTS = 6;

const DOUBTS: readonly Doubt[] = [
  // `2,5` is two numbers or one. It is not one beside a slash or a root, as in `1/2,4`, or where a point is in use.
  {
    pattern: /(?<=\d),(?=\d)/,
    meanings: ({ input, index }, { hasThousands }) => {
      const [before, after] = [input.slice(0, index), input.slice(index + 1)];
      const isExact = /[/√]\d+$/.test(before) || /^\d+[/√]/.test(after);
      if (isExact || input.includes('.')) return [';'];
      // Nobody gives −0 as a root.
      if (before.endsWith('-0')) return ['٫'];
      const isGrouped = hasThousands && /(?<![\d,])[1-9]\d{0,2}$/.test(before) && /^\d{3}(?!\d)/.test(after);
      return isGrouped && !/(?<!\d)0[,٫]/.test(input) ? ['٫', '', ';'] : [';', '٫'];
    },
  },
  // `7 / -7`, `-7/7` and `5.65/0.35` are a division or two numbers.
  {
    pattern:
      / \/ ?|\/ |\/(?=[-+])|(?<=^-(\d+))\/(?=\1$)|(?<=^-?\d+[.٫]\d+)\/(?=[\d.٫]+$)|(?<=^-?\d+)\/(?=\d+[.٫]\d+$)/,
    meanings: () => ['÷', ';'],
  },
  // `1·5` is a product, or has a raised decimal point.
  { pattern: /(?<=(?:^|;)[-+±]?\d+)·(?=\d+(?:$|;))/, meanings: () => ['*', '.'] },
  // `1-1/2` is a difference, two numbers or a mixed one.
  {
    pattern: /(?<=(?:^|;)-?)([1-9]\d*)-(\d+\/\d+)(?=$|;)/,
    meanings: ({ input, index, 1: whole, 2: part }) => [
      `${whole}+-${part}`,
      `${whole};-${part}`,
      ...(input[index - 1] === '-' ? [] : [`${whole}+${part}`]),
    ],
  },
  // `root 3` alone is a square root, or says that 3 is the root.
  { pattern: /^ROOT .*/, meanings: ([all]) => ['√', ''].map((root) => all.replaceAll('ROOT ', root)) },
  // `2 1/2` is two numbers or a mixed one.
  {
    pattern: /(?<![\d.,٫/÷√^])([1-9]\d*) (\d+)\/(\d+)(?![\d.])/,
    meanings: ([, whole, top, bottom]) => [
      `${whole};${top}/${bottom}`,
      ...(Number(top) < Number(bottom) ? [`(${whole}+${top}/${bottom})`] : []),
    ],
  },
  // `2 3` and `2 -3` are two numbers.
  { pattern: /(?<=[\d)i…]) (?=[\d.])/, meanings: () => [';'] },
  { pattern: /(?<=(?:^|;)[-+]?[\d./٫…]+) (?=[-+][\d./٫…]+(?:$|;))/, meanings: () => [';'] },
  // `5.65 (3 + √7)` may say one value twice.
  { pattern: /(?<=[.٫]\d+) (?=\()/, meanings: () => ['', ';', '='] },
  // `1 -√2`, `(1+√5)/2 (1-√5)/2` and `2-3` may be one number or two. `2 √3` is one.
  { pattern: /(?<=[\d)i]) (?=[-+][^ ]|\()|(?<=√\d+|[)i]) (?=√)/, meanings: () => ['', ';'] },
  {
    pattern: /(?<=^-?[\d.٫]+)-(?=[\d.٫]+$)/,
    meanings: () => [';-', '+-'],
  },
  {
    pattern: /(?<=^[-+]? ?[\d.٫]+) ?([-+]) ?(?=[\d.٫]+$)/,
    meanings: ([, sign]) => [`${sign}1*`, `;${sign}`],
  },
  // `1/2√5` has its root above the line or below it.
  {
    pattern: /\/(\d+) ?(√(?:\d+|\([^()]*\))|i)/,
    meanings: ([, bottom, root]) => [`/${bottom}*${root}`, `/(${bottom}*${root})`],
  },
];

/** The texts that `text` may stand for. A decimal comma is held as `٫`, so that it is not taken for a typed point. */
function settled(text: string, expected: Expected, doubtsLeft = MAX_DOUBTS): string[] {
  for (const { pattern, meanings } of DOUBTS) {
    const found = pattern.exec(text);
    if (!found) continue;
    if (doubtsLeft === 0) return [];
    const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    return meanings(found, expected).flatMap((meaning) =>
      settled(before + meaning + after, expected, doubtsLeft - 1),
    );
  }
  return [text.replaceAll('٫', '.').replaceAll('÷', '/').replaceAll('·', '*')];
}

function read(written: string): TypedValue | Failure {
  const text = written.replaceAll('…', '');
  const value = evaluate(text);
  if (typeof value === 'string') return value;
  const numeral = /^[-+]? ?\d*(?:\.(\d+))?$/.exec(text);
  if (!numeral && !text.includes('.')) return { value };
  const cut = /\.(\d+)…/.exec(written)?.[1]?.length;
  return { value, places: numeral?.[1]?.length ?? 0, ...(cut && { cutAt: cut }) };
}

/** The one value of some text, or the two of one with a ±. */
function valuesOf(text: string): (TypedValue | Failure)[] {
  const signs = /[±∓]/.test(text) ? ['-+', '+-'] : ['++'];
  return signs.map((sign) => read(text.replaceAll('±', sign.charAt(0)).replaceAll('∓', sign.charAt(1))));
}

/** Reads a list of values. Of `(1 + √5)/2 = 1.62`, the first part counts. */
function readingOf(list: string): Reading | Failure {
  const items = list.split(';').map((item) => item.split('=').map((part) => valuesOf(part.trim())));
  const failure = items.flat(2).find((result) => typeof result === 'string');
  if (failure) return failure;
  const chains = items as TypedValue[][][];
  return {
    values: chains.flatMap(([first = []]) => first),
    agrees: chains.every(([first = [], ...restated]) =>
      restated.flat().every((again) => first.some((value) => agree(value, again))),
    ),
  };
}

/** A reading without the values that it gives a second time, as in `1 ± √2, so 2.41 or -0.41`. Exact ones are kept. */
function withoutRepeats({ values, agrees }: Reading): Reading {
  const isRepeat = (one: TypedValue, at: number): boolean =>
    values.some((other, from) =>
      equal(one.value, other.value) ? from < at : !!one.places && !other.places && agree(one, other),
    );
  return { values: values.filter((one, at) => !isRepeat(one, at)), agrees };
}

const alike = ({ values: one }: Reading, { values: other }: Reading): boolean =>
  one.length === other.length && one.every(({ value }, at) => other[at] && equal(value, other[at].value));

/** Text in which every comma between digits is a decimal one. */
export const withDecimalCommas = (text: string): string => text.replace(/(?<=\d),(?=\d)/g, '٫');

/** The different readings of a respelled answer that have few enough values, or why there is none. */
export function readingsOf(text: string, expected: Expected): Reading[] | Failure | 'too-many' {
  const results = [...new Set([text, withDecimalCommas(text)])].map((it) =>
    settled(it, expected).map(readingOf),
  );
  const readable = results.map((some) => some.filter((result) => typeof result !== 'string'));
  // Each way is tried only if those before it leave too many values, or none.
  for (const readings of [...readable, ...readable.map((some) => some.map(withoutRepeats))]) {
    const fitting = readings.filter(({ values }) => values.length <= expected.most);
    const sound = fitting.some(({ agrees }) => agrees) ? fitting.filter(({ agrees }) => agrees) : fitting;
    if (sound.length > 0)
      return sound.filter((one, at) => sound.findIndex((other) => alike(one, other)) === at);
  }
  return readable.flat().length > 0
    ? 'too-many'
    : (results.flat().find((result) => typeof result === 'string') ?? 'unreadable');
}
