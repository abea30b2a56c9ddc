// The systemd unit's user has no entry in the password file, and no environment but the unit's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { standin } from '../playground/standin/connect.js';
import { program } from '../support/terminal.js';

/** In the range that systemd gives to dynamic users. */
const USER = 61_234;
const UNIT = readFileSync(new URL('../../docs/deploy/labmate.service', import.meta.url), 'utf8');

function asUser(args: string[], env: Record<string, string>) {
  const child = spawn(process.execPath, args, { cwd: '/', uid: USER, gid: USER, env });
  const run = { child, output: '', status: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  return run;
}

test('with the unit’s settings, a dynamic user starts the bot and stops it cleanly', async ({ skip }) => {
  skip(process.getuid?.() !== 0, 'Only root can become another user.');
  const canRead = asUser(['-e', 'fs.accessSync(process.argv[1], 4)', program], {}).status.catch(() => 1);
  skip((await canRead) !== 0, 'Other users cannot read Node.js or this checkout.');
  const homeless = asUser(['-e', 'os.homedir()'], {});
  expect([await homeless.status, homeless.output]).toEqual([1, expect.stringContaining('uv_os_homedir')]);

  const state = mkdtempSync(join(tmpdir(), 'labmate-state-'));
  onTestFinished(() => rmSync(state, { recursive: true }));
  chownSync(state, USER, USER);
  const settings = [...UNIT.replaceAll('/var/lib/labmate', state).matchAll(/^Environment=(\w+)=(.*)$/gm)];
  const discord = await standin();
  const bot = asUser([program, 'bot'], {
    ...Object.fromEntries(settings.map(([, name, value]) => [name, value])),
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
  });
  await vi.waitFor(() => expect(bot.output).toContain('"msg":"ready"'), 60_000);
  bot.child.kill('SIGTERM');
  expect([await bot.status, readdirSync(state)]).toEqual([0, expect.arrayContaining(['labmate.db'])]);
});
