import { phrase } from '../../language/phrase.js';
import type { Say } from '../../language/say.js';
import { scale } from '../../plots/axes.js';
import { fitted } from '../../plots/labels.js';
import { COLOURS, INK, label, picture, shape, type Svg, WIDTH } from '../../plots/svg.js';
import type { CoverageSummary, ShownCoverage } from '../rules/coverage.js';

const [LEFT, RIGHT, TOP] = [16, WIDTH - 16, 46];
const [COVERED] = COLOURS;
const BAR_HEIGHT = 12;
const NARROWEST_BAR = 1.5;
/** Letters stand in blocks of ten, as in a database's entry. */
const [BLOCK, ROW] = [10, 40];
const [LETTER_WIDTH, BLOCK_GAP, ROW_HEIGHT] = [10, 4, 18];
const LETTERS_LEFT = RIGHT - ROW * LETTER_WIDTH - (ROW / BLOCK - 1) * BLOCK_GAP;

const small = { fill: INK.muted, 'font-size': 13 };
const strong = { 'font-size': 15, 'font-weight': 600 };

/** Something that is drawn from the height `top` down, and says how much room it takes. */
type Panel = (top: number) => { readonly svg: Svg; readonly height: number };

/** A protein's name and figures, over a bar as wide as the picture with its covered stretches in colour. */
const barPanel =
  (protein: ShownCoverage, dna: boolean, say: Say): Panel =>
  (top) => {
    const { name, description, length, covered, percent, unique, stretches } = protein;
    const x = scale([0, length], [LEFT, RIGHT]);
    const y = top + (description ? 40 : 23);
    const markers = phrase('match-marker-count', { count: protein.markers });
    const svg = [
      label(fitted(name || say('match-unnamed', { dna }), RIGHT - LEFT - 80, 15), LEFT, top + 9, strong),
      label(say('match-plot-percent', { percent }), RIGHT, top + 9, {
        ...strong,
        fill: COVERED,
        'text-anchor': 'end',
      }),
      description && label(fitted(description, RIGHT - LEFT, 13), LEFT, top + 27, small),
      shape('rect', { x: LEFT, y, width: RIGHT - LEFT, height: BAR_HEIGHT, fill: INK.grid }),
      ...stretches.map(([from, to]) => {
        const width = Math.max(x(to) - x(from), NARROWEST_BAR);
        return shape('rect', { x: x(from), y, width, height: BAR_HEIGHT, fill: COVERED });
      }),
      label(say('match-plot-covered', { dna, covered, length, markers, unique }), LEFT, y + 24, small),
    ];
    return { svg: svg.join(''), height: y - top + 44 };
  };

/** The sequence, numbered from 1, with its covered letters white on colour, which also survives grey print. */
const lettersPanel =
  ({ letters, stretches }: ShownCoverage, say: Say): Panel =>
  (top) => {
    const x = (at: number): number =>
      LETTERS_LEFT + (at % ROW) * LETTER_WIDTH + Math.floor((at % ROW) / BLOCK) * BLOCK_GAP;
    const y = (at: number): number => top + (Math.floor(at / ROW) + 0.5) * ROW_HEIGHT;
    const marks = new Uint8Array(letters.length);
    const bands: Svg[] = [];
    for (const [start, end] of stretches) {
      marks.fill(1, start, end);
      for (let from = start, to; from < end; from = to) {
        to = Math.min(end, (Math.floor(from / ROW) + 1) * ROW);
        const width = x(to - 1) + LETTER_WIDTH - x(from);
        bands.push(shape('rect', { x: x(from), y: y(from) - 7.5, width, height: 15, rx: 2, fill: COVERED }));
      }
    }
    const text = [...letters].flatMap((letter, at) => [
      at % ROW === 0
        ? label(String(at + 1), LETTERS_LEFT - 7, y(at), { fill: INK.muted, 'text-anchor': 'end' })
        : '',
      label(
        letter,
        x(at) + LETTER_WIDTH / 2,
        y(at),
        marks[at] ? { fill: INK.paper, 'font-weight': 600 } : {},
      ),
    ]);
    const key = y(letters.length - 1) + 24;
    const svg = [
      ...bands,
      shape('g', { 'font-size': 10.5, 'text-anchor': 'middle' }, ...text),
      shape('rect', { x: LETTERS_LEFT, y: key - 6, width: 20, height: 12, rx: 2, fill: COVERED }),
      label(say('match-plot-key'), LETTERS_LEFT + 27, key, small),
    ];
    return { svg: svg.join(''), height: key - top + 22 };
  };

const headingPanel =
  (text: string): Panel =>
  (top) => ({
    svg:
      shape('line', { x1: LEFT, x2: RIGHT, y1: top, y2: top, stroke: INK.grid }) +
      label(text, LEFT, top + 16, small),
    height: 32,
  });

/** Draws the most covered protein letter by letter, and the next few as bars. It is undefined if none was hit. */
export function coveragePlot({ shown, options: { dna } }: CoverageSummary, say: Say): Svg | undefined {
  const [first, ...others] = shown;
  if (!first) return undefined;
  const panels = [
    barPanel(first, dna, say),
    ...(first.letters ? [lettersPanel(first, say)] : []),
    ...(first.letters && others.length > 0 ? [headingPanel(say('match-plot-others', { dna }))] : []),
    ...others.map((protein) => barPanel(protein, dna, say)),
  ];
  let top = TOP;
  const parts = panels.map((panel) => {
    const { svg, height } = panel(top);
    top += height;
    return svg;
  });
  return picture(say('match-plot-coverage'), top, parts);
}
