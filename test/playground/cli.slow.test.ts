import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { standin } from './standin/connect.js';
import { scratchFolder } from '../support/scratch.js';
import { labmate } from '../support/terminal.js';
import { runPlayground, type Launch } from './process.js';

async function started(launch: Launch) {
  const playground = await runPlayground(launch);
  onTestFinished(async () => void (await playground.stop()));
  return playground;
}

test('with no token, a bare labmate serves the playground, and a second one takes another port', async () => {
  const first = await started({ args: [] });
  const port = new URL(first.url).port;
  const second = await started({ args: ['playground', '--port', port] });
  expect(Number(new URL(second.url).port)).toBeGreaterThan(Number(port));
  for (const { url } of [first, second])
    expect(await (await fetch(url)).text()).toContain('Labmate playground');
  expect(await first.stop()).toBe(0);
  expect(first.output()).toContain('put DISCORD_TOKEN=… in .env');
});

test('with a token, a bare labmate is the bot', async () => {
  const discord = await standin();
  const { status, stderr } = await labmate([], {
    env: { DISCORD_TOKEN: 'wrong', DISCORD_API_URL: discord.apiUrl },
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('DISCORD_TOKEN') });
});

test("the playground keeps its own database, and leaves a real bot's Discord and database alone", async () => {
  const discord = await standin();
  const requests: unknown[] = [];
  discord.on('request', (it) => requests.push(it));
  const home = scratchFolder();
  const settings = [
    `DISCORD_TOKEN=${discord.token}`,
    `DISCORD_API_URL=${discord.apiUrl}`,
    'DATABASE_URL=file:real.db',
  ];
  writeFileSync(join(home, '.env'), [...settings, 'DISCORD_GUILD_ID=123456789012345678'].join('\n'));

  const playground = await started({ home });
  await playground.stop();
  const databases = readdirSync(home, { recursive: true, encoding: 'utf8' }).filter((it) =>
    it.endsWith('.db'),
  );
  expect(databases.map((it) => basename(it))).toEqual(['playground.db']);
  expect(playground.output()).toContain(join(home, databases[0]));
  expect(requests).toEqual([]);
});

test.each(['65536', '-1', 'http'])('--port %s is explained', async (port) => {
  const { status, stderr } = await labmate(['playground', '--port', port]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('from 0 to 65535') });
});
