import { sayIn } from '../../../language/languages.js';
import type { Say } from '../../../language/say.js';
import { fitted } from '../../../plots/labels.js';
import { toPng } from '../../../plots/png.js';
import { INK, label, picture, shape, type Svg, WIDTH } from '../../../plots/svg.js';

/** A percentage, or why there is none. */
export type Shade = number | 'missing' | 'open';

/** Pupils by homework, or one pupil's homework down the page. Each row ends in a percentage. */
export interface MarksPicture {
  readonly title: string;
  /** With headings, each row has a cell under each of them. With none, its percentage is drawn as a bar. */
  readonly headings: readonly string[];
  readonly rows: readonly {
    readonly name: string;
    readonly cells: readonly Shade[];
    readonly total: Shade;
  }[];
}

const ROW = 30;
const CELL = 42;
const [LEFT, RIGHT, TOTAL] = [16, WIDTH - 16, 56];
const BAR = 200;

/** From orange to blue, which people with any colour vision can tell apart. The number in a cell says the same. */
const fillOf = (shade: Shade): string =>
  shade === 'open'
    ? '#f3f4f6'
    : shade === 'missing'
      ? '#d55e00'
      : shade < 50
        ? '#fbd3b0'
        : shade < 80
          ? '#e4eef6'
          : '#a9d1ec';

const textOf = (shade: Shade): string => (shade === 'missing' ? '×' : shade === 'open' ? '…' : String(shade));

const cell = (shade: Shade, x: number, y: number): Svg =>
  shape('rect', {
    x: x + 1,
    y: y - ROW / 2 + 1,
    width: CELL - 2,
    height: ROW - 2,
    rx: 4,
    fill: fillOf(shade),
  }) +
  label(textOf(shade), x + CELL / 2, y, {
    'text-anchor': 'middle',
    fill: shade === 'missing' ? INK.paper : INK.text,
  });

function bar(shade: Shade, x: number, y: number): Svg {
  const box = { x, y: y - ROW / 2 + 4, height: ROW - 8, rx: 4 };
  const width = typeof shade === 'number' ? (BAR * shade) / 100 : 0;
  return (
    shape('rect', { ...box, width: BAR, fill: fillOf('open') }) +
    shape('rect', { ...box, width, fill: '#0072b2' })
  );
}

function draw(say: Say, { title, headings, rows }: MarksPicture): Svg {
  const start = RIGHT - TOTAL - (headings.length > 0 ? headings.length * CELL : BAR);
  const top = headings.length > 0 ? 88 : 62;
  const heads = headings.map((text, at) =>
    label(text, start + (at + 0.5) * CELL, top - ROW, { 'text-anchor': 'middle', fill: INK.muted }),
  );
  const lines = rows.map(({ name, cells, total }, index) => {
    const y = top + index * ROW;
    return [
      label(fitted(name, start - LEFT - 6, 17), LEFT, y),
      ...(headings.length > 0
        ? cells.map((shade, at) => cell(shade, start + at * CELL, y))
        : [bar(total, start, y)]),
      label(typeof total === 'number' ? `${total}%` : textOf(total), RIGHT, y, {
        'text-anchor': 'end',
        'font-weight': 600,
      }),
    ].join('');
  });
  const bottom = top + rows.length * ROW;
  const key = label(say('report-picture-key'), LEFT, bottom + 4, { fill: INK.muted });
  return picture(fitted(title, RIGHT - LEFT, 19), bottom + 26, [...heads, ...lines, key]);
}

/** A report's picture, as a PNG. */
export const marksPicture = ({
  marks,
  language,
}: {
  marks: MarksPicture;
  language: string;
}): Promise<Uint8Array> => toPng(draw(sayIn(language), marks));
