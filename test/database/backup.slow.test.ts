import { spawnSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshDatabase, freshSqlite } from '../support/database.js';
import { caller, openPlay } from '../support/playing.js';
import { hasPrlimit, need } from '../support/programs.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { query, storedGames } from '../support/stored.js';
import { labmate, program } from '../support/terminal.js';
import { startProcessLab } from '../support/bot/lab.js';
import { secretOf, tableRows } from '../support/bot/playing.js';
import { Traffic } from '../support/bot/traffic.js';

const run = (command: string, file: string, DATABASE_URL: string) =>
  labmate([command, file], { env: { DATABASE_URL } });
const newFile = () => join(scratchFolder(), 'it’s a backup.db');

async function databaseWithGame(url: string) {
  await (await openPlay(url)).hangman.start(caller('Ann'), { mode: 'solo' });
  return url;
}

test('a backup taken under traffic restores whole, and the bot plays on from it', async () => {
  const lab = await startProcessLab({ env: { DATABASE_URL: freshSqlite() } });
  const ann = lab.user('Ann', { admin: true });
  await ann.type('/settings timezone:Asia/Tokyo');
  await lab.user('Ben').type('/privacy hide');
  const board = await ann.type('/mastermind start mode:daily');
  const code = await secretOf(lab, ann, 'daily');
  const traffic = new Traffic(lab);
  await traffic.served();
  const file = newFile();
  expect((await run('backup', file, lab.databaseUrl)).status).toBe(0);
  await traffic.check();
  expect(traffic.apologies).toBe(0);

  const [target, bytes] = [await freshDatabase(), readFileSync(file)];
  const { stdout } = await run('restore', file, target);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  const games = await storedGames(`file:${file}`);
  const [original, restored] = [await openPlay(`file:${file}`), await openPlay(target)];
  for (const { kind, id } of games) {
    expect(await restored.store.games.find(kind, id)).toEqual(await original.store.games.find(kind, id));
  }
  expect(stdout).toContain(`Restored ${games.length} games`);
  expect(await query(target, 'SELECT * FROM "DailySecret"')).toHaveLength(1);

  await lab.restart({ DATABASE_URL: target });
  expect((await ann.press(board, 'R')).text).toContain('10 guesses left');
  await ann.type(`/mastermind guess ${code}`);
  expect(tableRows(await ann.type('/leaderboard by:streak'))).toEqual(['1 1 Ann']);
  expect((await ann.type('/settings')).text).toContain('Asia/Tokyo');
  expect((await ann.type('/stats user:Ben')).text).toContain('private');
});

test('a restore leaves a database that is not empty as it is', async () => {
  const [source, target] = [
    await databaseWithGame(freshSqlite()),
    await databaseWithGame(await freshDatabase()),
  ];
  const before = await storedGames(target);
  expect(await run('restore', source.slice('file:'.length), target)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not empty'),
  });
  expect(await storedGames(target)).toEqual(before);
});

test.each([
  ['missing', () => 'none.db', 'no such file'],
  ['text', () => scratchFile('a.db', 'hello'), 'not a SQLite database'],
  ['a dump of PostgreSQL', () => scratchFile('a.dump', 'PGDMP'), 'pg_restore'],
  ['damaged', () => scratchFile('a.db', `SQLite format 3\0${'x'.repeat(5000)}`), 'cannot be restored'],
])('a file that is %s is not restored', async (_, file, cause) => {
  const { status, stderr } = await run('restore', file(), freshSqlite());
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
});

test('a backup replaces no file, and makes none from a database that is missing', async () => {
  const [taken, free] = [scratchFile('notes.txt', 'mine'), newFile()];
  expect((await run('backup', taken, await databaseWithGame(freshSqlite()))).stderr).toContain(
    'never overwrites',
  );
  expect((await run('backup', free, freshSqlite())).stderr).toContain('There is no database');
  expect([readFileSync(taken, 'utf8'), existsSync(free)]).toEqual(['mine', false]);
});

test('on PostgreSQL, backup prints the pg_dump command, without the password', async () => {
  expect((await run('backup', "it's.dump", 'postgresql://ann:hunter2@127.0.0.1/labmate')).stdout).toBe(
    `pg_dump --format=custom --file='it'\\''s.dump' 'postgresql://ann@127.0.0.1/labmate'\n`,
  );
});

test('a backup that is cut short or damaged is named, and the target is not touched', async () => {
  const file = newFile();
  await run('backup', file, await databaseWithGame(freshSqlite()));
  const whole = readFileSync(file);
  const slot = whole.lastIndexOf((await storedGames(`file:${file}`))[0].slot);
  const copies = [
    ...[1, 3000, 4096, whole.length - 50].map((lost) => [whole.subarray(0, -lost), 'it is cut short']),
    [Buffer.from(whole).fill(0, whole.length - 4096), ''],
    [Buffer.from(whole).fill('?', slot, slot + 1), 'row 1 missing from index'],
  ];
  for (const [bytes, cause] of copies) {
    const [copy, target] = [scratchFile('copy.db', bytes), freshSqlite()];
    const { status, stderr } = await run('restore', copy, target);
    expect([status, stderr.trim().split('\n')]).toEqual([
      2,
      [expect.stringContaining(`${copy} cannot be restored: ${cause}`)],
    ]);
    expect(existsSync(target.slice('file:'.length))).toBe(false);
  }
});

test('a backup that finds no room blames the copy, and leaves nothing behind', async (context) => {
  need(context, hasPrlimit, 'prlimit');
  const [cwd, DATABASE_URL] = [scratchFolder(), await databaseWithGame(freshSqlite())];
  const { status, stderr } = spawnSync(
    'prlimit',
    ['--fsize=8192', process.execPath, program, 'backup', 'new.db'],
    {
      cwd,
      env: { PATH: process.env.PATH, DATABASE_URL },
    },
  );
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining('The copy new.db cannot be written')]);
  expect(readdirSync(cwd)).toEqual([]);
});

test.runIf(process.getuid?.() === 0)('what root restores belongs to the owner of its folder', async () => {
  const [source, folder] = [await databaseWithGame(freshSqlite()), scratchFolder()];
  chownSync(folder, 61_234, 61_235);
  await run('restore', source.slice('file:'.length), `file:${folder}/labmate.db`);
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)))).toMatchObject([
    { uid: 61_234, gid: 61_235 },
  ]);
});
