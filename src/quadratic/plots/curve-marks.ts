// What is added to a curve that has the axes to itself: its roots and vertex in figures, and an inequality's solution.
import type { Say } from '../../language/say.js';
import type { Frame, Span } from '../../plots/axes.js';
import { COLOURS, INK, label, shape, type Svg } from '../../plots/svg.js';
import { type Equation, realRoots, toRational } from '../rules/equation.js';
import { isInequality, wantsPositive } from '../rules/inequality.js';
import { nearestDouble, plus, type Rational, times } from '../rules/rational.js';
import { exactForms } from '../rules/school/exact-forms.js';
import { numberText } from '../rules/school/notation.js';
import { typeset } from '../rules/sentences.js';
import { prefersFractions, vertexOf } from '../rules/working.js';
import type { Curve } from './curve.js';

/** A frame, the values of x across it, and where in the picture any x and y lie. */
export interface View {
  readonly frame: Frame;
  readonly xs: Span;
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
}

/** How an inequality's solution is drawn, on the axis and in the key. */
export const SOLUTION_PEN = { stroke: COLOURS[1], 'stroke-width': 6 } as const;

const TYPE_SIZE = 16;
/** A little over the average, since the picture is made with no way to measure text. */
const CHARACTER_WIDTH = 8.4;
const LONGEST_ROOT = 11;
const LONGEST_FRACTION = 7;
const DIGITS = 4;
const MAX_DIGITS = 7;
const OFFSET = 17;

/** A number in a few digits, which are raised until it differs from `neighbour`. It has "≈" unless it `isExactly` that. */
function decimalText(value: number, isExactly: (decimal: Rational) => boolean, neighbour = NaN): string {
  let digits = DIGITS;
  while (digits < MAX_DIGITS && value.toPrecision(digits) === neighbour.toPrecision(digits)) digits++;
  const short = Number(value.toPrecision(digits));
  const text = (Math.abs(short) < 1e7 ? String(short) : short.toExponential()).replace('e+', 'e');
  return `${isExactly(toRational(text)) ? '' : '≈'}${typeset(text)}`;
}

/** Whether a number makes an equation's left side exactly 0. */
const isRootOf = ({ a, b, c }: Equation, x: Rational): boolean =>
  [a, b, c].map(toRational).reduce((sum, next) => plus(times(sum, x), next)).n === 0n;

function coordinateText(value: Rational, equation: Equation): string {
  const fraction = prefersFractions(equation) ? numberText(value) : undefined;
  if (fraction && fraction.length <= LONGEST_FRACTION) return fraction;
  return decimalText(nearestDouble(value), ({ n, d }) => n * value.d === value.n * d);
}

/** Text that is centred on `x` but stays within the frame, on a rim of paper that hides any line behind it. */
function figure(text: string, x: number, y: number, { left, right }: Frame): Svg {
  const half = (text.length * CHARACTER_WIDTH) / 2;
  return label(text, Math.min(Math.max(x, left + half), right + OFFSET - half), y, {
    'font-size': TYPE_SIZE,
    'text-anchor': 'middle',
    stroke: INK.paper,
    'stroke-width': 5,
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  });
}

/** Each root's value, across the axis from the arm of the curve that leaves it. */
export function rootLabels({ solved, roots, at, opensDown, vertex }: Curve, { frame, x, y }: View): Svg[] {
  const exact = exactForms(solved.equation)?.each;
  const values = realRoots(solved.roots);
  const isShort = exact?.every(({ length }) => length <= LONGEST_ROOT);
  // A repeated root is the vertex, which has a label of its own.
  if (vertex && roots.length === 1) return [];
  return roots.map((root, index) => {
    const text =
      (isShort && exact?.[index]) ||
      decimalText(values[index] ?? root, (decimal) => isRootOf(solved.equation, decimal), values[1 - index]);
    const isRightOfDot = vertex ? index === 1 : at(root + Math.abs(root) + 1) > 0;
    const aside = ((text.length * CHARACTER_WIDTH) / 2 + 5) * (isRightOfDot ? 1 : -1);
    return figure(text, x(root) + aside, y(0) + (opensDown ? -OFFSET : OFFSET), frame);
  });
}

/** A diamond at the vertex, and its coordinates on the outside of the bend. */
export function vertexLabel({ solved, vertex, opensDown }: Curve, { frame, x, y }: View, say: Say): Svg[] {
  const exact = vertexOf(solved.equation);
  if (!vertex || !exact) return [];
  const [across, down] = [x(vertex[0]), y(vertex[1])];
  const isRoot = solved.roots.kind === 'one';
  const point = `(${exact.map((value) => coordinateText(value, solved.equation)).join(', ')})`;
  const text = say(isRoot ? 'quadratic-plot-root-and-vertex' : 'quadratic-plot-vertex', { point });
  return [
    isRoot ? '' : shape('path', { d: `M${across.toFixed(1)} ${(down - 6).toFixed(1)}l6 6l-6 6l-6 -6z` }),
    figure(text, across, down + (opensDown ? -OFFSET : OFFSET) * 1.15, frame),
  ];
}

/** The stretches of the axis where an inequality holds. */
export function solutionBars({ solved: { equation }, roots, at }: Curve, { xs, x, y }: View): Svg[] {
  if (!isInequality(equation)) return [];
  const ends = [xs[0], ...roots, xs[1]];
  return ends.slice(1).flatMap((to, index) => {
    const from = ends[index] ?? to;
    const holds = at(from / 2 + to / 2) > 0 === wantsPositive(equation);
    return holds ? [shape('line', { ...SOLUTION_PEN, x1: x(from), x2: x(to), y1: y(0), y2: y(0) })] : [];
  });
}
