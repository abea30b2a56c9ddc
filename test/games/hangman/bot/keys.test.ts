import { expect, onTestFinished, test, vi } from 'vitest';
import { confirm, MORE, reach, sharedLab, touch, withWords, wordOn } from '../../../support/bot/playing.js';
import { captionOf, type Reply } from '../../../support/bot/reply.js';

const { user, games, lab } = sharedLab({ env: withWords('quiz') });

const layout = ({ contents }: Reply) =>
  contents.rows.map(({ components }) => components.map(captionOf).join(' ').replaceAll('\u200A', ''));

/** Makes every click come within a double-click of the one before, however slow the machine. */
function stopClock() {
  const stopped = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => stopped.mockRestore());
  return () => stopped.mockRestore();
}

test('24 letters take one tap and stay put, and all else takes two', async () => {
  const ann = user('Ann');
  const board = await ann.type('/hangman');
  const keys = ['A B C D E', 'F G H I K', 'L M N O P', 'R S T U V', 'W X Y Z JQ…'];
  expect(layout(board)).toEqual(keys);
  for (const letter of 'UB') expect(layout(await ann.press(board, letter))).toEqual(keys);
  expect(board.buttons).toHaveLength(23);
  expect(layout(await ann.press(board, MORE))).toEqual(['J Q', 'Hint Give up', 'Solve Back']);
  expect(layout(await ann.press(board, 'Q'))).toEqual(keys);
  expect(wordOn(board)).toBe('QU__');
  expect(layout(await reach(ann, board, 'Back'))).toEqual(keys);
});

test('in a round the second page is private, and the channel sees what is played on it', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  const board = await ann.type('/hangman mode:channel');
  const before = board.contents;
  const page = await ben.press(board, MORE);
  expect([page.private, layout(page)]).toEqual([true, ['J Q', 'Hint End round', 'Solve']]);
  expect(board.contents).toEqual(before);
  const next = await ben.press(page, 'Q');
  expect([next.private, wordOn(next), layout(next)]).toEqual([false, 'Q___', layout(board)]);
});

test.each([
  ['Q', 'M', (ann, board) => touch(ann, board, 'q')],
  ['Back', 'X', (ann, board) => reach(ann, board, 'Back')],
  ['a hint', 'R', (ann, board) => confirm(ann, board, 'Hint')],
])('a second click on %s lands on %s, which is not played until later', async (_, key, click) => {
  const ann = user('Ann');
  const restart = stopClock();
  const board = await click(ann, await ann.type('/hangman'));
  const before = await games(ann);
  expect((await ann.press(board, key)).text).toContain('double-click');
  expect(await games(ann)).toEqual(before);
  restart();
  await lab().skip(1000);
  expect((await ann.press(board, key)).text).toContain('5 guesses left');
});

test('U can follow Q at once, and a double-click on the last key plays nothing', async () => {
  const ann = user('Ann');
  stopClock();
  const board = await ann.type('/hangman');
  const screen = board.frozen();
  await Promise.all([ann.press(screen, MORE), ann.press(screen, MORE)]);
  expect(await games(ann)).toMatchObject([{ outcome: 'open', turns: 0 }]);
  expect(wordOn(await ann.press(await ann.press(board, 'Q'), 'U'))).toBe('QU__');
});

test('someone else cannot turn the page of a solo board', async () => {
  const board = await user('Ann').type('/hangman');
  expect((await user('Ben').press(board, MORE)).private).toBe(true);
  expect(board.buttons).toHaveLength(25);
});

test('a second click on a challenge’s Play plays no letter', async () => {
  const ann = user('Ann', { admin: true });
  const card = await ann.type('/challenge start game:hangman rounds:1');
  stopClock();
  expect((await ann.press(await ann.press(card, 'Play'), 'W')).text).toContain('double-click');
  expect(await games(ann)).toMatchObject([{ turns: 0 }]);
});
