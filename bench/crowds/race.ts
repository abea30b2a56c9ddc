import type { Exchange } from '../../src/playground/standin/exchange.js';
import type { Seat } from '../../src/playground/standin/seat.js';
import type { Standin } from '../../src/playground/standin/standin.js';
import { agreement, figure, type Figure } from '../suite.js';
import { type Answer, answerTo, classOf, saying, slowest } from './answers.js';

const PLAYERS = 200;

const inTime = (answers: readonly Answer[], words: RegExp): number =>
  saying(
    answers.filter(({ ms }) => ms < 3000),
    words,
  );

/** A lecture hall joins a race at the same moment, guesses at the same moment, and goes on to the next puzzle. */
export async function race(discord: Standin): Promise<Figure[]> {
  const started = discord.seat('Teacher', { channel: 'race' }).type('/challenge start game:mastermind');
  await started.answered();
  const [card] = started.messages;
  const play = card?.contents.rows[0]?.components[0]?.custom_id;
  if (!card || !play) throw new Error('The race did not start.');

  const players = classOf(discord, PLAYERS, 'race');
  const figures: Figure[] = [];
  for (const [what, send, words] of [
    ['press Play', (seat) => seat.use(card, play, []), /Puzzle 1 of 3/],
    ['guess', (seat) => seat.type('/mastermind guess RGBY'), /Puzzle \d of 3/],
    ['give a puzzle up', (seat) => seat.type('/mastermind giveup'), /Puzzle [23] of 3/],
  ] satisfies [string, (seat: Seat) => Exchange, RegExp][]) {
    const answers = await Promise.all(players.map((seat) => answerTo(send(seat))));
    figures.push(
      agreement(`${PLAYERS} in a race ${what}: answered within 3 s`, inTime(answers, words), PLAYERS),
      figure('  the slowest', slowest(answers), 'ms'),
    );
  }
  return figures;
}
