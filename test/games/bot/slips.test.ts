import { describe, expect, test } from 'vitest';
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

const { user, games, secret, crack } = sharedLab({ env: withWords('age') });

const outcomes = async (person) => (await games(person)).map(({ outcome }) => outcome);

const KINDS = {
  mastermind: {
    start: '/mastermind start',
    move: async (it) => it.type(`/mastermind guess ${otherThan(await secret(it))}`),
  },
  hangman: { start: '/hangman', move: (it) => spell(it, 'x') },
};

describe.each(Object.entries(KINDS))('%s', (_, { start, move }) => {
  test('Give up asks once a move has been made, even on a board from before it', async () => {
    const ann = user('Ann');
    await reach(ann, await ann.type(start), 'Give up');
    const board = await ann.type(start);
    const screen = board.frozen();
    await move(ann);
    await expect.poll(() => board.buttons, { timeout: 30_000 }).toEqual([]);
    expect((await reach(ann, screen, 'Give up')).buttons).toEqual(['Yes, give up', 'Keep playing']);
    expect((await ann.press(board, 'Keep playing')).buttons).not.toContain('Yes, give up');
    expect(await outcomes(ann)).toEqual(['dropped', 'open']);
    await confirm(ann, board, 'Give up');
    expect(await outcomes(ann)).toEqual(['dropped', 'lost']);
  });

  test('Give up asks in a daily before any move, and a double tap is no answer', async () => {
    const ann = user('Ann');
    const screen = (await ann.type(`${start} mode:daily`)).frozen();
    await Promise.all([reach(ann, screen, 'Give up'), reach(ann, screen, 'Give up')]);
    expect(await outcomes(ann)).toEqual(['open']);
  });

  test('someone else cannot answer the question', async () => {
    const ann = user('Ann');
    await ann.type(start);
    const question = await reach(ann, await move(ann), 'Give up');
    expect((await user('Ben').press(question, /^Yes/)).text).toContain('somebody else’s');
    expect(await outcomes(ann)).toEqual(['open']);
  });

  test('Hint asks before it unranks a game', async () => {
    const ann = user('Ann');
    const board = await ann.type(start);
    expect((await reach(ann, board, 'Hint')).text).toContain('not count for leaderboards');
    expect((await games(ann)).map(({ ranked }) => Boolean(ranked))).toEqual([true]);
    expect((await ann.press(board, /^Yes/)).text).toContain('a hint was used');
  });

  test('Share posts once, and a second try at the daily says when the next one comes', async () => {
    const ann = user('Ann');
    const final = await confirm(ann, await ann.type(`${start} mode:daily`), 'Give up');
    const shares = await Promise.all([1, 2, 3].map(() => ann.press(final, 'Share')));
    expect(shares.map((reply) => reply.private).sort()).toEqual([false, true, true]);
    expect((await ann.type(`${start} mode:daily`)).text).toMatch(
      /already played today.*next one comes in \d+ (hour|minute)/,
    );
  });

  test('with boards:private, solo games stay out of the channel, open ones too', async () => {
    const [ann, ben] = [user('Ann', { admin: true }), user('Ben')];
    await ben.type(start);
    await ann.type('/settings boards:private');
    const replies = [await move(ben), await ben.type(`${start} private:false`), await ann.type(start)];
    expect(replies.map((reply) => reply.private)).toEqual([true, true, true]);
    await ann.type('/settings boards:public');
    expect((await user('Cleo').type(start)).private).toBe(false);
  });
});

test('asking for another level with a game open can give it up and start that level, once', async () => {
  const ann = user('Ann');
  await ann.type('/mastermind start private:true');
  expect((await ann.type('/mastermind start level:classic')).buttons.join()).not.toContain('start');
  const offer = await ann.type('/mastermind start level:hard');
  const [board] = await Promise.all([1, 2].map(() => ann.press(offer, 'Give up, start hard')));
  expect([board.private, board.text]).toEqual([true, expect.stringContaining('5 letter code')]);
  expect(await outcomes(ann)).toEqual(['dropped', 'open']);
});

describe('a round', () => {
  test('is still played in the channel with boards:private', async () => {
    const ann = user('Ann', { admin: true });
    await ann.type('/settings boards:private');
    expect((await ann.type('/hangman mode:channel')).private).toBe(false);
  });

  test('cannot be lost by one member: after two wrong guesses they let someone else guess', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    const board = await ann.type('/hangman mode:channel');
    for (const letter of 'io') await touch(ben, board, letter);
    for (const reply of [await touch(ben, board, 'u'), await spell(ben, 'u')])
      expect([reply.private, reply.text]).toEqual([
        true,
        expect.stringMatching(/let someone else guess.*\d+ more seconds/),
      ]);
    await touch(ann, board, 'a');
    expect((await touch(ben, board, 'x')).text).toContain('1 guess left');
  });

  test('is ended after a private question, which leaves the others their buttons', async () => {
    const ann = user('Ann');
    const board = await ann.type('/hangman mode:channel');
    await touch(user('Ben'), board, 'a');
    const question = await reach(ann, board, 'End round');
    expect([question.private, board.buttons.includes('E')]).toEqual([true, true]);
    const final = await ann.press(question, /^Yes/);
    expect([final.private, final.text]).toEqual([false, expect.stringContaining('The word was: age')]);
  });

  test('that is won counts in the statistics of those who guessed, and the leaderboard knows of it', async () => {
    const [ann, ben, cleo] = ['Ann', 'Ben', 'Cleo'].map((name) => user(name));
    await ann.type('/hangman mode:channel');
    await spell(ben, 'a');
    await spell(cleo, 'ge');
    for (const player of [ben, cleo])
      expect((await player.type('/stats')).text.replaceAll('*', '')).toMatch(
        /Played 1, won 1.*\n.*channel rounds: 1/,
      );
    expect((await ann.type('/stats')).text).not.toContain('Played');
    expect((await overview(ann)).embeds[0].fields[0].value).toContain('1 game has been won');
  });
});

test('a bare leaderboard names the winners when nobody has saved a score', async () => {
  const ann = user('Ann');
  await ann.type('/hangman');
  await spell(ann, 'age');
  expect((await overview(user('Ben'))).embeds[0].fields[0].value).toContain('Most wins: Ann (1)');
});

test('a stale New term question says that none began, and each past term’s standings can be had again', async () => {
  const ann = user('Ann', { admin: true });
  const question = async () => (await ann.press(await ann.type('/settings'), 'New term')).frozen();
  const stale = await question();
  for (const name of ['Ben', 'Cleo']) {
    await crack(user(name));
    expect((await ann.press(await question(), 'Start a new term')).text).toContain('has begun');
  }
  await crack(user('Dee'));
  const names = ({ files }) => files[0].text.match(/Ben|Cleo|Dee/g);
  const late = await ann.press(stale, 'Start a new term');
  expect([late.text, names(late)]).toEqual([expect.stringContaining('No new term began'), ['Ben']]);

  const panel = await ann.type('/settings');
  expect(panel.choices).toEqual([
    expect.stringMatching(/^Term 2: \S+ to /),
    expect.stringMatching(/^Term 1: Until /),
  ]);
  expect(names(await ann.choose(panel, panel.choices[0]))).toEqual(['Cleo']);
  expect(names(await ann.choose(panel, panel.choices[1]))).toEqual(['Ben']);
  expect(names(await ann.press(panel, 'Standings CSV'))).toEqual(['Dee']);
});

test('an empty leaderboard says that /stats counts a win only where it does', async () => {
  const ann = user('Ann');
  const said = async () => (await ann.type('/leaderboard game:mastermind')).text;
  await crack(ann, 1, 'mode:practice');
  expect(await said()).toContain('Nobody is here yet');
  await crack(ann, 1, 'level:easy');
  expect(await said()).toContain('1 game has been won, and `/stats` counts it');
  expect((await ann.type('/stats')).text.replaceAll('*', '')).toContain('Played 1, won 1');
});
