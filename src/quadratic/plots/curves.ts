import { inNumerals } from '../../language/numerals.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import {
  bottomAxis,
  type Frame,
  leftAxis,
  roundTicks,
  scale,
  type Span,
  tickText,
} from '../../plots/axes.js';
import {
  type Attributes,
  COLOURS,
  INK,
  label,
  picture,
  rewritten,
  shape,
  type Svg,
  WIDTH,
} from '../../plots/svg.js';
import { realRoots, type Solved } from '../rules/equation.js';
import { includesRoots, isInequality } from '../rules/inequality.js';
import { leftSide, typeset } from '../rules/sentences.js';
import type { QuadraticSummary } from '../rules/summary.js';
import { rootLabels, SOLUTION_PEN, solutionBars, vertexLabel, type View } from './curve-marks.js';
import { around, type Curve, curveOf, extent, type Point, spanOf } from './curve.js';

const FRAME: Frame = { left: 96, right: WIDTH - 34, top: 48, bottom: 290 };
const KEY_TOP = FRAME.bottom + 62;
const KEY_ROW = 26;
/** Each curve has its own dashes, so that colour is not all that tells them apart. */
const DASHES = ['none', '10 5', '2 5', '14 5 2 5', '5 5'];
/** Curves whose sizes differ more than this cannot be read on the same axes. */
const MAX_SIZE_RATIO = { x: 12, y: 40 };
const SAMPLES = 160;
/** The least room, in the picture's units, between the axis and a curve that does not meet it. */
const CLEARANCE = 8;

/** A span with a margin at each end, given as parts of its length. */
const padded = (span: Span, before = 1 / 14, after = before): Span => [
  span[0] - extent(span) * before,
  span[1] + extent(span) * after,
];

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

const heightOf = (curves: readonly Curve[]): Span => around(curves.flatMap(({ ys }) => ys));

/** Whether a curve with no root would seem to touch the axis, when drawn among some others. */
function seemsToTouch({ solved, vertex, at }: Curve, among: readonly Curve[]): boolean {
  const gap = Math.abs(vertex ? vertex[1] : at(0)) / extent(padded(heightOf(among)));
  return realRoots(solved.roots).length === 0 && gap * (FRAME.bottom - FRAME.top) < CLEARANCE;
}

/** The curves to draw: several if they can be read on one pair of axes, and otherwise one from close by. */
function chosen(solved: readonly Solved[]): Curve[] {
  const group = ofOneSize(solved.map((row) => curveOf(row, false)).filter(isDrawable));
  const clear = group.filter((curve) => !seemsToTouch(curve, group));
  if (clear.length > 1) return clear;
  return [...clear, ...group]
    .map((curve) => curveOf(curve.solved, true))
    .filter(isDrawable)
    .slice(0, 1);
}

function namesOf({ solved: { equation } }: Curve): { x: string; y: string } {
  const { unknown = 'x', name = unknown === 'y' ? 'f(y)' : 'y' } = equation;
  return { x: unknown, y: name };
}

function keyRow(pen: Attributes, text: string, index: number): Svg {
  const y = KEY_TOP + index * KEY_ROW;
  return shape('line', { ...pen, x1: 16, x2: 56, y1: y, y2: y }) + label(clip(typeset(text), 40), 66, y);
}

function drawCurve(curve: Curve, index: number, { xs, x, y }: View): Svg {
  const {
    at,
    roots,
    solved: { equation },
  } = curve;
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
  // As on a number line, a hollow dot is an end that is left out.
  const dot =
    isInequality(equation) && !includesRoots(equation)
      ? { fill: INK.paper, stroke: colour, 'stroke-width': 2.5 }
      : { fill: colour, stroke: INK.paper };
  return [
    shape('path', { ...pen, d: insideFrame(points) }),
    ...roots.map((root) => shape('circle', { cx: x(root), cy: y(0), r: 5.5, ...dot })),
    keyRow(pen, `${namesOf(curve).y} = ${leftSide(equation)}`, index),
  ].join('');
}

/** A curve that has the axes to itself, with its labels. Gives the rows of its key too. */
function drawAlone(curve: Curve, view: View, say: Say): { parts: Svg[]; keyRows: number } {
  const bars = solutionBars(curve, view);
  const parts = [
    ...bars,
    drawCurve(curve, 0, view),
    ...rootLabels(curve, view),
    ...vertexLabel(curve, view, say),
  ];
  if (bars.length === 0) return { parts, keyRows: 1 };
  const inequality = `${namesOf(curve).y} ${curve.solved.equation.sign} 0`;
  return {
    parts: [...parts, keyRow(SOLUTION_PEN, say('quadratic-plot-solution', { inequality }), 1)],
    keyRows: 2,
  };
}

function titleOf(curves: readonly Curve[], rows: number): Phrase {
  const title =
    curves.length === rows
      ? phrase('quadratic-plot-all', { rows })
      : phrase('quadratic-plot-some', { drawn: curves.length, rows });
  return curves.some(({ roots }) => roots.length > 0) ? phrase('quadratic-plot-with-dots', { title }) : title;
}

/** Draws the first equations that fit on one pair of axes, with a dot at each root. Undefined if none does. */
export function curvesPlot({ solved, rows }: QuadraticSummary, say: Say): Svg | undefined {
  const curves = chosen(solved);
  if (curves.length === 0) return undefined;
  const [alone] = curves.length === 1 ? curves : [];
  // Labels stand on the outside of the bend, and need room there.
  const margins = !alone ? [] : alone.opensDown ? [1 / 14, 1 / 5] : [1 / 5, 1 / 14];
  const [xs, ys] = [
    padded(spanOf(curves.flatMap((curve) => curve.xs))),
    padded(heightOf(curves), ...margins),
  ];
  const { left, right, top, bottom } = FRAME;
  const view = { frame: FRAME, xs, x: scale(xs, [left, right]), y: scale(ys, [bottom, top]) };
  const [x0, y0] = [view.x(0), view.y(0)];
  const hasYAxis = x0 >= left && x0 <= right && !alone?.fromVertex;
  const nameOf = (axis: 'x' | 'y'): string =>
    clip([...new Set(curves.map((curve) => namesOf(curve)[axis]))].join(', '), 24);
  const xName = alone?.fromVertex ? say('quadratic-plot-from-vertex', { x: nameOf('x') }) : nameOf('x');
  const { parts, keyRows } = alone
    ? drawAlone(alone, view, say)
    : { parts: curves.map((curve, index) => drawCurve(curve, index, view)), keyRows: curves.length };
  const drawn = [
    bottomAxis(FRAME, { name: xName, span: xs, ticks: sparseTicks(xs) }, say),
    leftAxis(FRAME, { name: nameOf('y'), span: ys, ticks: roundTicks(ys, 7) }, say),
    shape('path', {
      d: `M${left} ${y0}H${right}${hasYAxis ? `M${x0} ${top}V${bottom}` : ''}`,
      stroke: INK.muted,
      'stroke-width': 1.25,
    }),
    ...parts.map((part) => rewritten(part, (text) => inNumerals(say, text))),
  ];
  return picture(say(titleOf(curves, rows)), KEY_TOP + keyRows * KEY_ROW, drawn);
}
