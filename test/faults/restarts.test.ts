import { expect, test } from 'vitest';
import { loginPause } from '../../src/discord/login-ration.js';
import { startProcessLab } from '../support/bot/lab.js';

const DAY_MS = 86_400_000;
const limit = (remaining: number, reset_after: number) => ({
  total: 1000,
  remaining,
  reset_after,
  max_concurrency: 1,
});

test.each([1, 4, 30])(
  'a bot of %i shards that is restarted every 10 seconds never uses up the day’s logins',
  (shards) => {
    let remaining = 1000;
    for (let now = 0; (now += loginPause(limit(remaining, DAY_MS - now), shards)) < DAY_MS; now += 10_000)
      remaining -= shards;
    expect(remaining).toBeGreaterThanOrEqual(100);
    expect(remaining).toBeLessThan(200);
  },
);

test('a bot with few logins left says so, and waits before it spends one', async () => {
  const lab = await startProcessLab({ start: false, loginLimit: limit(50, 1500) });
  let loggedInAt = NaN;
  lab.discord.gateway.on('identify', () => (loggedInAt = Date.now()));
  await lab.start();
  const warning = lab.bot.log.find(({ remaining }) => remaining === 50);
  expect(loggedInAt - new Date(warning.time).getTime()).toBeGreaterThan(1400);
});
