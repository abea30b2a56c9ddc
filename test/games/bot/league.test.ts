import { expect, test } from 'vitest';
import { passMidnight, passToMonday } from '../../support/bot/daily-post.js';
import { type Lab, startLab } from '../../support/bot/lab.js';
import type { Person } from '../../support/bot/person.js';
import { otherThan, secretOf, spell, tableRows, withWords } from '../../support/bot/playing.js';

/** A server with the daily post on, early on a Monday. */
async function monday() {
  const lab = await startLab({ env: withWords('enzyme') });
  await passToMonday(lab);
  const [ann, ben, cleo] = [lab.user('Ann', { admin: true }), lab.user('Ben'), lab.user('Cleo')];
  await ann.type('/settings daily-channel:here');
  return { lab, ann, ben, cleo };
}

/** Wins Hangman, with a guess lost for each consonant in `misses`. */
async function hang(person: Person, mode: string, misses = '') {
  await person.type(`/hangman mode:${mode}`);
  return spell(person, [...misses, 'enzyme']);
}

async function crack(lab: Lab, person: Person, guesses: number) {
  await person.type('/mastermind start mode:daily');
  const code = await secretOf(lab, person, 'daily');
  for (let turn = 1; turn < guesses; turn++) await person.type(`/mastermind guess ${otherThan(code)}`);
  return person.type(`/mastermind guess ${code}`);
}

const league = async (person: Person) => tableRows(await person.type('/leaderboard'));

test('three people play a week, and Monday’s post names its champion', async () => {
  const { lab, ann, ben, cleo } = await monday();
  const first = await hang(ann, 'daily');
  expect(first.text).toContain('**+15 league points** · 15 this week');
  expect((await ann.press(first, 'Today’s Mastermind')).text).toContain('Mastermind · Daily');
  const second = await crack(lab, ann, 6);
  expect(second.text).toContain('**+13 league points** · 28 this week');
  expect(second.buttons.join()).not.toContain('Today');
  await hang(ben, 'daily', 'bc');
  expect(await league(cleo)).toEqual(['1 28 Ann', '2 13 Ben']);

  // Tuesday: Ben plays alone until the limit. One win with a miss is 2, and a flawless one 3.
  await passMidnight(lab);
  await hang(ben, 'solo', 'b');
  for (let game = 0; game < 4; game++) expect((await hang(ben, 'solo')).text).not.toContain('limit');
  expect((await hang(ben, 'solo')).text).toMatch(/\+1 league point\*\* · 28 this week\nThe limit is 15/);
  expect((await hang(ben, 'solo')).text).toMatch(/\+0 league points\*\* · 28 this week\nThe limit is 15/);
  expect((await hang(ben, 'daily')).text).toContain('**+15 league points** · 43 this week');

  // Wednesday: a round in which Ann only misses, and one that Ann hosts.
  await passMidnight(lab);
  await ben.type('/hangman mode:channel');
  await spell(ann, 'b');
  await spell(cleo, 'z');
  expect((await spell(ben, ['enzyme'])).text).toContain('League points: Cleo **+4**, Ben **+4**');
  expect((await ann.type('/stats')).text).toContain('Played **2**, won **1**');
  const form = await ann.type('/hangman mode:host');
  await ann.submit(form, { [form.form.labels[0]]: 'protein' });
  await cleo.type('/hangman guess:p mode:channel');
  expect((await spell(cleo, ['protein'])).text).toContain('Hosted rounds earn no league points');
  expect(await league(ann)).toEqual(['1 47 Ben', '2 28 Ann', '3 4 Cleo']);

  // Thursday: a duel, which Cleo wins by one guess.
  await passMidnight(lab);
  const card = await cleo.type('/challenge start game:hangman rounds:1 opponent:@Ben');
  for (const person of [cleo, ben]) await person.press(card, /Play|Accept/);
  await spell(cleo, ['enzyme']);
  await spell(ben, ['b', 'enzyme']);
  await lab.settled();
  await hang(ann, 'daily', 'bcdfg');

  // Friday and Saturday have dailies, and on Sunday nobody plays.
  for (const misses of ['', 'bcd']) {
    await passMidnight(lab);
    await hang(ann, 'daily', misses);
  }
  const today = await cleo.type('/daily');
  expect([today.private, today.buttons]).toEqual([
    true,
    ['Today’s Hangman', 'Today’s Mastermind', 'Mention me: on/off'],
  ]);
  expect(today.text).toMatch(/Server streak: \*\*3 days[^]*Ready for you[^]*🥇 Ann · 3 guesses lost/);
  expect(today.text).not.toContain('enzyme');
  expect((await ann.type('/daily')).text).toContain('You solved it.\n🔥 Streak: **3 days**');
  await passMidnight(lab);
  await lab.settled();
  expect((await lab.posts(ann)).at(-1)!.text).toContain('Server streak: **3 days**');
  const week = [`1 ${15 + 13 + 10 + 15 + 12} Ann`, `2 ${13 + 15 + 15 + 4 + 2} Ben`, `3 ${4 + 4} Cleo`];
  expect(await league(ben)).toEqual(week);

  await passMidnight(lab);
  await lab.settled();
  const posts = (await lab.posts(ann)).map(({ text }) => text);
  expect(posts.filter((text) => text.includes('Champion'))).toEqual([posts.at(-1)]);
  expect(posts.at(-1)).toContain('Champion of the week: **Ann** · points: 65');
  const board = await ben.type('/leaderboard');
  expect(tableRows(board)).toEqual([]);
  expect(tableRows(await ben.press(board, 'Week before'))).toEqual(week);
  expect(tableRows(await ben.choose(board, 'Challenges · Wins'))).toEqual(['1 1 Cleo']);
}, 120_000);

test('a round of Mastermind earns points for those whose guess earned a peg', async () => {
  const { lab, ann, ben, cleo } = await monday();
  await ann.type('/mastermind start mode:channel');
  const code = await secretOf(lab, ann, 'channel');
  const absent = [...'RGBYO'].find((peg) => !code.includes(peg))!;
  await ben.type(`/mastermind guess ${absent.repeat(4)} mode:channel`);
  expect((await cleo.type(`/mastermind guess ${code} mode:channel`)).text).toContain(
    'League points: Cleo **+5**',
  );
  expect(await league(ben)).toEqual(['1 5 Cleo']);
  expect((await ben.type('/stats')).text).toContain('Played **1**, won **0**');
});

test('a hidden player is off the league and is told so, and a new term starts it afresh', async () => {
  const { lab, ann, ben } = await monday();
  await ben.type('/privacy hide');
  expect((await hang(ben, 'daily')).text).toContain('You are hidden');
  await ann.type('/hangman mode:channel');
  await spell(ben, 'z');
  expect((await spell(ann, ['enzyme'])).text).toMatch(/League points: Ann \*\*\+5\*\*$/m);
  expect((await ann.type('/daily')).text).not.toMatch(/Ben|Server streak/);
  const board = await ann.type('/leaderboard');
  for (const reply of [await ben.type('/leaderboard'), await ben.choose(board, 'points')])
    expect([reply.private, tableRows(reply), reply.text]).toEqual([
      true,
      ['1 5 Ann'],
      expect.stringContaining('/privacy show'),
    ]);
  await ben.type('/privacy show');
  expect(await league(ann)).toEqual(['1 20 Ben', '2 5 Ann']);
  await ben.press(await ben.type('/privacy delete'), 'Delete my data');
  expect(await league(ann)).toEqual(['1 5 Ann']);

  await lab.skip(1000);
  await ann.press(await ann.press(await ann.type('/settings'), /new term/i), /term/i);
  for (const options of ['', 'by:wins', 'by:streak', 'game:hangman']) {
    const empty = await ann.type(`/leaderboard ${options}`);
    expect([tableRows(empty), empty.text]).toEqual([[], expect.stringContaining('A new term began on')]);
  }
  expect((await ann.type('/leaderboard by:points period:month')).text).toContain('week by week');
});

test('the daily post mentions all who asked, however many, and nobody else', async () => {
  const { lab, ann, ben, cleo } = await monday();
  await hang(ann, 'daily');
  const page = await ben.type('/daily');
  expect((await ben.with({ delivery: 'twice' }).press(page, /^Mention/)).text).toContain(
    'I will mention you',
  );
  await passMidnight(lab);
  const [post] = await lab.posts(ann);
  expect(post.contents.content).toBe(`<@${ben.id}>`);

  const crowd = Array.from({ length: 300 }, (_, index) => lab.user(`Pupil ${index}`));
  for (const person of [...crowd, ann, cleo]) await person.press(post, /^Mention/);
  expect((await ben.press(post, /^Mention/)).text).toContain('no longer');
  await cleo.type('/privacy hide');
  await ann.press(await ann.type('/privacy delete'), 'Delete my data');
  const exported = async (person: Person) =>
    JSON.parse((await person.type('/privacy export')).files[0].text).dailyMentions;
  expect([await exported(cleo), await exported(ann)]).toEqual([
    [{ serverId: cleo.serverId, wanted: true }],
    [],
  ]);

  await hang(ben, 'daily');
  const before = lab.requests.length;
  await passMidnight(lab);
  await lab.settled();
  const pinged = lab.requests
    .slice(before)
    .flatMap(
      ({ body }) => (body as { allowed_mentions?: { users?: string[] } })?.allowed_mentions?.users ?? [],
    );
  expect(pinged.toSorted()).toEqual(crowd.map(({ id }) => id).toSorted());
}, 120_000);
