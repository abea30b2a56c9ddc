import { expect, test } from 'vitest';
import { puzzlesIn } from '../../../support/bot/challenges.js';
import { startLab } from '../../../support/bot/lab.js';
import { tableRows } from '../../../support/bot/playing.js';

test('a winning guess that is sent before the deadline and arrives 2.7 s after it gives one winner', async () => {
  const lab = await startLab();
  const { play, secret } = puzzlesIn(() => lab.databaseUrl);
  const [ann, ben] = [lab.user('Ann'), lab.user('Ben')];
  const card = await ann.type('/challenge start game:mastermind rounds:2 minutes:1');
  const deadline = Number(/<t:(\d+)/.exec(card.text)[1]) * 1000;
  await play(ann, card, 'yn');
  await play(ben, card, 'y');
  const guess = `/mastermind guess ${await secret(ben)}`;

  await lab.skip(deadline - Date.now() - 1000);
  await expect.poll(Date.now, { interval: 5, timeout: 5000 }).toBeGreaterThan(deadline - 100);
  lab.discord.network.latencyMs = 2800;
  ben.seat.type(guess);
  lab.discord.network.latencyMs = 0;

  const [podium] = await lab.posts(ann);
  const winner = /🥇 \W*(\w+)/.exec(podium.text)[1];
  expect(tableRows(await ann.type('/challenge results'))[0]).toMatch(new RegExp(`^1 .* ${winner}$`));
  expect(tableRows(await ann.type('/leaderboard game:challenge'))).toEqual([`1 1 ${winner}`]);
  expect((await ben.press(podium, 'Answers')).text).toContain(winner === 'Ben' ? '2 of 2' : '1 of 2');
});
