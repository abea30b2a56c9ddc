import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/database/client.js';
import { parseLocation } from '../../src/database/location.js';
import { inSession } from '../../src/database/session.js';
import { Checkpointer, LOG_BYTES } from '../../src/database/sqlite/checkpointer.js';
import { SqliteThread } from '../../src/database/sqlite/thread.js';
import { wipe } from '../../src/database/sqlite/wipe.js';
import { freshSqlite } from '../support/database.js';
import { caller, openPlay } from '../support/playing.js';
import { setTimeout as sleep } from 'node:timers/promises';

const MEGABYTE = 'INSERT INTO filler VALUES (zeroblob(1000000))';

/** A thread on a new file with one table. */
async function newThread(idleMs?: number) {
  const { path } = parseLocation(freshSqlite());
  const thread = new SqliteThread(path, 1000, idleMs);
  onTestFinished(() => thread.close());
  await thread.run('script', 'PRAGMA journal_mode = WAL; CREATE TABLE filler (bytes BLOB)');
  return { path, thread };
}

test('an idle thread ends, and a query that comes as it does so is answered by the next', async () => {
  const { thread } = await newThread(20);
  await thread.run('write', MEGABYTE);
  for (const pauseMs of [20, 21, 25, 100]) {
    // A temporary table lives only as long as its connection.
    await thread.run('script', 'CREATE TEMPORARY TABLE passing (one)');
    await sleep(pauseMs + 1);
    expect((await thread.run('query', 'SELECT COUNT(*) FROM filler')).rows).toEqual([[1n]]);
    await expect(thread.run('query', 'SELECT * FROM passing')).rejects.toThrow('no such table');
  }
});

test('a move is served while a report is still at work', async () => {
  const { url } = await openPlay(freshSqlite());
  const { client, reports, close } = await connect(parseLocation(url));
  onTestFinished(close);
  await Promise.all([client.login.count(), reports.login.count()]);
  const report = reports.$queryRaw`
    WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 5000000) SELECT COUNT(*) FROM n`.then(
    () => 'report',
  );
  const move = client.login.count().then(() => client.hiddenPlayer.create({ data: { userId: 'ann' } }));
  expect(await Promise.race([report, move])).toEqual({ userId: 'ann' });
  await report;
  expect(await reports.hiddenPlayer.count()).toBe(1);
});

test('the write-ahead log stays short', async () => {
  const { path, thread } = await newThread();
  for (let write = 0; write < 40; write++) await thread.run('write', MEGABYTE);
  expect(statSync(`${path}-wal`).size).toBeLessThan(LOG_BYTES + 2e6);
});

test('wiping clears the copies that moved rows left behind, and changes no row', async () => {
  const { thread } = await newThread();
  const numbers = 'FROM generate_series(1, 3000)';
  await thread.run(
    'script',
    `CREATE INDEX sorted ON filler (bytes); INSERT INTO filler SELECT iif(value % 2, 'gone', 'kept') || value ${numbers}`,
  );
  for (const step of [7, 5, 3, 501])
    await thread.run(
      'write',
      `UPDATE filler SET bytes = bytes || printf('%.*c', ${20 * step}, 'x') WHERE rowid % ${step} = 0`,
    );
  await thread.run('write', `DELETE FROM filler WHERE bytes LIKE 'gone%'`);
  const rows = async (sql: string) => (await thread.run('query', sql)).rows;
  const traces = () => rows(`SELECT pgno FROM sqlite_dbpage WHERE instr(data, CAST('gone' AS BLOB))`);
  const kept = await rows('SELECT * FROM filler');
  expect(await traces()).not.toEqual([]);

  await wipe(thread);
  expect(await traces()).toEqual([]);
  expect(await rows('SELECT * FROM filler')).toEqual(kept);
  expect(await rows('PRAGMA integrity_check')).toEqual([['ok']]);
});

// The WAL-reset bug needs a checkpoint and another connection's write at once. These three leave it no way in.
test('SQLite checkpoints nothing of its own accord', async () => {
  const { path, thread } = await newThread();
  const before = statSync(path).size;
  for (let write = 0; write < 20; write++) await thread.run('script', MEGABYTE);
  expect(statSync(path).size).toBe(before);
});

test('nobody can write during a checkpoint, and none begins while somebody writes', async () => {
  const { path, thread } = await newThread();
  for (let write = 0; write < 20; write++) await thread.run('script', MEGABYTE);
  const [ours, theirs] = [new Database(path), new Database(path)];
  const refusals: string[] = [];
  const exec = ours.exec.bind(ours);
  vi.spyOn(ours, 'exec').mockImplementation((sql) => {
    try {
      theirs.exec('BEGIN IMMEDIATE');
    } catch (error) {
      refusals.push(error.message);
    }
    return exec(sql);
  });
  const checkpointer = new Checkpointer(path);

  theirs.exec('BEGIN IMMEDIATE');
  checkpointer.runIfDue(ours);
  expect(ours.exec).not.toHaveBeenCalled();
  theirs.exec('ROLLBACK');

  checkpointer.runIfDue(ours);
  expect(refusals).toEqual(['database is locked']);
  expect(statSync(path).size).toBeGreaterThan(20e6);
  [ours, theirs].forEach((database) => database.close());
});

test('a second user of the file, such as labmate hangman, leaves without a checkpoint', async () => {
  const bot = await openPlay(freshSqlite());
  const { path } = parseLocation(bot.url);
  await bot.mastermind.guess(caller('Ann'), 'RGBY');
  const before = statSync(path, { bigint: true }).mtimeNs;
  const guest = await openPlay(bot.url);
  await guest.mastermind.guess(caller('Ben'), 'RGBY');
  await guest.store.close();
  expect(statSync(path, { bigint: true }).mtimeNs).toBe(before);

  await bot.store.close();
  expect(existsSync(`${path}-wal`)).toBe(false);
});

test('a file that has lost a table is refused at the start', async () => {
  const { url } = await openPlay(freshSqlite());
  await inSession(parseLocation(url), (session) => session.run('DROP TABLE "HiddenPlayer"'));
  await expect(openPlay(url)).rejects.toThrow('no such table: HiddenPlayer');
});

test('a file that stays locked is refused at the start', async () => {
  const { url } = await openPlay(freshSqlite());
  await inSession(parseLocation(url), async (session) => {
    await session.begin();
    await expect(openPlay(url)).rejects.toThrow('database is locked');
  });
});

test.runIf(process.platform !== 'win32')(
  'a file that may not be written is refused at the start',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'labmate-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'labmate.db');
    await (await openPlay(`file:${path}`)).store.close();
    chmodSync(folder, 0o777);
    chmodSync(path, 0o444);
    // Root may write to anything, so it becomes nobody once the code is loaded.
    const script = `const { openStore } = await import('./dist/src/store.js');
    if (process.getuid() === 0) process.setuid(65534);
    await openStore('file:${path}').catch((error) => console.log(error.message));`;
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
      encoding: 'utf8',
    });
    expect(stdout).toContain(`cannot be written to, because this user may not write to ${path}.`);
  },
);
