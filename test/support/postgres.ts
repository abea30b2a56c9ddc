import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './port.js';

const programs = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' }).stdout?.trim();

/** Whether PostgreSQL's server is installed. */
export const hasPostgres = Boolean(programs) && existsSync(join(programs, 'initdb'));

/** PostgreSQL refuses to run as root. */
export const asOwner = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];

function run(...command: string[]) {
  const [program = '', ...args] = [...asOwner, ...command];
  return promisify(execFile)(program, args, { cwd: tmpdir() });
}

/** Starts a real PostgreSQL on a loopback port, with its data in a temporary folder, and `files` written into that. */
export async function startPostgres(files: Record<string, string | Buffer> = {}) {
  if (!hasPostgres)
    throw new Error('PostgreSQL is not installed: pg_config --bindir names no folder with initdb.');
  const folder = mkdtempSync(join(tmpdir(), 'labmate-postgres-'));
  if (asOwner.length > 0) spawnSync('chown', ['postgres', folder]);
  const data = join(folder, 'data');
  const port = await freePort();
  const control = (...args: string[]) => run(join(programs, 'pg_ctl'), '--wait', '-D', data, ...args);
  const start = () =>
    control('-l', join(folder, 'log'), '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`, 'start');
  // An immediate stop is a crash: the server recovers from its log when it next starts.
  const stop = () => control('-m', 'immediate', 'stop');

  await run(join(programs, 'initdb'), '--no-sync', '-A', 'trust', '-U', 'labmate', '-E', 'UTF8', '-D', data);
  for (const [name, contents] of Object.entries(files)) {
    writeFileSync(join(data, name), contents, { mode: 0o600 });
    if (asOwner.length > 0) spawnSync('chown', ['postgres', join(data, name)]);
  }
  await start();
  return {
    url: `postgresql://labmate@127.0.0.1:${port}/postgres`,
    port,
    socketFolder: folder,
    start,
    stop,
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
