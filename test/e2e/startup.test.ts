import { expect, test } from 'vitest';
import { startLab } from './harness/lab.js';

const overwrites = (lab) => lab.requests.filter(({ method }) => method === 'PUT');

test('commands are registered at the first start only, and the invite link is printed', async () => {
  const lab = await startLab();
  await lab.bot.logged(/Invite it to a server: https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+/);
  expect((await lab.user('Ann').type('/help')).private).toBe(true);
  expect(await lab.stop()).toBe(0);
  await lab.start();
  expect(overwrites(lab)).toHaveLength(1);
});
