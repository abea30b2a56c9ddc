/** One line of a benchmark's report. */
export interface Figure {
  readonly what: string;
  readonly value: string;
  /** Missing for a figure that is only there to be read. */
  readonly target?: { readonly text: string; readonly met: boolean };
}

/** Measures something, giving each figure as it is known. `folder` is empty, and is removed afterwards. */
export type Suite = (folder: string) => AsyncIterable<Figure> | Iterable<Figure>;

const shown = (value: number, unit: string): string =>
  `${value >= 100 ? Math.round(value) : Number(value.toPrecision(3))} ${unit}`;

/** A figure with no target. */
export const figure = (what: string, value: number, unit: string): Figure => ({
  what,
  value: shown(value, unit),
});

/** A figure that should reach `least`. */
export const atLeast = (what: string, value: number, least: number, unit: string): Figure => ({
  ...figure(what, value, unit),
  target: { text: `at least ${least} ${unit}`, met: value >= least },
});

/** A figure that should stay below `most`. */
export const under = (what: string, value: number, most: number, unit: string): Figure => ({
  ...figure(what, value, unit),
  target: { text: `under ${most} ${unit}`, met: value < most },
});

/** How many of `all` answers are right. Every one should be, and there should be some. */
export const agreement = (what: string, right: number, all: number): Figure => ({
  what,
  value: `${right} of ${all}`,
  target: { text: 'all', met: all > 0 && right === all },
});
