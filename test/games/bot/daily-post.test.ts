import { expect, test } from 'vitest';
import { REPLY_PERMISSIONS } from '../../../src/playground/standin/channels.js';
import { passMidnight, postsInAll, school } from '../../support/bot/daily-post.js';
import { otherThan, secretOf, spell, tableRows } from '../../support/bot/playing.js';

test('a day’s dailies are ranked with no spoiler, and posted with their answers at midnight', async () => {
  const { lab, ann, panel } = await school();
  expect(panel.text).toContain(`In <#${ann.seat.member.channel.id}> at midnight`);
  const [ben, cleo] = [lab.user('Ben', { nickname: '**@everyone**' }), lab.user('Cleo')];
  expect((await ben.type('/leaderboard game:mastermind period:today')).text).toContain('mode:daily');
  for (const person of [ben, cleo]) {
    await person.type('/hangman mode:daily');
    await spell(person, ['a', 'enzyme']);
  }
  await cleo.type('/privacy hide');
  await ben.type('/mastermind start mode:daily');
  const code = await secretOf(lab, ben, 'daily');
  for (const guess of [otherThan(code), code]) await ben.type(`/mastermind guess ${guess}`);

  const today = await ben.type('/leaderboard period:today');
  expect(tableRows(today)).toEqual(['1 0 Ann', '2 2 **@everyone**', '1 2 **@everyone**']);
  expect(today.text).not.toMatch(new RegExp(`enzyme|${code}`));
  expect(tableRows(await ben.choose(today, 'Mastermind · Today’s daily'))).toEqual(['1 2 **@everyone**']);
  expect(await postsInAll(lab)).toBe(0);

  const date = new Date(Date.now()).toISOString().slice(0, 10);
  await passMidnight(lab);
  const [post] = await lab.posts(ann);
  expect(post.text.split('\n')).toEqual([
    `The dailies of ${date}`,
    '📅 Server streak: **1 day**',
    'Hangman',
    'The answer was **enzyme**',
    '2 played, and 2 solved it.',
    '🥇 Ann · no guess lost',
    '🥈 \\*\\*@\u200Beveryone\\*\\* · 2 guesses lost',
    'Mastermind',
    expect.stringContaining(code),
    '1 played, and 1 solved it.',
    expect.stringMatching(/^🥇 .* · 2 guesses$/),
    'Today’s dailies are ready. Only you see your board.',
  ]);
  expect(tableRows(await ben.type('/leaderboard period:today'))).toEqual([]);

  // Nobody plays on the next day.
  await passMidnight(lab);
  expect(await postsInAll(lab)).toBe(1);
  for (const caption of ['Today’s Hangman', 'Today’s Mastermind']) {
    const board = await cleo.press(post, caption);
    expect([board.private, board.inPlace, board.text]).toEqual([
      true,
      false,
      expect.stringContaining('Daily'),
    ]);
  }
  await ann.type('/settings daily-channel:off');
  await passMidnight(lab);
  expect(await postsInAll(lab)).toBe(1);
});

test('where the bot may not post it says so at once, and a permission that is lost later harms nothing', async () => {
  const { lab, ann } = await school();
  const old = lab.user('Ann', { server: 'Old', admin: true, repliesOnly: true });
  const refusal = await old.type('/settings daily-channel:here timezone:Tokyo');
  expect([refusal.private, refusal.text]).toEqual([
    true,
    expect.stringContaining('I am not allowed to post in this channel'),
  ]);
  expect((await old.type('/settings')).text).toMatch(/UTC[^]*Daily post\nOff/);

  lab.discord.channels.permit(ann.serverId!, REPLY_PERMISSIONS);
  await passMidnight(lab);
  expect(await postsInAll(lab)).toBe(0);
  expect(lab.requests.filter(({ refusal }) => refusal?.status === 403)).toHaveLength(1);
  expect(await lab.stop()).toBe(0);
});
