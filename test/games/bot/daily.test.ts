import { expect, test } from 'vitest';
import {
  confirm,
  otherThan,
  sharedLab,
  spell,
  tableRows,
  withWords,
  wordOn,
} from '../../support/bot/playing.js';

const { user, games, secret, crack } = sharedLab({ env: withWords('quiz') });

test('everyone in a server has the same code, and servers’ codes are drawn apart', async () => {
  const codeOf = async (player) => (
    await player.type('/mastermind start mode:daily'),
    secret(player, 'daily')
  );
  const here = await Promise.all(['Ann', 'Ben', 'Cleo'].map((name) => codeOf(user(name))));
  const elsewhere = await Promise.all([...'ABCDEF'].map((server) => codeOf(user('Ann', { server }))));
  expect(new Set(here).size).toBe(1);
  expect(new Set(elsewhere).size).toBeGreaterThan(1);
});

test('every reply about a daily is private, even if the player asks otherwise', async () => {
  const ann = user('Ann');
  const replies = [await ann.type('/mastermind start mode:daily private:false')];
  for (const line of ['board', `guess ${otherThan(await secret(ann, 'daily'))}`, 'hint', 'giveup']) {
    replies.push(await ann.type(`/mastermind ${line}`));
  }
  replies.push(await ann.press(replies.at(-1), 'Review'), await ann.type('/hangman mode:daily'));
  replies.push(await spell(ann, 'q'), await spell(ann, ['quiz']));
  expect(replies.filter((reply) => !reply.private)).toEqual([]);
});

test('a shared Mastermind result has the clues and the streak, and no colour', async () => {
  const ann = user('Ann');
  const shared = await ann.press(await crack(ann, 2, 'mode:daily'), 'Share');
  expect(shared.private).toBe(false);
  expect(shared.text).toMatch(/2 of 10[^]*Streak\W+1 day/);
  expect(shared.text).not.toMatch(/[🔴🟢🔵🟡🟣🟠]|[RGBYPO]{4}/u);
  expect((await user('Ben').press(shared, /daily/)).private).toBe(true);
  expect(tableRows(await ann.type('/leaderboard game:mastermind by:streak'))).toEqual(['1 1 Ann']);
});

test('a shared Hangman result is the same however many letters were found, and has none of them', async () => {
  const ann = user('Ann');
  await ann.type('/hangman mode:daily');
  const shared = await ann.press(await spell(ann, 'qxuiz'), 'Share');
  const ben = user('Ben');
  await ben.type('/hangman mode:daily');
  const atOnce = await ben.press(await spell(ben, ['x', 'quiz']), 'Share');
  expect(shared.text).toContain('🟩🟩🟩🟩🟩⬛');
  expect(shared.embeds[0].description).toBe(atOnce.embeds[0].description);
  expect(shared.text).not.toMatch(/[qxz]/i);
});

test('a daily is open beside the player’s other game', async () => {
  const ann = user('Ann');
  await ann.type('/hangman');
  await ann.type('/hangman mode:daily');
  expect((await spell(ann, 'q')).text).toContain('Daily');
  expect(wordOn(await ann.type('/hangman mode:solo'))).toContain('____');
});

test('giving up is a loss even with no move, and gives no second try', async () => {
  const ann = user('Ann');
  await ann.type('/mastermind start mode:daily');
  await ann.type('/mastermind giveup');
  expect((await ann.type('/mastermind start mode:daily')).text).toContain('You gave up');
  expect(await games(ann)).toMatchObject([{ outcome: 'lost' }]);
});

test('deleting one’s data gives no second try', async () => {
  const eve = user('Eve');
  const board = await eve.type('/mastermind start mode:daily');
  const screen = board.frozen();
  await confirm(eve, board, 'Give up');
  await eve.press(await eve.type('/privacy delete'), 'Delete my data');
  expect((await eve.type('/mastermind start mode:daily')).text).toContain('already played today');
  expect((await eve.press(screen, 'R')).text).toContain('no longer stored');
});

test('another player cannot reach a daily by its id, nor its player by an export', async () => {
  const [fay, ben] = [user('Fay'), user('Ben')];
  await fay.type('/hangman mode:daily');
  const [{ id }] = await games(fay);
  const own = await ben.type('/hangman');
  for (const action of ['giveup', 'share', 'again', 'hint', 'pass', 'solve', 'save']) {
    expect((await ben.pressId(own, `1:hangman:${action}:${id}`)).text).toMatch(/somebody else|not yours/);
  }
  expect((await fay.type('/privacy export')).files[0].text).not.toContain('quiz');
});

test.each([
  ['/mastermind start mode:daily level:easy', {}, 'always classic'],
  ['/hangman mode:daily length:4', {}, 'same for everyone'],
  ['/hangman mode:daily', { server: null }, 'played in a server'],
])('%s is refused, since a daily has the default rules and needs a server', async (line, where, cause) => {
  const ann = user('Ann', where);
  expect((await ann.type(line)).text).toContain(cause);
  expect(await games(ann)).toEqual([]);
});

test('the winning guess, sent again, does not put the day’s code in the channel', async () => {
  const ann = user('Ann');
  await ann.type('/mastermind start mode:daily');
  const line = `/mastermind guess ${await secret(ann, 'daily')}`;
  await ann.type(line);
  expect((await ann.type(line)).private).toBe(true);
});

test('a guess that is marked private never goes to the channel’s round', async () => {
  const ann = user('Ann');
  await ann.type('/hangman mode:daily');
  await user('Ben').type('/hangman mode:channel');
  expect((await ann.type('/hangman guess:quiz private:true')).text).toMatch(/Daily[^]*you won/);
});

test('a typed hint asks before it unranks the daily, and a shared result owns up to it', async () => {
  const ann = user('Ann');
  await ann.type('/mastermind start mode:daily');
  const question = await ann.type('/mastermind hint');
  expect([question.private, question.text]).toEqual([true, expect.stringContaining('Take a hint?')]);
  expect((await games(ann))[0].ranked).toBeTruthy();
  expect((await ann.press(question, /^Yes/)).text).toContain('codes still fit');
  const final = await ann.type(`/mastermind guess ${await secret(ann, 'daily')}`);
  expect((await ann.press(final, 'Share')).text).toContain('a hint was used');
});
