import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parseLocation } from '../../../src/database/location.js';
import { freshSqlite } from '../../support/database.js';
import { scratchFolder } from '../../support/scratch.js';
import { query, storedGames } from '../../support/stored.js';
import { labmate } from '../../support/terminal.js';
import { startProcessLab } from '../../support/bot/lab.js';

const filesIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
const modeOf = (path: string) => (statSync(path).mode & 0o777).toString(8);

test.skipIf(process.platform === 'win32')(
  'the default database, its folder and a restored copy are their owner’s alone',
  async () => {
    const lab = await startProcessLab({ env: { DATABASE_URL: '', HOME: scratchFolder() } });
    const path = lab.bot.log.find(({ msg }) => msg === 'ready').database;
    const modes = () => [dirname(path), ...filesIn(dirname(path))].map(modeOf);
    await lab.user('Ann').type('/hangman');
    expect(modes()).toEqual(['700', '600', '600', '600']);

    // As an earlier release left them.
    await lab.kill();
    chmodSync(dirname(path), 0o755);
    for (const file of filesIn(dirname(path))) chmodSync(file, 0o644);
    await lab.start();
    await lab.user('Ben').type('/hangman');
    expect(modes()).toEqual(['700', '600', '600', '600']);

    const copy = join(scratchFolder(), 'new', 'copy.db');
    await labmate(['restore', path], { env: { DATABASE_URL: `file:${copy}` } });
    expect([dirname(copy), copy].map(modeOf)).toEqual(['700', '600']);
  },
);

test('a deleted name soon leaves SQLite’s file and log, though nothing more is played', async () => {
  const lab = await startProcessLab({ env: { DATABASE_URL: freshSqlite() } });
  const names = Array.from({ length: 30 }, (_, n) => `Zq${n}Pupil`);
  const all = (line: string) => Promise.all(names.map((name) => lab.user(name).type(line)));
  // Rows that grow beside each other make SQLite move them between pages.
  for (let round = 0; round < 12; round++) await all('/mastermind guess RGBY');
  await all('/hangman mode:channel');
  await all('/challenge start game:mastermind');
  const leavers = names.filter((_, n) => n % 3 > 0);
  const found = () => {
    // Closing a file drops this process's locks on it, so another program reads them.
    const bytes = execFileSync('cat', filesIn(dirname(parseLocation(lab.databaseUrl).path)), {
      maxBuffer: 2 ** 28,
    });
    return leavers.filter((name) => bytes.includes(name));
  };
  expect(found()).toEqual(leavers);
  const others = () => storedGames(lab.databaseUrl, `"kind" = 'mastermind' AND "name" = 'Zq0Pupil'`);
  const before = await others();

  for (const person of leavers.map((name) => lab.user(name)))
    await person.press(await person.type('/privacy delete'), 'Delete my data');
  await expect.poll(found, { timeout: 30_000, interval: 500 }).toEqual([]);
  expect(await others()).toEqual(before);
  expect(await query(lab.databaseUrl, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});
