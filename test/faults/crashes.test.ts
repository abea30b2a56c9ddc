import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { packageFile } from '../../src/assets.js';
import { parseLocation } from '../../src/database/location.js';
import { seeded } from '../support/random.js';
import { scratchFolder } from '../support/scratch.js';
import { query, storedGames } from '../support/stored.js';
import { BotProcess } from '../support/bot/running-bot.js';
import { startProcessLab } from '../support/bot/lab.js';
import { otherThan, secretOf, tap, touch, withWords } from '../support/bot/playing.js';
import { Traffic } from '../support/bot/traffic.js';

const KILLS = Number(process.env.LABMATE_KILLS ?? 5);

test('games go on after kill -9, by typing and with the buttons of old messages', async () => {
  const lab = await startProcessLab({ env: withWords('age') });
  const [ann, ben] = [lab.user('Ann'), lab.user('Ben')];
  // One first guess in 1,296 wins.
  let board = await ann.type('/mastermind guess RGBY');
  while (board.text.includes('You win!')) board = await ann.type('/mastermind guess RGBY');
  const code = await secretOf(lab, ann);
  await tap(ann, board, code.slice(0, 2));
  const round = await touch(ben, await ben.type('/hangman'), 'a');

  await lab.kill();
  await lab.start();

  expect((await ann.type(`/mastermind guess ${otherThan(code)}`)).text).toContain('8 guesses left');
  await tap(ann, board, code.slice(2));
  expect((await ann.press(board, 'Submit')).text).toContain('You win!');
  for (const letter of 'ge') await touch(ben, round, letter);
  expect(round.text).toContain('Your total score for this game is: 18');
});

test(
  `${KILLS} kills at random moments lose no move`,
  { timeout: 60_000 + KILLS * 60_000 },
  async ({ annotate }) => {
    const lab = await startProcessLab();
    const traffic = new Traffic(lab);
    const random = seeded('kills');
    for (let kill = 1; kill <= KILLS; kill++) {
      await sleep(random(400));
      await lab.kill();
      const bot = lab.spawn();
      // Every fifth kill falls while the bot is starting.
      if (kill % 5 !== 4) await bot.ready();
      lab.discord.exchanges.expireAll();
      if (kill % 5 < 3) await traffic.served(120_000);
      if (kill % 25 === 0)
        console.log(`${kill} kills, and ${await traffic.checkStored()} answered moves are stored`);
    }
    await annotate(`${await traffic.check()} answered moves`);
  },
);

/** The entry of a copy of the program that has one more migration. */
function nextRelease(provider: string, sql: string) {
  const root = scratchFolder();
  for (const part of ['package.json', 'dist', 'prisma'])
    cpSync(packageFile(part), join(root, part), { recursive: true });
  symlinkSync(packageFile('node_modules'), join(root, 'node_modules'), 'junction');
  const folder = join(root, 'prisma/migrations', provider, '99990101000000_next');
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  return join(root, 'dist/src/cli/main.js');
}

test('a kill during a migration leaves nothing half done', async () => {
  const lab = await startProcessLab();
  const traffic = new Traffic(lab);
  await traffic.check();
  await lab.stop();
  const before = await storedGames(lab.databaseUrl);

  const location = parseLocation(lab.databaseUrl);
  const { slowly, hasBegun } =
    location.provider === 'sqlite'
      ? {
          slowly:
            'WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 1000000000) SELECT COUNT(*) FROM n',
          hasBegun: async () => existsSync(`${location.path}.before-99990101000000_next`),
        }
      : {
          slowly: 'SELECT pg_sleep(3)',
          hasBegun: async () =>
            (await query(lab.databaseUrl, `SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'`))
              .length > 0,
        };
  const start = (sql: string) => {
    lab.bots.push(new BotProcess(lab.env, nextRelease(location.provider, sql)));
    return lab.bot;
  };
  const addColumn = 'ALTER TABLE "Game" ADD COLUMN "badge" TEXT';

  start(`${addColumn}; UPDATE "Game" SET "log" = '[]'; ${slowly}`);
  await vi.waitUntil(hasBegun, 30_000);
  await sleep(300);
  expect(await lab.bot.kill()).toBe('SIGKILL');
  expect(await storedGames(lab.databaseUrl)).toEqual(before);

  await start(addColumn).ready();
  expect(await storedGames(lab.databaseUrl)).toEqual(before.map((game) => ({ ...game, badge: null })));
  await new Traffic(lab).check();

  expect(await lab.spawn().exited).toBe(2);
  expect(lab.bot.output).toContain('written by a newer Labmate');
});
