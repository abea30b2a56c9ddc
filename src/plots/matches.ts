import { errorCount } from '../core/match/sentences.js';
import type { MatchSummary, Track } from '../core/match/summary.js';
import { clip, count, grouped } from '../core/prose.js';
import { bottomAxis, roundTicks, scale } from './axes.js';
import { COLOURS, INK, label, picture, shape, type Svg, WIDTH } from './svg.js';

const [LEFT, RIGHT, TOP] = [20, WIDTH - 24, 46];
const TRACK_HEIGHT = 46;
const BAR_HEIGHT = 12;
/** A match stays visible in a protein of any length. */
const NARROWEST_BAR = 4;
const [INEXACT, , EXACT] = COLOURS;

/** A rim of paper keeps grid lines from running through text. */
const rimmed = { stroke: INK.paper, 'stroke-width': 4, 'paint-order': 'stroke' };

function drawTrack(track: Track, top: number, x: (position: number) => number): Svg {
  const { marker, protein, residues, matches, total, fewestErrors } = track;
  const errors = errorCount(fewestErrors);
  const verdict = total > 1 ? `${grouped(total)} places, from ${errors}` : errors;
  const room = 45 - verdict.length;
  const name = clip(marker, protein ? Math.max(room - 4 - protein.length, 12) : room);
  const y = top + 23;
  return [
    label(clip(protein ? `${name} in ${protein}` : name, room), LEFT, top + 9, rimmed),
    label(verdict, RIGHT, top + 9, { ...rimmed, fill: INK.muted, 'text-anchor': 'end' }),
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

/** Draws each of the first markers on a line as long as its protein. It is undefined if nothing matched. */
export function matchesPlot({ tracks, moreTracks }: MatchSummary): Svg | undefined {
  if (tracks.length === 0) return undefined;
  const longest = Math.max(...tracks.map(({ residues }) => residues));
  const span = [0, longest] as const;
  const frame = { left: LEFT, right: RIGHT, top: TOP, bottom: TOP + tracks.length * TRACK_HEIGHT };
  const oneProtein = tracks.every(({ protein }) => !protein);
  const name = oneProtein
    ? `Position in the protein (${count(longest, 'residue')})`
    : 'Position in each protein';
  return picture(`Where the ${moreTracks ? 'first ' : ''}matches lie`, frame.bottom + 56, [
    bottomAxis(frame, { name, span, ticks: roundTicks(span, longest > 9999 ? 4 : 6, 1) }),
    ...tracks.map((track, row) => drawTrack(track, TOP + row * TRACK_HEIGHT, scale(span, [LEFT, RIGHT]))),
  ]);
}
