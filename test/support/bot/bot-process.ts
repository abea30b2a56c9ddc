import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { scratchFolder } from '../scratch.js';
import { program } from '../terminal.js';

export type Env = Record<string, string | undefined>;

/** `labmate bot` as a real process, in an empty folder, with none of the developer's own settings. */
export class BotProcess {
  /** All that it has written to standard output and standard error. */
  output = '';
  /** Its log, one object for each JSON line. */
  readonly log: Record<string, unknown>[] = [];
  /** Its exit status, or the signal that ended it. */
  readonly exited: Promise<number | string>;
  running = true;
  readonly #child: ChildProcess;
  readonly #news = new EventEmitter();

  constructor(env: Env, entry = program) {
    const cwd = scratchFolder();
    const child = spawn(process.execPath, [entry, 'bot'], {
      cwd,
      env: { PATH: process.env.PATH, HOME: cwd, LOCALAPPDATA: cwd, ...env },
    });
    this.#child = child;
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        this.output += `${line}\n`;
        if (/^\{.*\}$/.test(line)) this.log.push(JSON.parse(line));
        this.#news.emit('news');
      });
    }
    this.exited = new Promise((resolve) =>
      child.on('close', (status, signal) => {
        this.running = false;
        this.#news.emit('news');
        resolve(status ?? signal!);
      }),
    );
  }

  get pid() {
    return this.#child.pid!;
  }

  /** Waits until its output matches. Fails, with that output, if the process ends first. */
  async logged(pattern: RegExp) {
    while (!pattern.test(this.output)) {
      if (!this.running) throw new Error(`The bot ended before it logged ${pattern}:\n${this.output}`);
      await new Promise((resolve) => this.#news.once('news', resolve));
    }
    return this;
  }

  /** Waits until its commands are registered and its shards connected. */
  ready() {
    return this.logged(/"msg":"ready"/);
  }

  /** Ends it as `kill -9` does. */
  kill() {
    this.#child.kill('SIGKILL');
    return this.exited;
  }

  /** Asks it to stop with SIGTERM, and gives its exit status. */
  stop() {
    this.#child.kill('SIGTERM');
    return this.exited;
  }
}
