import { ComponentType } from 'discord-api-types/v10';
import type { Standin } from '../../src/playground/standin/standin.js';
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
    .flatMap((it) => (it.type === ComponentType.Button && /^[A-S]$/.test(it.label ?? '') ? [it] : []));
  const presses = classOf(discord, size, channel).map((seat, index) => {
    const letter = letters[index % letters.length];
    if (!letter) throw new Error('The board offers no letters.');
    return seat.use(board, letter.custom_id ?? '', [], rows);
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
