import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startLab } from '../../support/bot/lab.js';
import { scratchFolder } from '../../support/scratch.js';
import { storedGames } from '../../support/stored.js';
import { labmate } from '../../support/terminal.js';

async function check(env, ...args: string[]) {
  const { status, stdout } = await labmate(['check', ...args], { env });
  return { status, stdout, heads: stdout.match(/^[^:\n]+/gm).map((head) => head.replace(/ +/, ' ')) };
}

test('beside a running bot it passes, tries every board, and leaves no message and no game', async () => {
  const lab = await startLab();
  const ann = lab.user('Ann');
  const before = lab.requests.length;
  const { status, heads } = await check(lab.env, '--channel', ann.seat.member.channel.id);
  const parts =
    'Settings,Database,Token,Application,Commands,Mastermind,Challenge card,Hangman,Quiz,Quadratics,File';
  expect([status, heads]).toEqual([0, parts.split(',').map((part) => `ok ${part}`)]);
  const writes = lab.requests.slice(before).flatMap(({ method }) => (method === 'GET' ? [] : method));
  expect(writes).toEqual(Array(6).fill(['POST', 'PATCH', 'DELETE']).flat());
  expect([
    await lab.posts(ann, 0).then((all) => all.filter((it) => it.contents.state !== 'deleted')),
    await storedGames(lab.databaseUrl),
  ]).toEqual([[], []]);
  expect((await ann.type('/mastermind guess RGBY')).private).toBe(false);
});

test('before the first start it names each fault with what to do, and creates nothing', async () => {
  const lab = await startLab({ start: false, endpointUrl: 'https://example.org/interactions' });
  const path = join(scratchFolder(), 'new.db');
  const { status, heads, stdout } = await check(
    { ...lab.env, DATABASE_URL: `file:${path}` },
    '--channel',
    '1'.repeat(18),
  );
  expect([status, heads.slice(1)]).toEqual([
    1,
    ['ok Database', 'ok Token', 'FAULT Application', 'FAULT Commands', 'FAULT Mastermind'],
  ]);
  expect(stdout).toMatch(/is new[^]*Interactions Endpoint URL[^]*Start the bot[^]*Check the channel’s id/);
  expect([existsSync(path), lab.requests.filter(({ method }) => method === 'PUT')]).toEqual([false, []]);
});

test.each([
  [{ DISCORD_TOKEN: 'a.wrong.token' }, /FAULT +Token: Discord does not accept/],
  [{ DISCORD_TOKEN: '' }, /FAULT +Token: DISCORD_TOKEN is not set/],
  [{ LOG_LEVEL: 'loud' }, /FAULT +Settings: LOG_LEVEL/],
])('%j is a fault, and what depends on it is not tried', async (env, fault) => {
  const lab = await startLab({ start: false });
  const { status, heads, stdout } = await check({ ...lab.env, ...env });
  expect([status, stdout, heads.at(-1)]).toEqual([1, expect.stringMatching(fault), '-- Commands']);
  expect(stdout).not.toContain('a.wrong.token');
});
