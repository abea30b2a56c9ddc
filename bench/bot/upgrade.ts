import { parseLocation } from '../../src/database/location.js';
import { migrate } from '../../src/database/migrate.js';
import { inSession } from '../../src/database/session.js';
import { literal } from '../../src/database/statement.js';
import { agreement, type Figure, under } from '../suite.js';
import type { Fresh } from './rig.js';
import { migrationsFor } from '../../src/migrations.js';

const GAMES = 1_000_000;
const ROUND_EVERY = 10;
const ATTEMPT_EVERY = 2;
/** Who plays each letter of a round. @ stands for the id of its first player. */
const TURNS = ['@', '@', '@1', '@2', '@', '@3', '@1', '@2'];

/** A log of release 1.0.0. Only a round's says who did what. */
function logOf(isRound: boolean): string {
  const entries = TURNS.map((id, turn) => ({
    id: `158593772792315904${turn}`,
    at: 1_798_187_419_635 + turn,
    ...(isRound && { who: { id, name: 'Somebody' } }),
    ...(turn === 0 ? { act: 'start' } : { act: 'move', move: { guess: 'protein'[turn - 1] } }),
  }));
  return literal(JSON.stringify(entries));
}

/** Makes the tables of a release that had so many migrations, and runs a statement over `numbers`, which has a row for each game. */
async function fill(url: string, migrations: number, statement: (endedAt: string) => string): Promise<void> {
  const location = parseLocation(url);
  const isSqlite = location.provider === 'sqlite';
  await migrate(location, migrationsFor(location.provider).slice(0, migrations));
  await inSession(location, async (session) => {
    if (isSqlite) await session.run('PRAGMA cache_size = -1000000');
    await session.run(`
      WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${GAMES}),
      ${statement(isSqlite ? '1798187419635 + n' : 'now()')}`);
  });
}

/** Fills the tables of release 1.0.0 with the won games of 20,000 players in 1,000 servers. */
async function fillFirstRelease(url: string): Promise<void> {
  await fill(
    url,
    1,
    (endedAt) => `
      games AS (
        SELECT n, n % ${ROUND_EVERY} = 0 AS round, CAST(1133810279199100000 + n % 20011 AS TEXT) AS player,
          CAST(1131844058087370000 + n % 20011 % 1000 AS TEXT) AS server
        FROM numbers
      )
      INSERT INTO "Game" SELECT
        CAST(CAST(n AS BIGINT) * 2654435761 % 4294967296 AS TEXT), 'hangman:own:' || server || ':' || player, n, 8, 'hangman',
        CASE WHEN round THEN 'channel' ELSE 'solo' END, server, player, 'Somebody', FALSE, '{"word":"protein"}',
        CASE WHEN round THEN replace(${logOf(true)}, '@', player) ELSE ${logOf(false)} END,
        NULL, 'won', NOT round, 7, 42, ${endedAt}, FALSE
      FROM games`,
  );
}

/** Fills the tables of release 1.1.0 with games and homework. Every third question had a wrong answer first. */
async function fillWithHomework(url: string): Promise<void> {
  const logWith = (...answers: string[]): string => {
    const acts = [{ act: 'start' }, ...answers.map((answer) => ({ act: 'move', move: { answer } }))];
    return literal(
      JSON.stringify(acts.map((act) => ({ id: '1585937727923159040', at: 1_798_187_419_635, ...act }))),
    );
  };
  await fill(
    url,
    6,
    (endedAt) => `
      games AS (
        SELECT n, CAST(1133810279199100000 + n % 20000 AS TEXT) AS player, CAST(n / 200 AS TEXT) AS challenge,
          n % ${ATTEMPT_EVERY} = 0 AS attempt, n % ${3 * ATTEMPT_EVERY} = 0 AS slipped
        FROM numbers
      )
      INSERT INTO "Game" ("id", "slot", "number", "version", "kind", "mode", "serverId", "userId", "name", "private",
        "setup", "log", "challengeId", "outcome", "ranked", "turns", "score", "endedAt")
      SELECT CAST(CAST(n AS BIGINT) * 2654435761 % 4294967296 AS TEXT), challenge || ':' || player, n, 3,
        CASE WHEN attempt THEN 'quadratic' ELSE 'hangman' END, CASE WHEN attempt THEN 'challenge' ELSE 'solo' END,
        '1131844058087370000', player, 'Somebody', TRUE,
        CASE WHEN attempt THEN '{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"}' ELSE '{"word":"protein"}' END,
        CASE WHEN slipped THEN ${logWith('-2, -3', '2, 3')} WHEN attempt THEN ${logWith('2, 3')} ELSE ${logOf(false)} END,
        CASE WHEN attempt THEN challenge END, 'won', FALSE, CASE WHEN slipped THEN 2 ELSE 1 END, 0,
        ${endedAt}
      FROM games`,
  );
}

/** Brings a database up to date, and gives the seconds that took and what a query then counts. */
async function upgraded(url: string, query: string): Promise<[seconds: number, count: number]> {
  const location = parseLocation(url);
  const start = performance.now();
  await migrate(location, migrationsFor(location.provider));
  const seconds = (performance.now() - start) / 1000;
  const [found] = await inSession(location, (session) =>
    session.rows<{ count: unknown }>(`SELECT COUNT(*) AS count FROM ${query}`),
  );
  return [seconds, Number(found?.count)];
}

/** How long a million games of each release take to bring up to date. */
export async function upgrade(fresh: Fresh): Promise<Figure[]> {
  const [first, second] = [await fresh('upgrade'), await fresh('homework')];
  await fillFirstRelease(first);
  const [seconds, players] = await upgraded(first, '"Participant"');
  await fillWithHomework(second);
  const [homeworkSeconds, slips] = await upgraded(second, `"Game" WHERE "slips" = 'signs-flipped'`);
  return [
    under('Upgrading 1,000,000 games of release 1.0.0, a tenth of them rounds', seconds, 60, 's'),
    agreement('  the rounds’ players found', players, (GAMES / ROUND_EVERY) * new Set(TURNS).size),
    under('Upgrading 1,000,000 games of release 1.1.0, half of them questions', homeworkSeconds, 60, 's'),
    agreement('  the slips found', slips, Math.floor(GAMES / (3 * ATTEMPT_EVERY))),
  ];
}
