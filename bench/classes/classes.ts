import { join } from 'node:path';
import { inSession } from '../../src/database/session.js';
import { startPostgres } from '../../test/support/postgres.js';
import { withLabmate } from '../bot/rig.js';
import { labmate, measure } from '../files/process.js';
import { agreement, type Figure, type Suite, under } from '../suite.js';
import { results } from './results.js';
import { expiredCards, filledDown, fillWithUncutSources, UPLOADS } from './storage.js';
import { report } from './report.js';

async function restoreUncut(path: string): Promise<Figure[]> {
  await fillWithUncutSources(path);
  const { url, remove } = await startPostgres();
  try {
    const { megabytes } = measure(
      ['env', `DATABASE_URL=${url}`, ...labmate('restore', path)],
      `${path}.out`,
      { cores: 2 },
    );
    const decks = await inSession({ provider: 'postgresql', url }, (session) =>
      session.rows('SELECT 1 FROM "DeckSource"'),
    );
    return [
      agreement('Those decks as 1.1.0 kept them, restored to PostgreSQL', decks.length, UPLOADS),
      under('  peak memory', megabytes, 600, 'MB'),
    ];
  } finally {
    await remove();
  }
}

/** What a school asks of the store: a class's results, and its decks. On SQLite. */
export const classes: Suite = async function* (folder) {
  const path = (name: string): string => `${join(folder, name)}.db`;
  const url = (name: string): string => `file:${path(name)}`;
  yield* await withLabmate(url('results'), (rig) => results(rig, url('results')));
  yield* await withLabmate(url('report'), (rig) => report(rig, url('report')));
  yield* await filledDown(path('decks'));
  yield* await restoreUncut(path('uncut'));
  yield await expiredCards(url('expired'), url('empty'));
};
