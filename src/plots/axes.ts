import { inNumerals } from '../language/numerals.js';
import type { Say } from '../language/say.js';
import { INK, label, shape, type Svg } from './svg.js';

/** From one value to another. */
export type Span = readonly [from: number, to: number];

/** The part of a picture that holds the data. Its axes need about 55 units below it and 96 to its left. */
export interface Frame {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** An axis: its name, the values at its ends, and the values that get a number and a grid line. */
export interface Axis {
  readonly name: string;
  readonly span: Span;
  readonly ticks: readonly number[];
}

/** Maps values in one span to places in another. */
export const scale =
  ([from, to]: Span, [start, end]: Span) =>
  (value: number): number =>
    start + ((value - from) / (to - from)) * (end - start);

/** At most `most` + 1 round values in a span, at least `smallestStep` apart. Give 1 for whole numbers. */
export function roundTicks([from, to]: Span, most: number, smallestStep = 0): number[] {
  const rough = Math.max((to - from) / most, smallestStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.ceil(from / step);
  const length = Math.min(Math.floor(to / step) - first, most) + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(15)));
}

/** A number as an axis shows it: "2,000", "−0.5", "3e9". */
export function tickText(value: number): string {
  const magnitude = Math.abs(value);
  const extreme = magnitude >= 1e6 || (magnitude > 0 && magnitude < 1e-3);
  const text = extreme ? value.toExponential() : String(value).replace(/^-?\d+(?=\d{3})/, '$&,');
  return text.replace('e+', 'e').replaceAll('-', '−');
}

const centred = { fill: INK.muted, 'text-anchor': 'middle' };

/** The axis under a frame, with its grid lines. Draw it before the data. */
export function bottomAxis({ left, right, top, bottom }: Frame, { name, span, ticks }: Axis, say: Say): Svg {
  const x = scale(span, [left, right]);
  return [
    ...ticks.flatMap((tick) => [
      shape('line', { x1: x(tick), x2: x(tick), y1: top, y2: bottom, stroke: INK.grid }),
      label(inNumerals(say, tickText(tick)), x(tick), bottom + 14, centred),
    ]),
    label(name, (left + right) / 2, bottom + 36, centred),
  ].join('');
}

/** The axis to the left of a frame, with its grid lines. Draw it before the data. */
export function leftAxis({ left, right, top, bottom }: Frame, { name, span, ticks }: Axis, say: Say): Svg {
  const y = scale(span, [bottom, top]);
  return [
    ...ticks.flatMap((tick) => [
      shape('line', { x1: left, x2: right, y1: y(tick), y2: y(tick), stroke: INK.grid }),
      label(inNumerals(say, tickText(tick)), left - 6, y(tick), { fill: INK.muted, 'text-anchor': 'end' }),
    ]),
    label(name, 0, 0, { ...centred, transform: `translate(16 ${(top + bottom) / 2}) rotate(-90)` }),
  ].join('');
}
