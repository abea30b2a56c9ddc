// A line to Discord that is slow, or that loses responses.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { example, SIX_SENTENCES } from '../support/examples.js';
import { type Lab, startProcessLab } from '../support/bot/lab.js';
import { labWith } from '../support/bot/workers.js';

const CALLBACK = /callback$/;
const rows = (count: number) => ({ file: { name: 'rows.csv', data: '1,-3,2\n'.repeat(count) } });

describe('on a line that was good at the start', () => {
  let lab: Lab;
  beforeAll(async () => void (lab = await startProcessLab()));
  afterEach(() => void Object.assign(lab.discord.network, { latencyMs: 0, uplinkBitsPerSecond: Infinity }));
  afterAll(() => lab.close());

  test('a quick answer’s file gets through, although it takes over 15 seconds to upload', async () => {
    const ann = lab.user('Ann');
    const { files, pictures } = await ann.type('/quadratic', rows(5000));
    const bytes = Buffer.concat([...files, ...pictures].map(({ data }) => data)).length;
    lab.discord.network.uplinkBitsPerSecond = (8 * bytes) / 15;
    const before = lab.requests.length;
    const reply = await ann.type('/quadratic', rows(5000));
    expect(reply.files[0].text).toBe(files[0].text);
    expect(reply.private).toBe(false);
    expect(lab.requests.slice(before).map(({ method }) => method)).toEqual(['POST', 'PATCH']);
  });

  test.for([503, 'reset'] as const)(
    'a deferral that is taken but gets %s is followed by its answer',
    async (status) => {
      lab.discord.api.fail({ status, acted: true, matching: CALLBACK });
      const reply = await lab.user(`Ann ${status}`).type('/match', { file: example('test.txt') });
      expect(reply.deferred).toBe(true);
      expect(reply.text).toContain(SIX_SENTENCES[0]);
    },
  );

  test('so is one that gets nothing but errors', async () => {
    lab.discord.api.fail({ status: 503, acted: true, matching: CALLBACK, times: 4 });
    expect((await lab.user('Ben').type('/match', { file: example('test.txt') })).text).toContain(
      SIX_SENTENCES[0],
    );
  });

  test('an answer whose upload fails for a while is sent again, and has its file once', async () => {
    lab.discord.api.fail({ status: 'reset', matching: /^PATCH/ });
    lab.discord.api.fail({ status: 502, acted: true, matching: /^PATCH/ });
    const reply = await lab.user('Cy').type('/quadratic', rows(20));
    await expect.poll(() => reply.contents.state, { timeout: 10_000 }).toBe('edited');
    expect(reply.files.map(({ name }) => name)).toEqual(['roots.csv']);
  });

  test('a move whose response is lost is not taken for a failure', async () => {
    lab.discord.api.fail({ status: 503, acted: true, matching: CALLBACK });
    const { exchange } = await lab.user('Di').type('/mastermind start');
    await expect
      .poll(() => lab.requests.at(-1), { timeout: 10_000 })
      .toMatchObject({ path: expect.stringContaining(exchange.id), refusal: { code: 40060 } });
    await lab.user('Di').type('/help');
    expect(lab.output).not.toContain(exchange.id);
  });
});

test('a slow job is deferred in time when 1.1 s of latency begins without warning', async () => {
  const { lab, mend } = await labWith('waits');
  const ann = lab.user('Ann');
  await ann.type('/help');
  lab.discord.network.latencyMs = 1100;
  const job = ann.seat.type('/match', { file: { name: 'a.txt', data: Buffer.from('ACDE\nCD') } });
  expect(await job.until(() => job.state === 'deferred')).toBe(true);
  mend();
  expect((await ann.answerTo(job)).text).toContain('0 errors at position 1');
});

test('with 1.1 s of latency each way from the start, a form opens, a move is played and a slow job is answered', async () => {
  const { lab, mend } = await labWith('waits', { start: false });
  lab.discord.network.latencyMs = 1100;
  await lab.start();
  const ann = lab.user('Ann');
  expect((await ann.type('/quadratic')).form.labels).not.toEqual([]);
  expect((await ann.type('/mastermind start')).text).toContain('10 guesses left');
  const job = ann.type('/quadratic equation:1, -3, 2');
  await sleep(3000);
  mend();
  expect((await job).text).toContain('Two roots: 1 and 2.');
});
