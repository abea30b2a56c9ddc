// What of an equation's graph is worth seeing.
import type { Span } from '../../plots/axes.js';
import { realRoots, type Solved, toRational } from '../rules/equation.js';
import { nearestDouble } from '../rules/rational.js';
import { vertexOf } from '../rules/working.js';

/** A place on a graph or in a picture. */
export type Point = readonly [x: number, y: number];

/** An equation's left side, and the part of it to draw. */
export interface Curve {
  readonly solved: Solved;
  readonly at: (x: number) => number;
  readonly roots: readonly number[];
  /** A straight line has none. */
  readonly vertex: Point | undefined;
  readonly opensDown: boolean;
  /** Whether x is measured from the vertex, because the axis could not hold the digits of true values. */
  readonly fromVertex: boolean;
  readonly xs: Span;
  readonly ys: Span;
}

/** Any closer, and the numbers on the axis would be too long to fit. */
const CLOSEST_ZOOM = 1e-5;

/** From the least value to the greatest. */
export const spanOf = (values: readonly number[]): Span => [Math.min(...values), Math.max(...values)];
/** The same, with 0 in it. */
export const around = (values: readonly number[]): Span => spanOf([0, ...values]);
/** How long a span is. */
export const extent = ([from, to]: Span): number => to - from;

/** A curve that reaches as far to each side of `centre`. */
function reaching(curve: Omit<Curve, 'xs' | 'ys'>, centre: number, reach: number, withOrigin = true): Curve {
  const xs = [centre - reach, centre, centre + reach];
  return { ...curve, xs: withOrigin ? around(xs) : spanOf(xs), ys: around(xs.map(curve.at)) };
}

/**
 * An equation's curve. One that is `alone` is seen from close by, so that the gap between its vertex and the
 * axis shows. Curves that are to share axes all have x = 0 in view.
 */
export function curveOf(solved: Solved, alone: boolean): Curve {
  const { a, b, c } = solved.equation;
  const [A = 0, B = 0, C = 0] = [a, b, c].map((coefficient) => nearestDouble(toRational(coefficient)));
  const roots = realRoots(solved.roots);
  const exactVertex = vertexOf(solved.equation);
  if (!exactVertex) {
    const [root = 0] = roots;
    const line = { solved, at: (x: number) => B * x + C, roots, vertex: undefined };
    return reaching({ ...line, opensDown: false, fromVertex: false }, root, Math.abs(root) || 2);
  }

  const [h = 0, k = 0] = exactVertex.map(nearestDouble);
  /** How far the roots, real or not, are from the vertex's x. */
  const spread = Math.sqrt(Math.abs(k)) / Math.sqrt(Math.abs(A));
  const isRepeated = solved.roots.kind === 'one';
  const isClose = alone && !isRepeated;
  const fromVertex = isClose && spread < Math.abs(h) * CLOSEST_ZOOM;
  const centre = fromVertex ? 0 : h;
  const parabola = {
    solved,
    // Unlike ax² + bx + c, this form loses no digits near the vertex.
    at: (x: number) => A * (x - centre) * (x - centre) + k,
    roots: fromVertex && roots.length > 0 ? [-spread, spread] : roots,
    vertex: [centre, k] as const,
    opensDown: A < 0,
    fromVertex,
  };
  if (isClose) return reaching(parabola, centre, 1.8 * spread, Math.abs(centre) < 3.2 * spread);
  return reaching(parabola, h, isRepeated ? Math.abs(h) || 2 : Math.max(1.5 * spread, Math.abs(h) / 2));
}
