// More work than the bot can do at once. How fast it copes is in the benchmark.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { freePort } from '../support/port.js';
import { storedGames } from '../support/stored.js';
import { startProcessLab } from '../support/bot/lab.js';
import { labWith, preloading } from '../support/bot/workers.js';

const file = (data: string | Buffer) => ({ file: { name: 'input.txt', data: Buffer.from(data) } });
const LONG_SEARCH = `${'ACDEFGHIKL'.repeat(100_000)}\n${'C-x(2,4)-[DE]-{P}-W-W-x(9)-H-H-M\n'.repeat(7900)}`;
const people = (lab, count: number) =>
  Array.from({ length: count }, (_, index) => lab.user(`Student ${index}`));

test.for([
  ['large', LONG_SEARCH],
  ['small', gzipSync(LONG_SEARCH)],
])('30 tiny files at once are all served, ahead of a long job from a %s file', async ([, search]) => {
  const lab = await startProcessLab({ env: { JOB_WORKERS: '1' } });
  const long = lab.user('Ann').seat.type('/match', file(search));
  await long.until(() => long.state !== 'waiting');
  const replies = await Promise.all(people(lab, 30).map((it) => it.type('/match', file('ACDE\nCD'))));
  for (const reply of replies) expect(reply.text).toContain('0 errors at position 1');
  expect([...long.messages].flatMap(({ contents }) => contents.embeds)).toEqual([]);
});

test('someone who asks again and again is told to wait, and leaves a worker for the others', async () => {
  const { lab, mend } = await labWith('waits', { env: { HEALTH_PORT: String(await freePort()) } });
  const [ann, ben] = [lab.user('Ann'), lab.user('Ben')];
  const asked = Array.from({ length: 6 }, () => ann.type('/quadratic equation:1, -3, 2'));
  for (const refusal of asked.slice(4)) expect((await refusal).text).toContain('still being worked on');
  const other = ben.type('/quadratic equation:1, -5, 6');
  const metrics = async () => (await fetch(`http://127.0.0.1:${lab.env.HEALTH_PORT}/metrics`)).text();
  await expect.poll(metrics, { timeout: 10_000 }).toContain('{lane="quick",state="running"} 2');
  expect(await metrics()).toContain('{lane="quick",state="waiting"} 0');
  mend();
  expect((await other).text).toContain('Two roots: 2 and 3.');
  for (const reply of asked.slice(0, 4)) expect((await reply).text).toContain('Two roots: 1 and 2.');
});

test.for([0, 3_600_000, -3_600_000])(
  'with the host’s clock out by %i ms, what expired during a freeze is never played, and the rest is',
  async (error) => {
    const lab = await startProcessLab({
      env: { ...preloading('wrong-clock.cjs'), CLOCK_ERROR_MS: String(error) },
    });
    const ann = lab.user('Ann');
    expect((await ann.type('/quadratic')).form.labels).not.toEqual([]);
    process.kill(lab.bot.pid, 'SIGSTOP');
    const missed = people(lab, 200).map(({ seat }) => seat.type('/mastermind guess RGBY'));
    expect(await Promise.all(missed.map((it) => it.answered()))).not.toContain(true);
    process.kill(lab.bot.pid, 'SIGCONT');
    expect((await ann.type('/mastermind start')).text).toContain('10 guesses left');
    await lab.stop();
    expect((await storedGames(lab.databaseUrl)).map(({ userId }) => userId)).toEqual([ann.id]);
    expect(lab.output).toContain('expiring before their turn');
  },
);

test('one that is old but alive is played', async () => {
  const lab = await startProcessLab();
  const ann = lab.user('Ann');
  await ann.type('/help');
  process.kill(lab.bot.pid, 'SIGSTOP');
  const move = ann.type('/mastermind start');
  await sleep(2000);
  process.kill(lab.bot.pid, 'SIGCONT');
  expect((await move).text).toContain('10 guesses left');
});
