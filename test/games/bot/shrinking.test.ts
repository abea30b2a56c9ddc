import { expect, test } from 'vitest';
import { startLab } from '../../support/bot/lab.js';
import { otherThan, secretOf, sharedLab, tap, withWords } from '../../support/bot/playing.js';
import type { Reply } from '../../support/bot/reply.js';

const { user, secret, crack } = sharedLab({ env: withWords('age') });

const isLine = ({ text, embeds, controls }: Reply) =>
  embeds.length + controls.length === 0 && !text.includes('\n');
const shrinks = (board: Reply) => expect.poll(() => isLine(board), { timeout: 30_000 }).toBe(true);

test.each(['', 'private:true', 'mode:daily'])('typed guesses leave one board: %s', async (options) => {
  const ann = user('Ann');
  const opening = await ann.type(`/mastermind start ${options}`);
  const miss = otherThan(await secret(ann, options === 'mode:daily' ? 'daily' : undefined));
  const first = await ann.type(`/mastermind guess ${miss}`);
  const second = await ann.type(`/mastermind guess ${miss}`);
  await Promise.all([opening, first].map(shrinks));
  expect(first.text).toContain(`1 ${miss}`);
  expect(second.buttons).toContain('Give up');
});

test('a round of Hangman leaves one board, whoever types, and in whichever order they are answered', async () => {
  const boards = [await user('Ann').type('/hangman mode:channel')];
  boards.push(...(await Promise.all([...'axg'].map((it) => user(it).type(`/hangman guess:${it}`)))));
  await expect.poll(() => boards.filter(isLine), { timeout: 30_000 }).toHaveLength(3);
  expect(boards[0].text).toMatch(/^`_\s_\s_` ❤️\s6$/);
  expect(boards.find((board) => !isLine(board))!.text).toContain('5 guesses left');
});

test('a board that was played by touch shrinks to what it last showed', async () => {
  const ann = user('Ann');
  const board = await ann.type('/mastermind start');
  const code = await secret(ann);
  await tap(ann, board, otherThan(code));
  await ann.press(board, 'Submit');
  await ann.type(`/mastermind guess ${code}`);
  await shrinks(board);
  expect(board.text).toContain(otherThan(code));
});

test('final boards, questions, other people’s boards and the public board of a private game stay whole', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  const bens = await ben.type('/mastermind start');
  const final = await crack(ann);
  const asking = await ann.press(final, 'Play again');
  const miss = otherThan(await secret(ann));
  await ann.press(asking, 'Hint');
  const inChannel = await ann.type(`/mastermind guess ${miss}`);
  const hidden = await ann.type('/mastermind start private:true');
  const whole = [bens, final, asking, inChannel];
  const before = whole.map(({ contents }) => contents);
  const next = await ann.type(`/mastermind guess ${miss}`);
  await ann.type(`/mastermind guess ${miss}`);
  await Promise.all([hidden, next].map(shrinks));
  expect(whole.map(({ contents }) => contents)).toEqual(before);
});

test('a shrinking that hangs or fails costs the answer nothing, and none is tried with a dead token', async () => {
  const lab = await startLab();
  const ann = lab.user('Ann');
  await ann.type('/mastermind start');
  const guess = `/mastermind guess ${otherThan(await secretOf(lab, ann))}`;
  await lab.skip(15 * 60_000);
  await ann.type(guess);
  lab.discord.api.fail({ status: 500, matching: /^PATCH/ });
  lab.discord.api.fail({ status: 'hangs', matching: /^PATCH/ });
  for (const left of [8, 7]) expect((await ann.type(guess)).text).toContain(`${left} guesses left`);
  const board = await ann.type(guess);
  await ann.type(guess);
  await shrinks(board);
  expect(lab.requests.filter(({ refusal }) => refusal?.status === 401)).toEqual([]);
});
