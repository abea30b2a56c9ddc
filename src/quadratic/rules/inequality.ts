import { phrase, type Phrase } from '../../language/phrase.js';
import { type Equation, type Inequality, type Roots, toRational } from './equation.js';
import { type Interval, type IntervalStyle, unionText } from './intervals.js';

/** Whether an equation has some other sign than =. */
export const isInequality = (equation: Equation): equation is Inequality => equation.sign !== undefined;

/** Whether the roots themselves satisfy an inequality. */
export const includesRoots = ({ sign }: Inequality): boolean => sign === '≤' || sign === '≥';

/** Whether an inequality asks where its left side is above 0, and not below. */
export const wantsPositive = ({ sign }: Inequality): boolean => sign === '>' || sign === '≥';

/** Whether an inequality holds to the right of all its roots, where its first term outweighs the others. */
function holdsFarRight(inequality: Inequality): boolean {
  const { a, b, c } = inequality;
  const leading = [a, b, c].map(toRational).find(({ n }) => n !== 0n);
  return leading ? leading.n > 0n === wantsPositive(inequality) : includesRoots(inequality);
}

/** Whether the solution has a root in it as it is written, and so is neither every number nor none. */
export const namesRoots = (inequality: Inequality, kind: Roots['kind']): boolean =>
  kind === 'one'
    ? includesRoots(inequality) !== holdsFarRight(inequality)
    : kind === 'two' || kind === 'linear';

/** Where an inequality holds, from left to right. A part that is text is a single number. */
function partsOf(
  inequality: Inequality,
  kind: Roots['kind'],
  bounds: readonly string[],
): (Interval | string)[] {
  const [first = '', last = first] = bounds;
  const [isClosed, farRight] = [includesRoots(inequality), holdsFarRight(inequality)];
  const [below, above] = [
    { high: first, isClosed },
    { low: last, isClosed },
  ];
  if (!namesRoots(inequality, kind)) return farRight ? [{ isClosed }] : [];
  if (kind === 'linear') return [farRight ? above : below];
  if (farRight) return [below, above];
  return kind === 'two' ? [{ low: first, high: last, isClosed }] : [first];
}

function conditionText(x: string, part: Interval | string): string {
  if (typeof part === 'string') return `${x} = ${part}`;
  const { low, high, isClosed } = part;
  const [less, greater] = isClosed ? ['≤', '≥'] : ['<', '>'];
  if (!high) return `${x} ${greater} ${low}`;
  return `${low ? `${low} ${less} ` : ''}${x} ${less} ${high}`;
}

/**
 * "1 < x < 2", or "S = ]1; 2[" in a style of `intervals`. `bounds` are the real roots of its left side as they are to be
 * written, the smaller first.
 */
export function solutionSet(
  inequality: Inequality,
  kind: Roots['kind'],
  bounds: readonly string[],
  intervals?: IntervalStyle,
): Phrase {
  const { unknown: x = 'x' } = inequality;
  const parts = partsOf(inequality, kind, bounds);
  if (intervals) return phrase('quadratic-set', { parts: [unionText(x, parts, intervals)] });
  if (!namesRoots(inequality, kind))
    return phrase(parts.length > 0 ? 'quadratic-set-all' : 'quadratic-set-empty', { x });
  if (kind === 'one' && parts.length > 1) return phrase('quadratic-set-all-but', { x, root: `${bounds[0]}` });
  return phrase('quadratic-set', { parts: parts.map((part) => conditionText(x, part)) });
}
