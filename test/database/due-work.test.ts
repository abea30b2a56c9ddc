import { expect, test } from 'vitest';
import { openPlay } from '../support/playing.js';

const LEASE = 100;

async function queue() {
  const { store, url } = await openPlay();
  const { due } = store;
  return {
    store,
    url,
    due,
    schedule: (at: number, key = 'a:b', serverId = '1') => due.schedule({ key, serverId, at }),
    claim: async (now: number, more = {}) =>
      (await due.claim({ now, most: 1, first: 'oldest', exceptServers: [], ...more }, now + LEASE))[0],
  };
}

test('the earliest time for a key stands, and the work is done once', async () => {
  const { due, schedule, claim } = await queue();
  for (const at of [30, 20, 40]) await schedule(at);
  expect(await claim(19)).toBeUndefined();
  await due.finish((await claim(20))!);
  expect(await claim(1000)).toBeUndefined();
});

test('work that is scheduled while in hand runs once more afterwards, and remembers its posts', async () => {
  const { due, schedule, claim } = await queue();
  await schedule(0);
  const first = (await claim(0))!;
  await due.record(first, { posted: 1, sendingAt: null });
  for (const at of [30, 20, 40]) await schedule(at);
  expect(await claim(50)).toBeUndefined();
  await due.finish(first);
  expect(await claim(19)).toBeUndefined();
  const second = (await claim(20))!;
  expect(second).toMatchObject({ tries: 1, posted: 1 });
  await due.finish(second);
  expect(await claim(1000)).toBeUndefined();
});

test('scheduling does not cut a pause short, and only failures count as tries', async () => {
  const { due, schedule, claim } = await queue();
  await schedule(0);
  await due.release((await claim(0))!, 10, true);
  await schedule(1);
  expect(await claim(9)).toBeUndefined();
  await due.release((await claim(10))!, 20, false);
  expect(await claim(20)).toMatchObject({ tries: 2 });
});

test('once a lease has passed to another, the first claim changes nothing', async () => {
  const { due, schedule, claim } = await queue();
  await schedule(0);
  const lost = (await claim(0))!;
  await due.renew([lost], 150);
  expect(await claim(149)).toBeUndefined();
  const held = (await claim(150))!;
  expect(await due.record(lost, { posted: 5, sendingAt: null })).toBe(false);
  await due.release(lost, 0, true);
  await due.finish(lost);
  expect(await claim(151)).toBeUndefined();
  expect(await due.record(held, { posted: 0, sendingAt: 151 })).toBe(true);
  expect(await claim(250)).toMatchObject({ tries: 3, posted: 0, sendingAt: 151 });
});

test('of several who claim at once, each gets other work', async () => {
  const { schedule, due, url } = await queue();
  const other = (await openPlay(url)).store.due;
  for (const key of ['a:1', 'a:2']) await schedule(0, key, key);
  const claims = await Promise.all(
    [due, due, other, other].map((each) =>
      each.claim({ now: 0, most: 2, first: 'oldest', exceptServers: [] }, LEASE),
    ),
  );
  expect(
    claims
      .flat()
      .map(({ key }) => key)
      .sort(),
  ).toEqual(['a:1', 'a:2']);
});

test('a search can take the newest and pass over a server, and erasing a server takes its work', async () => {
  const { store, schedule, claim } = await queue();
  for (const n of [1, 2, 3]) await schedule(n, `a:${n}`, String(n));
  expect(await claim(5, { first: 'newest', exceptServers: ['3'] })).toMatchObject({ key: 'a:2' });
  await store.departures.erase('1');
  expect(await claim(5)).toMatchObject({ key: 'a:3' });
  expect(await claim(5)).toBeUndefined();
});
