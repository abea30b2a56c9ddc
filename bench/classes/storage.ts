// What decks cost a database, a restore and a start.
import { statSync } from 'node:fs';
import writeXlsxFile from 'write-excel-file/node';
import { parseLocation } from '../../src/database/location.js';
import { migrate } from '../../src/database/migrate.js';
import { inSession } from '../../src/database/session.js';
import { migrationsFor } from '../../src/migrations.js';
import { openStore } from '../../src/store.js';
import { withBot } from '../bot/rig.js';
import { answerTo, saying } from '../crowds/answers.js';
import { labmate } from '../files/process.js';
import { agreement, type Figure, under } from '../suite.js';

export const UPLOADS = 20;
const ROWS = 1000;
const LONG_CELL = 'a very long clue '.repeat(1900);

/** Twenty decks from a small workbook in which one long cell is filled down. */
export async function filledDown(path: string): Promise<Figure[]> {
  const data = await writeXlsxFile(
    Array.from({ length: ROWS }, (_, at) => [`term ${at}`, LONG_CELL]),
  ).toBuffer();
  const figures = await withBot(
    labmate('bot'),
    { DATABASE_URL: `file:${path}` },
    async ({ discord, usage }) => {
      const teacher = discord.seat('Teacher', { admin: true });
      const answers = [];
      for (let upload = 0; upload < UPLOADS; upload++)
        answers.push(
          await answerTo(
            teacher.type(`/deck add name:Unit ${upload}`, { file: { name: 'deck.xlsx', data } }),
          ),
        );
      return [
        agreement(
          'Uploads of a workbook with a long cell filled down',
          saying(answers, /1,?000 cards/),
          UPLOADS,
        ),
        under('  peak memory', usage().peakMegabytes, 400, 'MB'),
      ];
    },
  );
  return [...figures, under('  the database', statSync(path).size / 1e6, 30, 'MB')];
}

/** Makes the database that release 1.1.0 kept for those uploads, with each source uncut. */
export async function fillWithUncutSources(path: string): Promise<void> {
  const location = parseLocation(`file:${path}`);
  await migrate(location, migrationsFor('sqlite').slice(0, 6));
  await inSession(location, (session) =>
    session.run(`
      INSERT INTO "Deck" ("id", "serverId", "key", "name", "number", "language", "size", "createdAt", "source")
      SELECT value, '1', value, value, 1, 'en', ${ROWS}, 0, json_object('languages', json_object(), 'entries', json((
        SELECT json_group_array(json_array(value, 'term ' || value, '${LONG_CELL}')) FROM generate_series(1, ${ROWS})
      ))) FROM generate_series(1, ${UPLOADS})`),
  );
}

/** How long a bot takes to serve with a million cards to sweep, against an empty database. */
export async function expiredCards(full: string, empty: string): Promise<Figure> {
  for (const url of [full, empty]) await (await openStore(url)).close();
  await inSession(parseLocation(full), (session) =>
    session.run(`
      INSERT INTO "Deck" ("id", "serverId", "key", "name", "language", "size", "createdAt") VALUES ('old', '1', 'old', 'Old', 'en', 1000000, 0);
      INSERT INTO "Card" ("deckId", "id", "position", "term", "clue", "length", "nthOfLength")
      SELECT 'old', value, value, 'term', '', 4, value FROM generate_series(1, 1000000)`),
  );
  async function startMs(DATABASE_URL: string): Promise<number> {
    const began = performance.now();
    return withBot(labmate('bot'), { DATABASE_URL }, async ({ discord }) => {
      await answerTo(discord.seat('Ann').type('/mastermind guess RGBY'));
      return performance.now() - began;
    });
  }
  return under(
    'The first move with 1,000,000 cards to sweep, against none',
    (await startMs(full)) / (await startMs(empty)),
    1.5,
    '×',
  );
}
