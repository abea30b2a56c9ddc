import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { packageFile } from '../../src/assets.js';
import { type Standin, startStandin } from '../../src/playground/standin/standin.js';
import { labmate } from '../files/process.js';
import { flood, guesses } from './load.js';

/** How many interactions a bot answers before it is timed. */
export const WARM_UP = 3000;

/** Gives the URL of a new, empty database. */
export type Fresh = (name: string) => Promise<string>;

/** A bot's process, connected to a stand-in of its own. */
export interface Rig {
  readonly discord: Standin;
  /** What the process holds now. It needs Linux's /proc. */
  readonly usage: () => { megabytes: number; peakMegabytes: number; files: number };
  /** Sends SIGTERM, and waits for the process to end. */
  readonly stop: () => Promise<unknown>;
}

/** Does some work with a bot that `command` starts, and then stops it. */
export async function withBot<T>(
  [program = '', ...args]: readonly string[],
  env: Record<string, string>,
  work: (rig: Rig) => Promise<T>,
): Promise<T> {
  const discord = await startStandin();
  const child = spawn(program, args, {
    cwd: tmpdir(),
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'error', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const megabytes = (field: string): number =>
    (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) *
      1024) /
    1e6;
  const stop = (): Promise<unknown> => {
    child.kill();
    return exited;
  };
  try {
    // Each bot's first words say that it is running.
    await Promise.race([once(child.stdout, 'data'), exited]);
    if (child.exitCode !== null) throw new Error('The bot did not start.');
    return await work({
      discord,
      stop,
      usage: () => ({
        megabytes: megabytes('VmRSS'),
        peakMegabytes: megabytes('VmHWM'),
        files: readdirSync(`/proc/${child.pid}/fd`).length,
      }),
    });
  } finally {
    await stop();
    await discord.close();
  }
}

/** Does some work with Labmate, once it has warmed up. */
export const withLabmate = <T>(DATABASE_URL: string, work: (rig: Rig) => Promise<T>): Promise<T> =>
  withBot(labmate('bot'), { DATABASE_URL }, async (rig) => {
    await flood(guesses(rig.discord), WARM_UP);
    return work(rig);
  });

/** Does some work with the bare bot, which answers `/board` with this message. */
export const withBare = <T>(BOARD: string, work: (rig: Rig) => Promise<T>): Promise<T> =>
  withBot([process.execPath, packageFile('bench/bot/bare.js')], { BOARD }, work);
