import { phrase } from '../core/language/phrase.js';
import type { Say } from '../core/language/say.js';
import { clip } from '../core/prose.js';
import { type Solved, toRational } from '../core/quadratic/equation.js';
import { nearestDouble } from '../core/quadratic/rational.js';
import { leftSide, typeset } from '../core/quadratic/sentences.js';
import type { QuadraticSummary } from '../core/quadratic/summary.js';
import { bottomAxis, type Frame, leftAxis, roundTicks, scale, type Span, tickText } from './axes.js';
import { COLOURS, INK, label, picture, shape, type Svg, WIDTH } from './svg.js';

const FRAME: Frame = { left: 96, right: WIDTH - 34, top: 48, bottom: 290 };
const KEY_TOP = FRAME.bottom + 62;
const KEY_ROW = 26;
/** Each curve has its own dashes, so that colour is not all that tells them apart. */
const DASHES = ['none', '10 5', '2 5', '14 5 2 5', '5 5'];
/** Curves whose sizes differ more than this cannot be read on the same axes. */
const MAX_SIZE_RATIO = { x: 12, y: 40 };
const SAMPLES = 160;
/** Any closer, and the numbers on the axis would be too long to fit. */
const CLOSEST_ZOOM = 1e-5;

type Point = readonly [x: number, y: number];

/** An equation's left side, and the part of it that is worth seeing. */
interface Curve {
  readonly text: string;
  readonly axisNames: { readonly x: string; readonly y: string };
  readonly at: (x: number) => number;
  readonly roots: readonly number[];
  readonly xs: Span;
  readonly ys: Span;
}

const spanOf = (values: readonly number[]): Span => [Math.min(...values), Math.max(...values)];
const around = (values: readonly number[]): Span => spanOf([0, ...values]);
const extent = ([from, to]: Span): number => to - from;
const padded = (span: Span): Span => [span[0] - extent(span) / 14, span[1] + extent(span) / 14];

/** Where a curve turns or crosses, and how far to each side of that its shape shows. */
function centreOf({ roots }: Solved): { centre: number; reach: number; roots: number[] } {
  switch (roots.kind) {
    case 'two': {
      const half = roots.x2 / 2 - roots.x1 / 2;
      const centre = roots.x1 + half;
      return { centre, reach: Math.max(1.5 * half, Math.abs(centre) / 2), roots: [roots.x1, roots.x2] };
    }
    case 'none':
      return { centre: roots.re, reach: Math.max(1.5 * roots.im, Math.abs(roots.re) / 2), roots: [] };
    case 'one':
    case 'linear':
      return { centre: roots.x1, reach: Math.abs(roots.x1) || 2, roots: [roots.x1] };
    default:
      return { centre: 0, reach: 2, roots: [] };
  }
}

function toCurve(solved: Solved): Curve {
  const { a, b, c, unknown = 'x', name = unknown === 'y' ? 'f(y)' : 'y' } = solved.equation;
  const [A = 0, B = 0, C = 0] = [a, b, c].map((coefficient) => nearestDouble(toRational(coefficient)));
  const at = (x: number): number => (A * x + B) * x + C;
  const { centre, reach, roots } = centreOf(solved);
  const xs = [centre - reach, centre, centre + reach];
  const text = typeset(`${name} = ${leftSide(solved.equation)}`);
  return { text, axisNames: { x: unknown, y: name }, at, roots, xs: around(xs), ys: around(xs.map(at)) };
}

/** A curve alone leaves x = 0 out of the picture, if with it two roots would look like one. */
function closeUp(curve: Curve): Curve {
  const [x1 = 0, x2 = x1] = curve.roots;
  const gap = x2 - x1;
  if (gap > extent(curve.xs) / 12 || gap <= extent(curve.xs) * CLOSEST_ZOOM) return curve;
  const xs = [x1 - gap / 4, x1 + gap / 2, x2 + gap / 4];
  return { ...curve, xs: spanOf(xs), ys: around(xs.map(curve.at)) };
}

const isDrawable = ({ xs, ys }: Curve): boolean =>
  [xs, ys].map(extent).every((size) => size > 1e-300 && size < 1e300);

const alike = (one: Span, other: Span, ratio: number): boolean =>
  extent(one) <= ratio * extent(other) && extent(other) <= ratio * extent(one);

/** The most curves that can share axes with one of them; the earliest on a tie. */
const ofOneSize = (curves: readonly Curve[]): Curve[] =>
  curves
    .map((lead) =>
      curves
        .filter(({ xs, ys }) => alike(xs, lead.xs, MAX_SIZE_RATIO.x) && alike(ys, lead.ys, MAX_SIZE_RATIO.y))
        .slice(0, DASHES.length),
    )
    .reduce((best, group) => (group.length > best.length ? group : best), []);

/** Fewer ticks where their numbers are long, so that none runs into the next. */
function sparseTicks(span: Span): number[] {
  const ticks = roundTicks(span, 7);
  return ticks.some((tick) => tickText(tick).length > 4) ? roundTicks(span, 4) : ticks;
}

/** A path through points, without what lies above or below the frame. A clip path takes far longer to draw. */
function insideFrame(points: readonly Point[]): string {
  const clamped = (y: number): number => Math.min(Math.max(y, FRAME.top), FRAME.bottom);
  let path = '';
  let isDown = false;
  points.slice(1).forEach(([x2, y2], index) => {
    const [x1, y1] = points[index] ?? [x2, y2];
    if (clamped(y1) === clamped(y2) && clamped(y1) !== y1) return;
    const cut = (x: number, y: number): string =>
      `${(clamped(y) === y ? x : scale([y1, y2], [x1, x2])(clamped(y))).toFixed(1)} ${clamped(y).toFixed(1)}`;
    path += `${isDown ? '' : `M${cut(x1, y1)}`}L${cut(x2, y2)}`;
    isDown = clamped(y2) === y2;
  });
  return path;
}

function drawCurve({ at, roots, text }: Curve, index: number, xs: Span, ys: Span): Svg {
  const [x, y] = [scale(xs, [FRAME.left, FRAME.right]), scale(ys, [FRAME.bottom, FRAME.top])];
  const colour = COLOURS[index] ?? INK.text;
  const pen = {
    fill: 'none',
    stroke: colour,
    'stroke-width': 2.5,
    'stroke-dasharray': DASHES[index] ?? 'none',
  };
  const points = Array.from({ length: SAMPLES + 1 }, (_, sample): Point => {
    const value = xs[0] + (extent(xs) * sample) / SAMPLES;
    return [x(value), y(at(value))];
  });
  const key = KEY_TOP + index * KEY_ROW;
  return [
    shape('path', { ...pen, d: insideFrame(points) }),
    ...roots.map((root) => shape('circle', { cx: x(root), cy: y(0), r: 5, fill: colour, stroke: INK.paper })),
    shape('line', { ...pen, x1: 16, x2: 56, y1: key, y2: key }),
    label(clip(text, 40), 66, key),
  ].join('');
}

/** Draws the first equations that fit on one pair of axes, with a dot at each root. Undefined if none does. */
export function curvesPlot({ solved, rows }: QuadraticSummary, say: Say): Svg | undefined {
  const all = solved.map(toCurve);
  const curves = ofOneSize((all.length === 1 ? all.map(closeUp) : all).filter(isDrawable));
  if (curves.length === 0) return undefined;
  const xs = padded(spanOf(curves.flatMap((curve) => curve.xs)));
  const ys = padded(around(curves.flatMap((curve) => curve.ys)));
  const { left, right, top, bottom } = FRAME;
  const [x0, y0] = [scale(xs, [left, right])(0), scale(ys, [bottom, top])(0)];
  const what =
    curves.length === rows
      ? phrase('quadratic-plot-all', { rows })
      : phrase('quadratic-plot-some', { drawn: curves.length, rows });
  const title = curves.some(({ roots }) => roots.length > 0)
    ? phrase('quadratic-plot-with-dots', { title: what })
    : what;
  const nameOf = (axis: 'x' | 'y'): string =>
    clip([...new Set(curves.map(({ axisNames }) => axisNames[axis]))].join(', '), 24);
  return picture(say(title), KEY_TOP + curves.length * KEY_ROW, [
    bottomAxis(FRAME, { name: nameOf('x'), span: xs, ticks: sparseTicks(xs) }),
    leftAxis(FRAME, { name: nameOf('y'), span: ys, ticks: roundTicks(ys, 7) }),
    shape('path', {
      d: `M${left} ${y0}H${right}${x0 < left || x0 > right ? '' : `M${x0} ${top}V${bottom}`}`,
      stroke: INK.muted,
      'stroke-width': 1.25,
    }),
    ...curves.map((curve, index) => drawCurve(curve, index, xs, ys)),
  ]);
}
