import { once } from 'node:events';
import { expect, test } from 'vitest';
import { storedGames } from '../support/stored.js';
import { startProcessLab } from '../support/bot/lab.js';
import { Traffic } from '../support/bot/traffic.js';

async function busyLab(trouble = {}) {
  const lab = await startProcessLab();
  const traffic = new Traffic(lab, trouble);
  await traffic.served();
  return { lab, traffic };
}

const refusals = (lab, code: number) => lab.requests.filter(({ refusal }) => refusal?.code === code).length;

test('an expired interaction is logged, and the bot serves on', async () => {
  const lab = await startProcessLab();
  const ann = lab.user('Ann');
  await expect(ann.with({ expired: true }).type('/mastermind start')).rejects.toThrow('did not respond');
  await lab.bot.logged(/"code":10062/);
  expect((await ann.type('/mastermind board')).text).toContain('10 guesses left');
});

test('an interaction that is delivered twice counts once', async () => {
  const { lab, traffic } = await busyLab({ delivery: 'twice' });
  await traffic.check();
  expect(refusals(lab, 40060)).toBeGreaterThan(0);
});

test('a second delivery of a surrender does not start or end another game', async () => {
  const lab = await startProcessLab();
  const ann = lab.user('Ann').with({ delivery: 'twice' });
  for (const line of ['start', 'hint', 'giveup', 'start']) await ann.type(`/mastermind ${line}`);
  await lab.stop();
  const acts = (await storedGames(lab.databaseUrl)).map(({ log }) => log.map(({ act }) => act));
  expect(acts).toEqual([['start', 'move', 'quit'], ['start']]);
});

test('two processes that start together on one database, and get the same interactions, count each once', async () => {
  const lab = await startProcessLab({ start: false });
  await Promise.all([lab.start(), lab.start()]);
  const traffic = new Traffic(lab, { delivery: 'everywhere' });
  await traffic.served();
  await traffic.check();
  expect(refusals(lab, 40060)).toBeGreaterThan(0);
  expect(traffic.apologies).toBe(0);
});

test.each([
  ['resumes', true, 'resume'],
  ['logs in again', false, 'identify'],
] as const)('when the gateway drops, the bot %s', async (_, resumable, event) => {
  const { lab, traffic } = await busyLab();
  const back = once(lab.discord.gateway, event);
  lab.discord.gateway.drop({ resumable });
  await back;
  await traffic.check();
});

test('429s and 500s from Discord lose no move', async () => {
  const { lab, traffic } = await busyLab();
  for (const status of [429, 500] as const) lab.discord.api.fail({ status, times: 100 });
  await lab.bot.logged(/"code":0|Internal Server Error/);
  await traffic.check();
  expect(lab.requests.filter(({ refusal }) => refusal?.status === 429)).toHaveLength(100);
});

test('a download that stalls is given up, while games go on', async () => {
  const { lab, traffic } = await busyLab();
  const file = { name: 'test.txt', data: 'ACDE\nCD\n' };
  const ann = lab.user('Ann');
  const reply = await ann.type('/match', { file: { ...file, fault: 'stall' } });
  expect(reply.text).toContain('nothing arrived');
  expect((await ann.type('/match', { file })).text).toContain('0 errors at position 1');
  await traffic.check();
});
