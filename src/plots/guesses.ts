import { bottomAxis, type Frame, leftAxis, roundTicks, scale, type Span } from './axes.js';
import { COLOURS, label, picture, shape, type Svg, WIDTH } from './svg.js';

const PANEL_HEIGHT = 200;
/** A chart of a few quick wins still shows the room that there was. */
const LEAST_TURNS = 10;

/** How many wins in one game, at least one, took each number of guesses. */
export interface Wins {
  readonly title: string;
  readonly winsByTurns: ReadonlyMap<number, number>;
}

function panel({ title, winsByTurns }: Wins, index: number): Svg {
  const top = 44 + index * PANEL_HEIGHT;
  const frame: Frame = { left: 64, right: WIDTH - 16, top: top + 34, bottom: top + PANEL_HEIGHT - 56 };
  const turns: Span = [0.5, Math.max(LEAST_TURNS, ...winsByTurns.keys()) + 0.5];
  const wins: Span = [0, Math.max(...winsByTurns.values())];
  const [x, y] = [scale(turns, [frame.left, frame.right]), scale(wins, [frame.bottom, frame.top])];
  const bars = [...winsByTurns].map(([turn, games]) =>
    shape('rect', {
      x: x(turn - 0.4),
      y: y(games),
      width: x(turn + 0.4) - x(turn - 0.4),
      height: frame.bottom - y(games),
      fill: COLOURS[index % COLOURS.length] ?? COLOURS[0],
    }),
  );
  return [
    label(title, 16, top + 10, { 'font-weight': 600 }),
    bottomAxis(frame, { name: 'Guesses', span: turns, ticks: roundTicks(turns, 14, 1) }),
    leftAxis(frame, { name: 'Wins', span: wins, ticks: roundTicks(wins, 4, 1) }),
    ...bars,
  ].join('');
}

/** A bar chart for each game. */
export const guessesPlot = (records: readonly Wins[]): Svg =>
  picture('Guesses needed to win', 44 + records.length * PANEL_HEIGHT, records.map(panel));
