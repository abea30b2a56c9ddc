import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseLocation } from '../../src/database/location.js';
import { inSession } from '../../src/database/session.js';
import { freshSqlite } from '../support/database.js';
import { freePort } from '../support/port.js';
import { hasPostgres, startPostgres } from '../support/postgres.js';
import { hasPrlimit, need } from '../support/programs.js';
import { storedGames } from '../support/stored.js';
import { startProcessLab } from '../support/bot/lab.js';
import { withWords } from '../support/bot/playing.js';
import { Traffic } from '../support/bot/traffic.js';

const WORD = 'xylophone';
const ANY_CODE = /\b[RGBYOP]{4}\b/;

const limitFiles = ({ pid }, bytes: string) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

/** Plays through an outage, which `cause` must keep up for as long as the function that it is given takes. */
async function outage(DATABASE_URL: string, cause) {
  const port = await freePort();
  const lab = await startProcessLab({ env: { DATABASE_URL, HEALTH_PORT: String(port), ...withWords(WORD) } });
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
  const traffic = new Traffic(lab);
  await traffic.served();

  await cause(lab, async () => {
    // The stand-in, like Discord, takes no first response after 3 seconds.
    const apology = await lab.user('Ann').type('/mastermind guess RGBY');
    expect(apology.private).toBe(true);
    const [, reference] = /^Sorry.*Reference: (\w+)$/s.exec(apology.text);
    await lab.bot.logged(new RegExp(`"reference":"${reference}"`));
    await vi.waitUntil(() => traffic.apologies > 0, 10_000);
    expect(await health()).toEqual({ gateway: true, database: false });
  });

  await traffic.check();
  expect(await health()).toEqual({ gateway: true, database: true });
  // Any code is looked for, since a game that could not be stored had one too.
  const secrets = (await storedGames(DATABASE_URL)).map(({ setup }) => setup.secret ?? setup.word);
  expect(secrets).toEqual(expect.arrayContaining([WORD, expect.stringMatching(ANY_CODE)]));
  expect(lab.output).not.toContain(WORD);
  expect(lab.output).not.toMatch(ANY_CODE);
}

test('while SQLite is locked players get an apology, and afterwards their moves are stored', async () => {
  const url = freshSqlite();
  await outage(url, (_, meanwhile) =>
    inSession(parseLocation(url), async (session) => {
      await session.begin();
      await meanwhile();
    }),
  );
});

test('while SQLite cannot be written players get an apology, and afterwards their moves are stored', async (context) => {
  need(context, hasPrlimit, 'prlimit');
  await outage(freshSqlite(), async ({ bot }, meanwhile) => {
    limitFiles(bot, '0');
    await meanwhile();
    limitFiles(bot, 'unlimited');
  });
});

test('while PostgreSQL is stopped players get an apology, and afterwards their moves are stored', async (context) => {
  need(context, hasPostgres, 'PostgreSQL');
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  await outage(postgres.url, async (_, meanwhile) => {
    await postgres.stop();
    await meanwhile();
    await postgres.start();
  });
});

test('on a full disk no files pile up, SIGTERM is a clean stop, and no answered move is lost', async (context) => {
  need(context, hasPrlimit, 'prlimit');
  const lab = await startProcessLab({ env: { DATABASE_URL: freshSqlite() } });
  const openFiles = () => {
    const folder = `/proc/${lab.bot.pid}/fd`;
    return execFileSync('find', [folder, '-lname', '*labmate.db*']).toString().split('\n').length;
  };
  const traffic = new Traffic(lab);
  await traffic.served();
  const before = openFiles();
  limitFiles(lab.bot, '0');
  await vi.waitUntil(() => traffic.apologies > 300, 30_000);
  expect(openFiles()).toBe(before);

  expect(await lab.stop()).toBe(0);
  expect(lab.output).not.toMatch(/^\s+at /m);
  await lab.start();
  await traffic.check();
});

test('a full disk stops the start', async (context) => {
  need(context, hasPrlimit, 'prlimit');
  const lab = await startProcessLab({ env: { DATABASE_URL: freshSqlite() } });
  // The first process keeps the log and its index in being, so the second can read, and only its write fails.
  limitFiles(lab.spawn(), '0');
  expect(await lab.bot.exited).toBe(2);
  expect(lab.bot.output).toMatch(/^The database at \S+ cannot be used: disk I\/O error$/m);
});
