// Crowds at the database.
import { ComponentType } from 'discord-api-types/v10';
import type { Standin } from '../../src/standin/standin.js';
import { fillWithHistory } from '../bot/history.js';
import { guesses, paced } from '../bot/load.js';
import { withLabmate } from '../bot/rig.js';
import { agreement, figure, type Figure, under } from '../suite.js';
import { type Answer, answerTo, classOf, saying, slowest } from './answers.js';

/** Everybody picks a letter at the same moment. One letter of the word is never picked, so the round stays open. */
async function round(discord: Standin, size: number): Promise<Answer[]> {
  const channel = `round of ${size}`;
  const host = discord.seat('Host', { channel });
  const asked = host.type('/hangman mode:host');
  await asked.answered();
  const opened = asked.form && host.submit(asked.form, { word: 'abcdefghijklmnopqrst' });
  await opened?.answered();
  const [board] = opened?.messages ?? [];
  if (!board) throw new Error('The round did not open.');

  const { rows } = board.contents;
  const letters = rows
    .flatMap(({ components }) => components)
    .flatMap((it) =>
      it.type === ComponentType.StringSelect ? it.options.map(({ value }) => ({ ...it, value })) : [],
    )
    .filter(({ value }) => /^[a-s]$/i.test(value));
  const presses = classOf(discord, size, channel).map((seat, index) => {
    const letter = letters[index % letters.length];
    if (!letter) throw new Error('The board offers no letters.');
    return seat.use(board, letter.custom_id, [letter.value], rows);
  });
  return Promise.all(presses.map(answerTo));
}

/** A lecture hall presses in one round. */
export async function rounds(discord: Standin): Promise<Figure[]> {
  await round(discord, 50);
  const [hundred, all] = [await round(discord, 100), await round(discord, 300)];
  const answered = all.filter(({ text, ms }) => text !== '' && ms < 3000);
  return [
    agreement(
      '300 presses in one round: answered within 3 s',
      answered.length - saying(answered, /Sorry/),
      300,
    ),
    figure('  the slowest', slowest(all), 'ms'),
    under('  against 100 presses (3 × is linear)', slowest(all) / slowest(hundred), 4.5, '×'),
  ];
}

/** Moves go on while something large is read, among a million games. */
export async function reading(url: string): Promise<Figure[]> {
  await fillWithHistory(url);
  return withLabmate(url, async ({ discord }) => {
    async function beside(line: string, people: number): Promise<{ answers: Answer[]; slowestMove: number }> {
      const moves = paced(guesses(discord), 100, 3);
      const seats = Array.from({ length: people }, (_, index) => discord.seat(`Player ${index}.30`));
      const answers = await Promise.all(seats.map((seat) => answerTo(seat.type(line))));
      return { answers, slowestMove: Math.max(...(await moves)) };
    }
    const [exported, boards] = [
      await beside('/privacy export', 1),
      await beside('/leaderboard by:streak', 30),
    ];
    return [
      agreement('/privacy export of 50 among 1,000,000 games: sent', saying(exported.answers, /50 games/), 1),
      figure('  after', slowest(exported.answers), 'ms'),
      under('  the slowest move meanwhile', exported.slowestMove, 100, 'ms'),
      agreement('30 streak boards at once: sent', saying(boards.answers, /streak/i), 30),
      figure('  the slowest', slowest(boards.answers), 'ms'),
      under('  the slowest move meanwhile', boards.slowestMove, 100, 'ms'),
    ];
  });
}
