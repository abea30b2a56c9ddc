// A chat stays scrolled to its end, so a second click lands on the old button, or on the last row of what came next.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { puzzlesIn } from '../../support/bot/challenges.js';
import type { Person } from '../../support/bot/person.js';
import {
  confirm,
  otherThan,
  overview,
  reach,
  sharedLab,
  spell,
  touch,
  withWords,
} from '../../support/bot/playing.js';
import { captionOf, type Reply } from '../../support/bot/reply.js';

const { user, games, secret, crack, lab, databaseUrl } = sharedLab({ env: withWords('age') });
const puzzles = puzzlesIn(databaseUrl);

const lastRow = ({ contents }: Reply) => contents.rows.at(-1).components.map(captionOf);

// However slow the machine, every click here comes within a double-click of the one before.
const stopClock = () => {
  const stopped = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  return () => stopped.mockRestore();
};

/** Presses each button in a board's last row, and expects every game to stay as it was. */
async function expectHarmless(person: Person, board: Reply) {
  const state = async () =>
    (await games(person)).map(({ outcome, log }) => [outcome, log.filter(({ move }) => move)]);
  const [before, screen] = [await state(), board.frozen()];
  expect(lastRow(screen)).toContainEqual(expect.stringMatching(/Hint|…/));
  for (const caption of lastRow(screen).filter((it) => screen.buttons.includes(it)))
    await person.press(screen, caption);
  expect(await state()).toEqual(before);
}

describe('a board that a press brings up', () => {
  beforeEach(stopClock);

  test.each([
    ['/mastermind start', 'Give up'],
    ['/mastermind start level:hard', 'Give up'],
    ['/mastermind start mode:practice private:true', 'Give up'],
    ['/hangman', 'Give up'],
    ['/hangman mode:channel', 'End round'],
  ])('after %s and Play again, loses nothing to a second click', async (line, end) => {
    const ann = user('Ann');
    const final = (await reach(ann, await ann.type(line), end)).frozen();
    const board = await ann.press(final, 'Play again');
    await ann.press(final, 'Play again');
    await expectHarmless(ann, board);
    expect((await games(ann)).map(({ outcome }) => outcome)).toEqual(['dropped', 'open']);
  });

  test.each([
    ['Play Hangman', (ann) => ann.type('/stats')],
    ['Play Mastermind', (ann) => overview(ann)],
    ['Host this word', (ann) => ann.type('/hangman mode:host guess:enzyme')],
    [
      'Give up, start hard',
      async (ann) => (await ann.type('/mastermind start'), ann.type('/mastermind start level:hard')),
    ],
    [
      'Practice',
      async (ann) => (
        await ann.type('/mastermind start mode:practice level:easy'),
        ann.type(`/mastermind guess ${(await secret(ann)).replace(/(.)(.)/, '$2$1')} mode:solo`)
      ),
    ],
    [
      'Solo game',
      async (ann) => (await ann.type('/hangman length:3'), ann.type('/hangman guess:x length:4')),
    ],
  ])('after %s, loses nothing to a second click', async (caption, offer) => {
    const ann = user('Ann');
    await expectHarmless(ann, await ann.press(await offer(ann), caption));
  });

  test('after Keep playing, spends no hint', async () => {
    const ann = user('Ann');
    await ann.type('/mastermind start level:hard');
    const board = await ann.type(`/mastermind guess ${otherThan(await secret(ann))}`);
    await expectHarmless(ann, await ann.press(await ann.press(board, 'Give up'), 'Keep playing'));
  });

  test('still gives a hint, or gives up, for someone who says yes', async () => {
    const ann = user('Ann');
    const final = (await ann.press(await ann.type('/mastermind start level:easy'), 'Give up')).frozen();
    expect((await confirm(ann, await ann.press(final, 'Play again'), 'Give up')).text).toContain(
      'does not count',
    );
    await confirm(ann, await ann.press(final, 'Play again'), 'Hint');
    expect((await games(ann)).at(-1).log.at(-1).move).toHaveProperty('hint');
  });
});

describe('a new term', () => {
  test.each(['together', 'in turn'])(
    'begins once for two clicks that come %s, and both say so',
    async (how) => {
      const ann = user('Ann', { admin: true });
      await crack(user('Ben'));
      const question = await ann.press(await ann.type('/settings'), 'New term');
      const screen = question.frozen();
      const first = ann.press(screen, 'Start a new term');
      if (how === 'in turn') await first;
      await Promise.all([first, ann.press(screen, 'Start a new term')]);
      expect(question.text).toContain('A new term has begun');
      expect(question.files.map(({ text }) => text.includes('Ben'))).toEqual([true]);
      expect((await ann.type('/settings')).choices).toHaveLength(1);

      await lab().skip(60_000);
      expect((await ann.press(screen, 'Start a new term')).text).toContain('No new term began');
    },
  );

  test('is asked for and cancelled in the last row, whatever else the settings offer', async () => {
    const ann = user('Ann', { admin: true });
    await ann.press(await ann.press(await ann.type('/settings'), 'New term'), 'Start a new term');
    await ann.type('/settings', { words: { name: 'words.txt', data: 'cell\natom' } });
    const panel = await ann.type('/settings');
    expect(panel.buttons).toContain('Use the built-in words');
    expect(lastRow(panel)).toEqual(['Standings CSV', 'New term']);
    expect(lastRow(await ann.press(panel, 'New term'))).toEqual(['Cancel']);
  });
});

describe('in a challenge', () => {
  /** A race through some cards, with Ann at the first. It is drawn again until that is `first`. */
  async function raceFrom(first: string, ...others: string[]) {
    const ann = user('Ann', { admin: true });
    await ann.type('/deck add name:cards language:English', {
      file: { name: 'cards.txt', data: [first, ...others].join('\n') },
    });
    for (let channel = 0; ; channel++) {
      const player = user(`Player ${channel}`, { admin: true, channel: `room-${channel}` });
      const card = await player.type(`/challenge start game:hangman deck:cards rounds:${others.length + 1}`);
      const board = await player.press(card, 'Play');
      if ((await puzzles.secret(player)) === first) return { player, board };
      await player.type('/challenge end');
    }
  }

  test.each([
    ['pressed', (player, board) => touch(player, board, 'a')],
    ['typed', (player) => spell(player, 'a')],
  ])('A is played when %s in every word after the card "a", and in public', async (_, play) => {
    const { player, board } = await raceFrom('a', 'cat', 'hat');
    let next = await play(player, board);
    for (let word = 0; word < 2; word++) {
      expect((await play(player, next)).text).toContain('Good guess');
      next = await spell(player, [await puzzles.secret(player)]);
    }
    const solo = await play(player, await player.type('/hangman mode:solo'));
    expect([solo.private, solo.text]).toEqual([false, expect.stringContaining('Good guess')]);
  });

  test('a second click on the letter that ended one word is not played in the next, but a later one is', async () => {
    const { player, board } = await raceFrom('at', 'go');
    await touch(player, board, 't');
    const stopped = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
    const second = await touch(player, await touch(player, board, 'a'), 'a').finally(() =>
      stopped.mockRestore(),
    );
    expect(second.text).toContain('double-click');
    expect(await puzzles.current(player)).toMatchObject({ number: 2, turns: 0 });
    await lab().skip(1000);
    expect((await touch(player, board, 'a')).text).toContain('4 guesses left');
  });

  test('the code that solved one puzzle is held back only as the next one’s first typed guess', async () => {
    const ann = user('Ann');
    await ann.press(await ann.type('/challenge start game:mastermind rounds:2'), 'Play');
    const line = `/mastermind guess ${await puzzles.secret(ann)}`;
    await ann.type(line);
    expect((await ann.type(line)).text).toContain('the answer to the puzzle before');
    await ann.type(`/mastermind guess ${otherThan(await puzzles.secret(ann))}`);
    await ann.type(line);
    expect(await puzzles.current(ann)).toMatchObject({ number: 2, turns: 2 });
  });
});
