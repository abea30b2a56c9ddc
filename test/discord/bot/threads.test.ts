// What the bot posts and edits unasked, in threads that are private, archived or locked.
import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, test } from 'vitest';
import { USUAL_BOT_PERMISSIONS } from '../../../src/playground/standin/channels.js';
import { BOT } from '../../../src/playground/standin/people.js';
import { DAY, MINUTE, passMidnight } from '../../support/bot/daily-post.js';
import type { Person } from '../../support/bot/person.js';
import { sharedLab } from '../../support/bot/playing.js';
import { Reply } from '../../support/bot/reply.js';

const { user, lab, crack, requests } = sharedLab();

const RACE = '/challenge start game:mastermind minutes:30';
const UNJOINED = /private thread.*Mention me.*Manage Threads/;
const teacher = (thread: boolean | 'private', channel = 'revision') =>
  user('Ann', { admin: true, channel, thread });
const channelOf = ({ seat }: Person) => seat.member.channel.id;
const mention = (person: Person) => person.write(`<@${BOT.id}> hello`);
const allOf = ({ exchange }: Reply) => [...exchange.messages].map((message) => new Reply(message));
const inDays = (days: number) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

async function pass(ms: number) {
  await lab().skip(ms);
  await lab().settled();
}

/** Starts a race, and gives every message up to its card. */
async function start(person: Person) {
  const reply = await person.type(RACE);
  await reply.exchange.until(() => allOf(reply).some(({ buttons }) => buttons.includes('Play')));
  return allOf(reply);
}

async function race(person: Person) {
  await person.press((await start(person)).at(-1)!, 'Play');
  await person.type('/mastermind guess RGBY');
  await pass(31 * MINUTE);
}

test('whoever starts a challenge in a private thread is told to mention the bot, and then its podium comes', async () => {
  const ann = teacher('private');
  const [warning, card] = await start(ann);
  expect([warning.private, warning.text]).toEqual([true, expect.stringMatching(UNJOINED)]);
  expect([card.private, card.buttons]).toEqual([false, expect.arrayContaining(['Play'])]);
  mention(ann);
  await ann.press(card, 'Play');
  await ann.type('/mastermind guess RGBY');
  await pass(31 * MINUTE);
  expect(await lab().posts(ann, 0)).toHaveLength(1);
  expect(await start(ann)).toHaveLength(1);
});

test('with Manage Threads, or in a public thread, nothing is said, and Discord is not even asked', async () => {
  const [hidden, open] = [teacher('private'), teacher(true, 'open')];
  lab().discord.channels.permit(channelOf(hidden), USUAL_BOT_PERMISSIONS | Can.ManageThreads);
  const before = requests().length;
  for (const ann of [hidden, open]) expect(await start(ann)).toHaveLength(1);
  expect(
    requests()
      .slice(before)
      .map(({ route }) => route),
  ).not.toContain('/channels/{channel_id}');
});

test('a challenge starts although Discord will not say whether the bot is in the thread', async () => {
  lab().discord.api.fail({ status: 'hangs', matching: /^GET .*\/channels\// });
  expect((await teacher('private').type(RACE)).buttons).toContain('Play');
});

test('a challenge that is ended in an unjoined thread has its results in the reply', async () => {
  const ann = teacher('private');
  await ann.press((await start(ann))[1], 'Play');
  const reply = await ann.type('/challenge end');
  expect([reply.private, reply.buttons]).toEqual([false, ['Answers']]);
});

test('an unjoined thread cannot be the daily channel until the bot is mentioned there', async () => {
  const ann = teacher('private');
  expect((await ann.type('/settings daily-channel:here')).text).toMatch(UNJOINED);
  expect((await ann.type('/settings')).text).toContain('daily-channel:here');
  mention(ann);
  expect((await ann.type('/settings daily-channel:here')).text).toContain(`<#${channelOf(ann)}>`);
  await crack(ann, 1, 'mode:daily');
  await passMidnight(lab());
  expect((await lab().posts(ann))[0].text).toContain('Ann');
});

test('/settings shows a refused podium to its own server, until a post gets through there', async () => {
  const [ann, office] = [teacher('private'), teacher(false, 'office')];
  await race(ann);
  await race(office);
  const { text } = await office.type('/settings');
  expect(text).toMatch(new RegExp(`refused.*\n<#${channelOf(ann)}>.*private thread.*mention me`, 'i'));
  expect((await user('Zoe', { admin: true, server: 'Other' }).type('/settings')).text).not.toMatch(/refused/);
  mention(ann);
  await race(ann);
  expect((await office.type('/settings')).text).not.toMatch(/refused/);
});

test.for([
  ['a permission is taken', /Send Messages/, ({ channels }, id) => channels.permit(id, Can.ViewChannel)],
  ['the thread is locked', /Unlock/, ({ channels }, id) => channels.threads.archive(id, { locked: true })],
  ['the thread is deleted', /deleted/, ({ channels }, id) => channels.remove(id)],
] as const)('when %s, /settings says why the daily post did not come, for a week', async ([, why, spoil]) => {
  const [ann, office] = [teacher(true), teacher(false, 'office')];
  await ann.type('/settings daily-channel:here');
  await crack(ann, 1, 'mode:daily');
  spoil(lab().discord, channelOf(ann));
  await passMidnight(lab());
  await lab().settled();
  expect((await office.type('/settings daily-channel:off')).text).toMatch(why);
  await pass(8 * DAY);
  expect((await office.type('/settings')).text).not.toMatch(why);
});

test.for([
  ['nobody', 0],
  ['somebody', 1],
] as const)('homework that %s did loses its Play button in an archived thread', async ([, posts]) => {
  const ann = teacher(true);
  const card = await ann.type(`/challenge start game:mastermind due:${inDays(2)}`);
  if (posts > 0) await user('Ben', { channel: 'revision', thread: true }).press(card, 'Play');
  await pass(MINUTE);
  lab().discord.channels.threads.archive(channelOf(ann));
  await pass(4 * DAY);
  expect(card.buttons).not.toContain('Play');
  expect(await lab().posts(ann, 0)).toHaveLength(posts);
});

test('a thread that a moderator locked stays shut', async () => {
  const ann = teacher(true);
  await ann.type(`/challenge start game:mastermind due:${inDays(2)}`);
  await pass(MINUTE);
  const { threads } = lab().discord.channels;
  threads.archive(channelOf(ann), { locked: true });
  await pass(4 * DAY);
  expect(threads.isArchived(channelOf(ann))).toBe(true);
});
