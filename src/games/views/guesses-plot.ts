import type { Label } from '../../language/phrase.js';
import type { Say } from '../../language/say.js';
import { bottomAxis, type Frame, leftAxis, roundTicks, scale, type Span } from '../../plots/axes.js';
import { COLOURS, INK, label, picture, shape, type Svg, WIDTH } from '../../plots/svg.js';

const PANEL_HEIGHT = 184;
/** A chart of a few quick wins still shows the room that there was. */
const LEAST_TURNS = 10;

/** How many wins in one game, at least one, took each number of guesses. */
export interface Wins {
  readonly title: Label;
  readonly winsByTurns: ReadonlyMap<number, number>;
}

function meanTurns(winsByTurns: Wins['winsByTurns']): number {
  const wins = [...winsByTurns];
  return (
    wins.reduce((sum, [turns, games]) => sum + turns * games, 0) /
    wins.reduce((sum, [, games]) => sum + games, 0)
  );
}

function panel(say: Say, { title, winsByTurns }: Wins, index: number): Svg {
  const top = 44 + index * PANEL_HEIGHT;
  const frame: Frame = { left: 68, right: WIDTH - 16, top: top + 34, bottom: top + PANEL_HEIGHT - 58 };
  const turns: Span = [0.5, Math.max(LEAST_TURNS, ...winsByTurns.keys()) + 0.5];
  const wins: Span = [0, Math.max(...winsByTurns.values())];
  const [x, y] = [scale(turns, [frame.left, frame.right]), scale(wins, [frame.bottom, frame.top])];
  const bars = [...winsByTurns].map(([turn, games]) =>
    shape('rect', {
      x: x(turn - 0.4),
      y: y(games),
      width: x(turn + 0.4) - x(turn - 0.4),
      height: frame.bottom - y(games),
      rx: 2,
      fill: COLOURS[index % COLOURS.length] ?? COLOURS[0],
    }),
  );
  const mean = say('stats-chart-average', { mean: meanTurns(winsByTurns) });
  return [
    label(say(title), 16, top + 10, { 'font-weight': 600 }),
    label(mean, frame.right, top + 10, { fill: INK.muted, 'text-anchor': 'end' }),
    bottomAxis(
      frame,
      { name: say('stats-chart-guesses'), span: turns, ticks: roundTicks(turns, 14, 1) },
      say,
    ),
    leftAxis(frame, { name: say('stats-chart-wins'), span: wins, ticks: roundTicks(wins, 3, 1) }, say),
    ...bars,
  ].join('');
}

/** A bar chart for each game. */
export const guessesPlot = (say: Say, records: readonly Wins[]): Svg =>
  picture(
    say('stats-chart-title'),
    44 + records.length * PANEL_HEIGHT,
    records.map((wins, index) => panel(say, wins, index)),
  );
