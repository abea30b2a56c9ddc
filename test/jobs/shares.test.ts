import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { Shares } from '../../src/jobs/shares.js';

test('a person with many jobs takes turns with the others, and can have only four', async () => {
  const [shares, worker] = [new Shares(), pLimit(1)];
  const done = [];
  const job = (name: string) => new Promise((resolve) => setImmediate(() => resolve(done.push(name))));
  const ask = (name: string) => shares.run(name, () => worker(job, name));
  const results = await Promise.allSettled(['ann', 'ann', 'ann', 'ann', 'ann', 'ben', 'cy'].map(ask));
  expect(done).toEqual(['ann', 'ben', 'cy', 'ann', 'ann', 'ann']);
  expect(results[4].reason.code).toBe('job-too-many');
  await expect(ask('ann')).resolves.toBe(7);
});
