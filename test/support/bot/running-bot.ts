import { spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { scratchFolder } from '../scratch.js';
import { program } from '../terminal.js';

export type Env = Record<string, string | undefined>;

/** A bot that has been started, and what it has said. */
export abstract class RunningBot {
  /** All that it has written. */
  output = '';
  /** Its log, one object for each JSON line. */
  readonly log: Record<string, unknown>[] = [];
  running = true;
  readonly #news = new EventEmitter();

  /** Ends it as soon as can be. */
  abstract kill(): Promise<number | string>;

  /** Asks it to stop, and gives its exit status. */
  abstract stop(): Promise<number | string>;

  /** Waits until its output matches. Fails, with that output, if it ends first. */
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

  protected wrote(line: string) {
    this.output += `${line}\n`;
    if (/^\{.*\}$/.test(line)) this.log.push(JSON.parse(line));
    this.#news.emit('news');
  }

  protected ended() {
    this.running = false;
    this.#news.emit('news');
  }
}

/** `labmate bot` as a real process, in an empty folder, with none of the developer's own settings. */
export class BotProcess extends RunningBot {
  /** Its exit status, or the signal that ended it. */
  readonly exited: Promise<number | string>;
  readonly #child;

  constructor(env: Env, entry = program) {
    super();
    const cwd = scratchFolder();
    const child = spawn(process.execPath, [entry, 'bot'], {
      cwd,
      env: { PATH: process.env.PATH, HOME: cwd, LOCALAPPDATA: cwd, ...env },
    });
    this.#child = child;
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on('line', (line) => this.wrote(line));
    this.exited = new Promise((resolve) =>
      child.on('close', (status, signal) => {
        this.ended();
        resolve(status ?? signal!);
      }),
    );
  }

  get pid() {
    return this.#child.pid!;
  }

  /** Ends it as `kill -9` does. */
  kill() {
    this.#child.kill('SIGKILL');
    return this.exited;
  }

  stop() {
    this.#child.kill('SIGTERM');
    return this.exited;
  }
}

const built = (module: string) => import(new URL(`../../../dist/src/${module}.js`, import.meta.url).href);

/** The built bot inside the test's own process, which starts several times sooner. It still talks to Discord over the wire. */
export class InProcessBot extends RunningBot {
  readonly #started;
  #stopped: Promise<number> | undefined;

  constructor(env: Env) {
    super();
    this.#started = this.#start(env).catch((error) => {
      this.wrote(error.stack);
      this.ended();
    });
  }

  kill() {
    return this.stop();
  }

  stop() {
    return (this.#stopped ??= this.#started.then(async (bot) => {
      await bot?.stop();
      this.ended();
      return 0;
    }));
  }

  async #start(env: Env) {
    const [{ startBot }, { parseConfig }, { createLog }] = await Promise.all(
      ['bot', 'config', 'log'].map(built),
    );
    const config = parseConfig(env);
    return startBot(
      config,
      createLog(config.LOG_LEVEL, { write: (line: string) => this.wrote(line.trimEnd()) }),
    );
  }
}
