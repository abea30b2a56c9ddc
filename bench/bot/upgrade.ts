import { parseLocation } from '../../src/database/location.js';
import { migrate } from '../../src/database/migrate.js';
import { inSession } from '../../src/database/session.js';
import { literal } from '../../src/database/statement.js';
import { agreement, type Figure, under } from '../suite.js';
import type { Fresh } from './rig.js';
import { migrationsFor } from '../../src/migrations.js';

const GAMES = 1_000_000;
const ROUND_EVERY = 10;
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

/** Fills the tables of release 1.0.0 with the won games of 20,000 players in 1,000 servers. */
async function fillFirstRelease(url: string): Promise<void> {
  const location = parseLocation(url);
  const isSqlite = location.provider === 'sqlite';
  await migrate(location, migrationsFor(location.provider).slice(0, 1));
  await inSession(location, async (session) => {
    if (isSqlite) await session.run('PRAGMA cache_size = -1000000');
    await session.run(`
      WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${GAMES}),
      games AS (
        SELECT n, n % ${ROUND_EVERY} = 0 AS round, CAST(1133810279199100000 + n % 20011 AS TEXT) AS player,
          CAST(1131844058087370000 + n % 20011 % 1000 AS TEXT) AS server
        FROM numbers
      )
      INSERT INTO "Game" SELECT
        CAST(CAST(n AS BIGINT) * 2654435761 % 4294967296 AS TEXT), 'hangman:own:' || server || ':' || player, n, 8, 'hangman',
        CASE WHEN round THEN 'channel' ELSE 'solo' END, server, player, 'Somebody', FALSE, '{"word":"protein"}',
        CASE WHEN round THEN replace(${logOf(true)}, '@', player) ELSE ${logOf(false)} END,
        NULL, 'won', NOT round, 7, 42, ${isSqlite ? '1798187419635 + n' : 'now()'}, FALSE
      FROM games`);
  });
}

/** How long a million games of release 1.0.0 take to bring up to date. */
export async function upgrade(fresh: Fresh): Promise<Figure[]> {
  const url = await fresh('upgrade');
  await fillFirstRelease(url);
  const start = performance.now();
  await migrate(parseLocation(url), migrationsFor(parseLocation(url).provider));
  const seconds = (performance.now() - start) / 1000;
  const [found] = await inSession(parseLocation(url), (session) =>
    session.rows<{ players: unknown }>('SELECT COUNT(*) AS players FROM "Participant"'),
  );
  return [
    under('Upgrading 1,000,000 games of release 1.0.0, a tenth of them rounds', seconds, 60, 's'),
    agreement(
      '  the rounds’ players found',
      Number(found?.players),
      (GAMES / ROUND_EVERY) * new Set(TURNS).size,
    ),
  ];
}
