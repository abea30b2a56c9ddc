import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { scratchFolder } from '../support/scratch.js';
import { program } from '../support/terminal.js';

export interface Launch {
  args?: string[];
  env?: NodeJS.ProcessEnv;
  /** Its working folder, which is also its home and so holds its database. */
  home?: string;
  /** The program, if not the build in this checkout. */
  entry?: string;
}

/** Runs the playground as a real process with none of the developer's settings, until it prints its address. */
export async function runPlayground(launch: Launch = {}) {
  const { args = ['playground', '--port', '0'], env = {}, home = scratchFolder(), entry = program } = launch;
  const child = spawn(process.execPath, [entry, ...args], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, LOCALAPPDATA: home, ...env },
  });
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text: string) => (output += text));
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      output += text;
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(text);
      if (address) resolve(address[0]);
    });
    closed.then(() => reject(new Error(`The playground ended:\n${output}`)), reject);
  });
  return {
    url,
    home,
    /** All that it has written so far. */
    output: () => output,
    /** Stops it as Ctrl+C does, and gives its exit status. */
    async stop(): Promise<unknown> {
      child.kill('SIGINT');
      return (await closed)[0];
    },
  };
}
