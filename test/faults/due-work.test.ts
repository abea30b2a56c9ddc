import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { english } from '../../src/language/say.js';
import type { DueRequest } from '../../src/discord/command.js';
import { MOST_TRIES } from '../../src/discord/due/loop.js';
import { NONCE_MEMORY_MS } from '../../src/discord/due/posts.js';
import { createDueLoop } from '../../src/discord/due/wiring.js';
import type { ApiRequest } from '../../src/playground/standin/api.js';
import type { Message } from '../../src/playground/standin/message.js';
import { openStore } from '../../src/store.js';
import { note } from '../../src/discord/views/style.js';
import { audit } from '../support/bot/audit.js';
import { standin } from '../playground/standin/connect.js';
import { freshDatabase } from '../support/database.js';
import { dueKeys, query } from '../support/stored.js';

const WAIT = { timeout: 40_000, interval: 400 };
const POSTS = /POST .*channels/;

/** Posts its arguments after the first, one after another, in the channel that the first names. */
async function announce({ args: [channel, ...texts], post }: DueRequest) {
  for (const text of texts) await post(channel, note(text));
}

/** A Discord and a database, to which any number of processes can be added. */
async function world(handler = announce) {
  const [discord, url] = await Promise.all([standin(), freshDatabase()]);
  const requests: ApiRequest[] = [];
  const posts: Message[] = [];
  const log: string[] = [];
  discord.on('request', (request) => requests.push(request));
  discord.channels.on('message', (message) => posts.push(message));
  onTestFinished(() => expect(requests.flatMap(audit)).toEqual([]));

  async function open() {
    const store = await openStore(url);
    onTestFinished(() => store.close());
    return store;
  }
  const { due } = await open();
  return {
    discord,
    url,
    due,
    requests,
    log,
    texts: () => posts.map(({ contents }) => contents.embeds[0].description),
    statuses: () => requests.map(({ refusal }) => refusal?.status ?? 200),
    done: () => vi.waitFor(async () => expect(await dueKeys(url, Date.now())).toEqual([]), WAIT),
    async schedule(text: string, where = {}, at = Date.now()) {
      const { server, channel } = discord.seat('Ann', where).member;
      await due.schedule({ key: `test:run:${channel.id}:${text}`, serverId: server!.id, at });
    },
    async start(config = {}) {
      const store = await open();
      const loop = createDueLoop({
        config: { DISCORD_API_URL: discord.apiUrl, ...config },
        token: discord.token,
        commands: [{ definition: { name: 'test' }, due: { run: handler } }],
        services: () => ({}),
        language: async () => english,
        queue: store.due,
        outcomes: store.refusedPosts,
        clock: { now: () => Date.now() },
        log: pino({}, { write: (line) => log.push(JSON.parse(line).msg) }),
      });
      onTestFinished(() => loop.stop());
      loop.start();
      return loop;
    },
  };
}

test('work waits for its time, and of three processes one does it', async () => {
  const runs: number[] = [];
  const { schedule, start, done } = await world(async ({ at }) => void runs.push(at.getTime()));
  await Promise.all([start(), start(), start()]);
  const at = Date.now() + 1500;
  for (let n = 0; n < 30; n++) await schedule(String(n), { server: `School ${n}` }, at);
  await sleep(at - Date.now());
  await done();
  expect(runs).toHaveLength(30);
  expect(Math.min(...runs)).toBeGreaterThanOrEqual(at);
});

test('work that outlasts a lease is kept, and stopping waits for it', async () => {
  const steps: string[] = [];
  const { schedule, start, url } = await world(async () => {
    steps.push('begun');
    await sleep(8000);
    steps.push('ended');
  });
  await schedule('slow');
  const first = await start();
  await vi.waitFor(() => expect(steps).toEqual(['begun']), WAIT);
  await start();
  await first.stop();
  expect(steps).toEqual(['begun', 'ended']);
  expect(await dueKeys(url, Date.now())).toEqual([]);
});

test.for([{ status: 502 }, { status: 'reset', acted: true }, { status: 429 }] as const)(
  'each post is made once when Discord answers %j',
  async (outage) => {
    const { discord, schedule, start, done, texts, requests } = await world();
    discord.channels.once('message', () => discord.api.fail({ ...outage, matching: POSTS }));
    await schedule('one:two');
    await start();
    await done();
    expect(texts()).toEqual(['one', 'two']);
    expect(requests.filter(({ body }) => body.embeds[0].description === 'two').length).toBeGreaterThan(1);
  },
);

test.for([
  ['just now', 0, ['one', 'two']],
  ['longer ago than a nonce is remembered', NONCE_MEMORY_MS + 1000, ['two']],
] as const)('after a process died sending a post %s', async ([, ago, expected]) => {
  const { due, schedule, start, done, texts } = await world();
  await schedule('one:two');
  const [claim] = await due.claim(
    { now: Date.now(), most: 1, first: 'oldest', exceptServers: [] },
    Date.now(),
  );
  await due.record(claim, { posted: 0, sendingAt: Date.now() - ago });
  await start();
  await done();
  expect(texts()).toEqual(expected);
});

test('a refusal for good gives false, and is not tried again', async () => {
  const results: boolean[] = [];
  const { discord, schedule, start, done, statuses } = await world(
    async ({ args: [channel], post, edit }) => {
      results.push(await post(channel, note('new')), await edit(channel, '1', note('changed')));
    },
  );
  await schedule('old', { repliesOnly: true });
  await schedule('gone', { server: 'Other' });
  discord.channels.remove(discord.seat('Ann', { server: 'Other' }).member.channel.id);
  await start();
  await done();
  expect(results).toEqual([false, false, false, false]);
  expect(statuses().sort()).toEqual([403, 403, 404, 404]);
});

test('work that keeps failing is given up, and the log says so', async () => {
  const handler = vi.fn(() => Promise.reject(new Error('broken')));
  const { schedule, start, done, url, log, due } = await world(handler);
  await schedule('doomed');
  await start();
  await vi.waitFor(() => expect(log).toEqual(['due work failed', 'due work failed']), WAIT);
  await due.schedule({ key: 'unknown:run', serverId: '1', at: Date.now() });
  await vi.waitFor(async () => {
    await query(url, `UPDATE "DueWork" SET "tries" = ${MOST_TRIES} RETURNING 1`);
    expect(log.filter((line) => line === 'gave up on due work')).toHaveLength(2);
  }, WAIT);
  await done();
});

test('two processes drain many servers’ midnight within the limits, and newer work does not wait for it', async () => {
  const { discord, schedule, start, done, texts, statuses } = await world();
  const midnight = Date.now() - 1000;
  await Promise.all(
    Array.from({ length: 200 }, (_, n) => schedule(String(n), { server: `School ${n}` }, midnight)),
  );
  await Promise.all([0, 1].map((shard) => start({ SHARD_IDS: [shard], SHARD_COUNT: 2 })));
  await new Promise((resolve) => discord.channels.once('message', resolve));
  await schedule('card');
  const before = texts().length;
  await done();
  expect(new Set(texts()).size).toBe(201);
  expect(statuses()).toEqual(Array(201).fill(200));
  expect(texts().indexOf('card') - before).toBeLessThan(60);
});

test('a channel that has used up its limit holds up no other, and is never refused', async () => {
  const { schedule, start, done, texts, statuses } = await world();
  for (let n = 0; n < 8; n++) await schedule(String(n));
  await start();
  await vi.waitFor(() => expect(texts()).toHaveLength(5), WAIT);
  await schedule('card', { channel: 'race' });
  await done();
  expect(texts()[5]).toBe('card');
  expect(statuses()).toEqual(Array(9).fill(200));
});

test('refusals come too slowly for a ban, which takes 10,000 in 10 minutes', async () => {
  const { discord, schedule, start, done } = await world();
  const times: number[] = [];
  discord.on('request', () => times.push(performance.now()));
  for (let n = 0; n < 48; n++) await schedule(String(n), { server: `School ${n}`, repliesOnly: true });
  await start();
  await done();
  expect(times).toHaveLength(48);
  expect((times[47] - times[0]) / 47).toBeGreaterThan(600_000 / 10_000);
});
