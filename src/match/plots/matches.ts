import { phrase } from '../../language/phrase.js';
import type { Say } from '../../language/say.js';
import { bottomAxis, roundTicks, scale } from '../../plots/axes.js';
import { fitted, textWidth } from '../../plots/labels.js';
import { COLOURS, INK, label, picture, shape, type Svg, WIDTH } from '../../plots/svg.js';
import { errorCount } from '../rules/sentences.js';
import type { MatchSummary } from '../rules/summary.js';
import type { Track } from '../rules/tracks.js';

const [LEFT, RIGHT, TOP] = [20, WIDTH - 24, 46];
const TRACK_HEIGHT = 46;
/** A protein's name has a line of its own, so that neither it nor the marker's is cut for the other. */
const NAME_HEIGHT = 17;
const [TYPE, SMALL_TYPE] = [17, 14];
const BAR_HEIGHT = 12;
/** A match stays visible in a protein of any length. */
const NARROWEST_BAR = 4;
const [INEXACT, , EXACT] = COLOURS;

/** A rim of paper keeps grid lines from running through text. */
const rimmed = { stroke: INK.paper, 'stroke-width': 4, 'paint-order': 'stroke' };
const aside = { ...rimmed, fill: INK.muted, 'font-size': SMALL_TYPE };

function drawTrack(track: Track, top: number, x: (position: number) => number, say: Say): Svg {
  const { marker, protein, residues, matches, total, fewestErrors } = track;
  const errors = errorCount(fewestErrors);
  const verdict = total > 1 ? say('match-plot-places', { count: total, errors }) : say(errors);
  const room = RIGHT - LEFT - textWidth(verdict, SMALL_TYPE) - 12;
  const y = top + 23 + (protein ? NAME_HEIGHT : 0);
  return [
    label(fitted(say(marker), room, TYPE), LEFT, top + 9, rimmed),
    label(verdict, RIGHT, top + 10, { ...aside, 'text-anchor': 'end' }),
    protein && label(fitted(protein, RIGHT - LEFT, SMALL_TYPE), LEFT, top + 9 + NAME_HEIGHT, aside),
    shape('rect', {
      x: LEFT,
      y: y + 3,
      width: x(residues) - LEFT,
      height: BAR_HEIGHT - 6,
      rx: 3,
      fill: '#b6bec7',
    }),
    ...matches.map(({ position, length, errors }) => {
      const width = Math.max(x(position + length) - x(position), NARROWEST_BAR);
      const fill = errors === 0 ? EXACT : INEXACT;
      const rim =
        matches.length > 1 && width > NARROWEST_BAR ? { stroke: INK.paper, 'stroke-width': 0.75 } : {};
      return shape('rect', { x: x(position), y, width, height: BAR_HEIGHT, rx: 2, fill, ...rim });
    }),
  ].join('');
}

/** Draws each of a few markers on a line as long as its protein. It is undefined if nothing matched. */
export function matchesPlot(
  { tracks, moreTracks, proteins, options }: MatchSummary,
  say: Say,
): Svg | undefined {
  if (tracks.length === 0) return undefined;
  const { dna } = options;
  const longest = Math.max(...tracks.map(({ residues }) => residues));
  const span = [0, longest] as const;
  const height = TRACK_HEIGHT + (proteins > 1 ? NAME_HEIGHT : 0);
  const frame = { left: LEFT, right: RIGHT, top: TOP, bottom: TOP + tracks.length * height };
  const name =
    proteins > 1
      ? say('match-plot-axis-several', { dna })
      : say('match-plot-axis-one', { dna, residues: phrase('match-residue-count', { dna, count: longest }) });
  return picture(say(moreTracks ? 'match-plot-title-some' : 'match-plot-title'), frame.bottom + 56, [
    bottomAxis(frame, { name, span, ticks: roundTicks(span, longest > 9999 ? 4 : 6, 1) }, say),
    ...tracks.map((track, row) => drawTrack(track, TOP + row * height, scale(span, [LEFT, RIGHT]), say)),
  ]);
}
