import { expect, test } from 'vitest';
import { caller, openPlay } from '../../../support/playing.js';
import { puzzlesIn } from '../../../support/bot/challenges.js';
import { startLab } from '../../../support/bot/lab.js';

test('homework can be reached in every way after 210 races in another channel', async () => {
  const lab = await startLab();
  const [ann, ben] = [lab.user('Ann', { admin: true }), lab.user('Ben')];
  const card = await ann.type('/challenge start game:mastermind rounds:1 due:tomorrow name:Übung 1');
  await puzzlesIn(() => lab.databaseUrl).play(ben, card, 'y');
  const { challenges } = await openPlay(lab.databaseUrl);
  const inGames = lab.user('Ann', { admin: true, channel: 'games' });
  const where = { serverId: ann.serverId, channelId: inGames.seat.member.channel.id };
  for (let race = 0; race < 210; race++) {
    const starter = caller(`Racer ${race}`, new Date(Date.now() + 1).toISOString(), where);
    await challenges.start(starter, { kind: 'hangman', source: {}, replyKey: null, rounds: 1 });
  }

  const isHomework = (reply) => reply.files[0].text.includes(`Ben,${ben.id},finished`);
  expect(isHomework(await ann.type('/challenge results'))).toBe(true);
  expect(isHomework(await inGames.type('/challenge results name:übung 1'))).toBe(true);
  for (const typed of [
    'üBu',
    'homework',
    `Übung 1 · Homework · Mastermind · ${new Date(Date.now()).getUTCFullYear()}`,
  ])
    expect(await inGames.suggestions(`/challenge results name:${typed}`), typed).toHaveLength(1);
  expect((await ben.type('/challenge results')).text).toContain('1 of 1');

  const page = await inGames.type('/challenge results');
  expect(page.choices[0]).toContain('Übung 1');
  let listed = page.choices.length + 1;
  while (page.buttons.length > 0) listed += (await inGames.press(page, /^Older/)).choices.length + 1;
  expect(listed).toBe(211);
  const first = await inGames.type('/challenge results');
  expect(isHomework(await inGames.choose(first, first.choices[0]))).toBe(true);

  const elsewhere = await lab.user('Ann', { admin: true, channel: 'staff' }).type('/challenge results');
  expect([elsewhere.text, elsewhere.files, elsewhere.choices.length]).toEqual([
    expect.stringContaining('no challenge'),
    [],
    25,
  ]);
  expect((await inGames.type('/challenge end name:Übung 1')).text).toContain('has ended');
});
