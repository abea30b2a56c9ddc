// A server without the bot, whose members lack Use External Apps.
import { expect, test, vi } from 'vitest';
import { otherThan, sharedLab, tap, withWords } from '../../support/bot/playing.js';

const { user, secret } = sharedLab({ userInstalls: true, env: withWords('enzyme') });
const AWAY = { server: 'Elsewhere', withoutBot: true, noExternalApps: true };

test('a game of Mastermind is tapped out on one board', async () => {
  const ann = user('Ann', AWAY);
  const board = await ann.type('/mastermind start');
  const code = await secret(user('Ann', { server: null }));
  for (const guess of [otherThan(code), code]) {
    await tap(ann, board, guess);
    expect((await ann.press(board, /Submit/)).inPlace).toBe(true);
  }
  expect([board.private, board.text]).toEqual([true, expect.stringContaining('You win!')]);
});

test('a game of Hangman is too, and a typed guess shrinks the board that was pressed', async () => {
  const ben = user('Ben', AWAY);
  const board = await ben.type('/hangman');
  for (const letter of 'EA') expect((await ben.press(board, letter)).inPlace).toBe(true);
  const next = await ben.type('/hangman guess:n');
  expect(next.exchange.messages.size).toBe(1);
  await vi.waitFor(() => expect(board.embeds).toEqual([]));
});

test('a reply with a file is one message, which does not claim to be in the channel', async () => {
  const reply = await user('Cleo', AWAY).type('/quadratic', { file: 'examples/quadratics.csv' });
  expect([reply.private, reply.exchange.messages.size]).toEqual([true, 1]);
});

test('with the permission, the channel still sees the game', async () => {
  const dev = user('Dev', { ...AWAY, noExternalApps: false });
  const board = await dev.type('/hangman');
  expect([board.private, (await dev.press(board, 'E')).inPlace]).toEqual([false, true]);
});
