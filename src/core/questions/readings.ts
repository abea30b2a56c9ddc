// An answer is read in every way that its commas and spaces allow. It is marked only if they all agree.
import { equal, type Surd } from '../school/surd.js';
import { evaluate, type Failure } from './evaluate.js';

/** One value of an answer. */
export interface TypedValue {
  readonly value: Surd;
  /** The decimal places to which it may have been rounded. Fractions and surds have none: they are exact. */
  readonly places?: number;
}

/** A piece of text that may mean different things, and how to write each so that it cannot. */
interface Doubt {
  readonly pattern: RegExp;
  readonly meanings: (found: RegExpExecArray) => string[];
}

/** Two values have one gap between them and a doubt in each. */
const MAX_DOUBTS = 4;

const DOUBTS: readonly Doubt[] = [
  // `2,5` is two numbers or one. It is not one beside a slash or a root, as in `1/2,4`, or where a point is in use.
  {
    pattern: /(?<=\d),(?=\d)/,
    meanings: ({ input, index }) => {
      const [before, after] = [input.slice(0, index), input.slice(index + 1)];
      const isExact = /[/√]\d+$/.test(before) || /^\d+[/√]/.test(after);
      if (isExact || input.includes('.')) return [';'];
      // Nobody gives −0 as a root.
      if (before.endsWith('-0')) return ['٫'];
      const isGrouped = /(?<![\d,])[1-9]\d{0,2}$/.test(before) && /^\d{3}(?!\d)/.test(after);
      return isGrouped && !/(?<!\d)0[,٫]/.test(input) ? ['٫', '', ';'] : [';', '٫'];
    },
  },
  // `2 1/2` is two numbers or a mixed one.
  {
    pattern: /(?<![\d.,٫/√^])([1-9]\d*) (\d+)\/(\d+)(?![\d.])/,
    meanings: ([, whole, top, bottom]) => [
      `${whole};${top}/${bottom}`,
      ...(Number(top) < Number(bottom) ? [`(${whole}+${top}/${bottom})`] : []),
    ],
  },
  // `2 3` and `2 -3` are two numbers.
  { pattern: /(?<=[\d)i]) (?=[\d.])/, meanings: () => [';'] },
  { pattern: /(?<=(?:^|;)[-+]?[\d./٫]+) (?=[-+][\d./٫]+(?:$|;))/, meanings: () => [';'] },
  // `1 -√2`, `(1+√5)/2 (1-√5)/2` and `2-3` may be one number or two. `2 √3` is one.
  { pattern: /(?<=[\d)i]) (?=[-+][^ ]|\()|(?<=√\d+|[)i]) (?=√)/, meanings: () => ['', ';'] },
  {
    pattern: /(?<=^-?[\d.٫]+)-(?=[\d.٫]+$)/,
    meanings: () => [';-', '+-'],
  },
  // `1/2√5` has its root above the line or below it.
  {
    pattern: /\/(\d+) ?(√(?:\d+|\([^()]*\))|i)/,
    meanings: ([, bottom, root]) => [`/${bottom}*${root}`, `/(${bottom}*${root})`],
  },
];

/** The texts that `text` may stand for. A decimal comma is held as `٫`, so that it is not taken for a typed point. */
function settled(text: string, doubtsLeft = MAX_DOUBTS): string[] {
  for (const { pattern, meanings } of DOUBTS) {
    const found = pattern.exec(text);
    if (!found) continue;
    if (doubtsLeft === 0) return [];
    const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    return meanings(found).flatMap((meaning) => settled(before + meaning + after, doubtsLeft - 1));
  }
  return [text.replaceAll('٫', '.')];
}

function read(text: string): TypedValue | Failure {
  const value = evaluate(text);
  if (typeof value === 'string') return value;
  const numeral = /^[-+]? ?\d*(?:\.(\d+))?$/.exec(text);
  return numeral || text.includes('.') ? { value, places: numeral?.[1]?.length ?? 0 } : { value };
}

/** The values in a list. Of `(1 + √5)/2 = 1.62`, the first part counts. */
function valuesIn(list: string): TypedValue[] | Failure {
  const results = list.split(';').flatMap((item) => {
    const [text = '', ...restated] = item.split('=').map((part) => part.trim());
    if (restated.some((part) => !/^[-+±]?[\d./]+$/.test(part))) return ['unreadable' as const];
    const signs = /[±∓]/.test(text) ? ['-+', '+-'] : ['++'];
    return signs.map((sign) => read(text.replaceAll('±', sign.charAt(0)).replaceAll('∓', sign.charAt(1))));
  });
  return results.find((result) => typeof result === 'string') ?? (results as TypedValue[]);
}

const alike = (one: readonly TypedValue[], other: readonly TypedValue[]): boolean =>
  one.length === other.length && one.every(({ value }, at) => other[at] && equal(value, other[at].value));

/** The different readings of a respelled answer that have `most` values at most, or why there is none. */
export function readingsOf(text: string, most: number): TypedValue[][] | Failure | 'too-many' {
  const results = settled(text).map(valuesIn);
  const readable = results.filter((result) => typeof result !== 'string');
  const fitting = readable.filter(({ length }) => length <= most);
  if (fitting.length > 0)
    return fitting.filter((one, at) => fitting.findIndex((other) => alike(one, other)) === at);
  return readable.length > 0
    ? 'too-many'
    : (results.find((result) => typeof result === 'string') ?? 'unreadable');
}
