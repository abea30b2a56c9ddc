import { execSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/database/client.js';
import { parseLocation } from '../../src/database/location.js';
import { dumpCommand } from '../../src/database/postgres/dump.js';
import { inSession } from '../../src/database/session.js';
import { caller, openPlay } from '../support/playing.js';
import { freePort } from '../support/port.js';
import { asOwner, hasPostgres, startPostgres } from '../support/postgres.js';
import { need } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { query, storedGames } from '../support/stored.js';

let server;
/** A new database for each test, as its owner, and a new role that has no rights in it. */
let url: string;
let role: string;

beforeAll(async () => void (server = hasPostgres ? await startPostgres() : undefined));
afterAll(() => server?.remove());
beforeEach(async (context) => {
  need(context, hasPostgres, 'PostgreSQL');
  role = `r${randomUUID().slice(0, 8)}`;
  await query(server.url, `CREATE DATABASE ${role}`);
  await query(server.url, `CREATE USER ${role}`);
  url = new URL(role, server.url).href;
});

const asRole = () => url.replace('labmate@', `${role}@`);
const homes = async () =>
  (await query(url, `SELECT schemaname FROM pg_tables WHERE tablename = 'Game' ORDER BY 1`)).map(
    (row) => row.schemaname,
  );

/** Uses Prisma's own queries, raw SQL and a report, which must all find the same tables. */
async function playIn(url: string) {
  await (await openPlay(url)).mastermind.guess(caller('Ann'), 'RGBY');
  const { client, reports, close } = await connect(parseLocation(url));
  onTestFinished(close);
  for (const each of [client, reports]) {
    expect(await each.game.count()).toBe(1);
    expect(await each.$queryRaw`SELECT "name" FROM "Game"`).toEqual([{ name: 'Ann' }]);
  }
}

async function startPgBouncer(context) {
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  need(context, !spawnSync('pgbouncer', ['--version'], { env }).error, 'PgBouncer');
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'labmate-pgbouncer-')), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, 'settings.ini'),
    `[databases]\n* = host=127.0.0.1 port=${server.port} user=labmate\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}
unix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n`,
  );
  const user = asOwner.length > 0 ? ['--user', 'postgres'] : [];
  const child = spawn('pgbouncer', [...user, join(folder, 'settings.ini')], { env, stdio: 'ignore' });
  onTestFinished(() => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  });
  const pooled = url.replace(`:${server.port}`, `:${port}`);
  await vi.waitFor(() => query(pooled, 'SELECT 1'), 10_000);
  return pooled;
}

test('a role with a schema of its own keeps everything there', async () => {
  await query(url, `CREATE SCHEMA AUTHORIZATION ${role}`);
  await playIn(asRole());
  expect(await homes()).toEqual([role]);
});

test('?schema= is made and used, and keeps several bots in one database apart', async () => {
  await playIn(`${url}?schema=Year%209`);
  await playIn(`${url}?schema=staff&connection_limit=1`);
  await playIn(url);
  expect(await homes()).toEqual(['Year 9', 'public', 'staff']);
});

test('?schema= needs no right to create one that is there', async () => {
  await query(url, `CREATE SCHEMA bot AUTHORIZATION ${role}`);
  await playIn(`${asRole()}?schema=bot`);
});

test('games that 1.0.0 kept in public, despite ?schema=, are not left behind', async () => {
  const dump = readFileSync('test/releases/1.0.0/postgresql.sql', 'utf8');
  await inSession(parseLocation(url), (session) => session.run(dump));
  await expect(openPlay(`${url}?schema=bot`)).rejects.toThrow('keeps its games in public');
  await openPlay(`${url}?schema=public`);
  expect(await homes()).toEqual(['public']);
});

test('another program’s tables are left alone, and a schema is suggested', async () => {
  await query(
    url,
    `CREATE TABLE _prisma_migrations AS SELECT 'shop' AS migration_name, now() AS finished_at`,
  );
  await expect(openPlay(url)).rejects.toThrow(/another program.*\?schema=labmate/);
  await playIn(`${url}?schema=labmate`);
});

test('the command that backup prints dumps the schema, whatever Prisma’s parameters', async () => {
  const full = `${url}?schema=Year%209&connection_limit=5&sslmode=prefer`;
  await playIn(full);
  const cwd = scratchFolder();
  execSync(dumpCommand(full, 'class.dump'), { cwd });
  expect(String(execSync('pg_restore --list class.dump', { cwd }))).toContain('TABLE DATA Year 9 Game');
});

test('behind PgBouncer all works, and nothing is left set for its other clients', async (context) => {
  const pooled = await startPgBouncer(context);
  await playIn(`${pooled}?schema=bot`);
  const { mastermind } = await openPlay(`${pooled}?schema=bot`);
  await Promise.all(Array.from({ length: 20 }, (_, at) => mastermind.guess(caller(`Player ${at}`), 'RGBY')));
  for (let turn = 0; turn < 3; turn++)
    expect(await query(pooled, 'SELECT current_schema() AS schema')).toEqual([{ schema: 'public' }]);
});

test('a role that may not write a table is refused at the start', async () => {
  await openPlay(url);
  await query(url, `GRANT ALL ON ALL TABLES IN SCHEMA public TO ${role}`);
  await query(url, `REVOKE UPDATE, DELETE ON "Game" FROM ${role}`);
  await expect(openPlay(asRole())).rejects.toThrow('lacks UPDATE and DELETE on the table Game');
});

test('a read-only server is refused at the start, and passed over in a list of hosts', async () => {
  await openPlay(url);
  await query(url, `ALTER DATABASE ${role} SET default_transaction_read_only = on`);
  await expect(openPlay(url)).rejects.toThrow('read-only transaction');

  const primary = await startPostgres();
  onTestFinished(primary.remove);
  await query(primary.url, `CREATE DATABASE ${role}`);
  await playIn(url.replace(`:${server.port}`, `:${server.port},127.0.0.1:${primary.port}`));
});

test.for(['directly', 'behind PgBouncer'])(
  'under a lock, %s, moves fail within the pool and are never committed later',
  async (way, context) => {
    const { mastermind } = await openPlay(way === 'directly' ? url : await startPgBouncer(context));
    const backends = new Set();
    await inSession(parseLocation(url), async (session) => {
      await session.run('BEGIN; LOCK "Game" IN SHARE MODE');
      for (const wave of [1, 2]) {
        const moves = Promise.allSettled(
          Array.from({ length: 30 }, (_, at) => mastermind.guess(caller(`${wave}.${at}`), 'RGBY')),
        );
        while (!(await Promise.race([moves, sleep(100)]))) {
          for (const { pid } of await session.rows('SELECT pid FROM pg_locks WHERE NOT granted'))
            backends.add(pid);
        }
        expect((await moves).filter(({ status }) => status === 'fulfilled')).toEqual([]);
      }
      expect(await session.rows('SELECT pid FROM pg_locks WHERE NOT granted')).toEqual([]);
    });
    expect(backends.size).toBeGreaterThan(0);
    expect(backends.size).toBeLessThanOrEqual(10);
    await mastermind.guess(caller('Ann'), 'RGBY');
    expect(await storedGames(url)).toMatchObject([{ name: 'Ann' }]);
  },
);

test('one game that is locked fails no move that came with it', async () => {
  const { mastermind } = await openPlay(url);
  const names = ['Ann', 'Ben', 'Cat'];
  for (const name of names) await mastermind.start(caller(name), { mode: 'solo' });
  await inSession(parseLocation(url), async (session) => {
    await session.run(`BEGIN; SELECT 1 FROM "Game" WHERE "name" = 'Ben' FOR UPDATE`);
    const moves = await Promise.allSettled(names.map((name) => mastermind.guess(caller(name), 'RGBY')));
    expect(moves.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  });
  expect((await storedGames(url)).map(({ turns }) => turns)).toEqual([1, 0, 1]);
});

test('a time reads back as it was written, whatever the zones of host and server', async () => {
  vi.stubEnv('TZ', 'Asia/Kathmandu');
  onTestFinished(() => void vi.unstubAllEnvs());
  await query(url, `ALTER DATABASE ${role} SET timezone = 'America/Lima'`);
  await query(url, `ALTER DATABASE ${role} SET datestyle = 'German'`);
  await openPlay(url);
  const { client, direct, close } = await connect(parseLocation(url));
  onTestFinished(close);
  const at = new Date('2026-03-01T12:00:00.123Z');
  await direct.write(sql`INSERT INTO "Login" VALUES (1, ${at})`);
  expect(await direct.rows(sql`SELECT * FROM "Login"`)).toEqual([{ bucket: 1, at }]);
  expect(await client.login.findMany()).toEqual([{ bucket: 1, at }]);
});

test('a write to a server that falls silent for a while is not called a failure', async () => {
  await openPlay(url);
  const { client, close } = await connect(parseLocation(url));
  onTestFinished(close);
  const [{ pid }] = await client.$queryRaw`SELECT pg_backend_pid() AS pid`;
  process.kill(pid, 'SIGSTOP');
  setTimeout(() => process.kill(pid, 'SIGCONT'), 3000);
  expect(await client.hiddenPlayer.create({ data: { userId: 'ann' } })).toEqual({ userId: 'ann' });
});

test('reports may outlast a move’s time, and run one at a time', async () => {
  const { client, reports, close } = await connect(parseLocation(url));
  onTestFinished(close);
  const asleep = () => client.$queryRaw`SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'`;
  let isDone = false;
  const slow = Promise.all(
    Array.from({ length: 30 }, (_, at) => reports.$executeRaw`SELECT pg_sleep(${at < 2 ? 2 : 0.01})`),
  ).finally(() => (isDone = true));
  let mostAtOnce = 0;
  while (!isDone) mostAtOnce = Math.max(mostAtOnce, (await asleep()).length);
  await slow;
  expect(mostAtOnce).toBe(1);
});

test('a move is planned on an index, even while its table is nearly empty', async () => {
  await (await openPlay(url)).mastermind.guess(caller('Ann'), 'RGBY');
  await query(url, 'ANALYZE');
  const { direct, close } = await connect(parseLocation(url));
  onTestFinished(close);
  const plan = await direct.rows(sql`EXPLAIN SELECT * FROM "Game" WHERE "slot" = 'any'`);
  expect(JSON.stringify(plan)).toContain('Game_slot_number_key');
});
