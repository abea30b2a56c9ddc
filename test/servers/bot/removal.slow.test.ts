import { expect, test } from 'vitest';
import { query, storedGames } from '../../support/stored.js';
import { type Lab, serverOnShard, startProcessLab } from '../../support/bot/lab.js';
import { preloading } from '../../support/bot/workers.js';

const env = { DELETE_AFTER_REMOVAL_DAYS: '7', LOG_LEVEL: 'debug' };

/** Someone in each of these servers, each with a game. Null is a direct message. */
async function players(lab: Lab, ...servers: (string | null)[]) {
  const people = servers.map((server) => lab.user('Ann', { server }));
  for (const person of people) await person.type('/mastermind start');
  return people;
}

/** Starts the bot again as if this many days had passed since the test began. */
async function onDay(lab: Lab, day: number, more = {}) {
  const bot = await lab.restart({
    ...preloading('wrong-clock.cjs'),
    CLOCK_ERROR_MS: String(day * 86_400_000),
    ...more,
  });
  await bot.logged(/reviewed removed servers/);
}

const marked = async (lab: Lab) =>
  (await query(lab.databaseUrl, 'SELECT "id" FROM "Server" WHERE "leftAt" IS NOT NULL')).map(({ id }) => id);

async function withData(lab: Lab, people) {
  const servers = (await storedGames(lab.databaseUrl)).map(({ serverId }) => serverId);
  return people.map((person) => servers.includes(person.serverId ?? `dm:${person.id}`));
}

test('a server’s data goes some days after a removal, but not after an outage or a return', async () => {
  const lab = await startProcessLab({ env });
  const { servers } = lab.discord;
  const people = await players(
    lab,
    'Removed',
    'Removed unheard',
    'Outage',
    'Back',
    'Back unheard',
    'Commands only',
    null,
  );
  const [removed, unheard, outage, back, backUnheard, commandsOnly] = people;
  servers.setUnavailable(outage.serverId, true);
  for (const { serverId } of [back, commandsOnly, backUnheard, removed]) servers.remove(serverId);
  await expect.poll(() => marked(lab), { timeout: 10_000 }).toHaveLength(4);
  lab.user('Ann', { server: 'Back' });
  await commandsOnly.type('/help');
  await expect.poll(() => marked(lab), { timeout: 10_000 }).toHaveLength(2);

  await lab.stop();
  servers.remove(unheard.serverId);
  await onDay(lab, 6);
  expect(await withData(lab, people)).not.toContain(false);
  await commandsOnly.type('/help');

  await lab.stop();
  lab.user('Ann', { server: 'Back unheard' });
  await onDay(lab, 8);
  expect(await withData(lab, people)).toEqual([false, true, true, true, true, true, true]);
  await onDay(lab, 14);
  expect(await withData(lab, people)).toEqual([false, false, true, true, true, true, true]);
});

test('a process leaves alone the servers of other shards', async () => {
  const lab = await startProcessLab({ env, shards: 2 });
  const people = await players(lab, serverOnShard(0, 2), serverOnShard(1, 2));
  await lab.stop();
  lab.discord.servers.remove(people[0].serverId);
  for (const day of [0, 8]) await onDay(lab, day, { SHARD_COUNT: '2', SHARD_IDS: '0' });
  expect(await withData(lab, people)).toEqual([false, true]);
});

test('without the setting, nothing is noted or deleted', async () => {
  const lab = await startProcessLab();
  const people = await players(lab, 'Removed');
  lab.discord.servers.remove(people[0].serverId);
  await lab.restart();
  await lab.stop();
  expect([await marked(lab), await withData(lab, people)]).toEqual([[], [true]]);
});
