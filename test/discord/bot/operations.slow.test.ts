import { expect, test, vi } from 'vitest';
import { parseLocation } from '../../../src/database/location.js';
import { inSession } from '../../../src/database/session.js';
import { freshSqlite } from '../../support/database.js';
import { freePort } from '../../support/port.js';
import { storedGames } from '../../support/stored.js';
import { serverOnShard, startProcessLab } from '../../support/bot/lab.js';
import { withWords } from '../../support/bot/playing.js';
import { Traffic } from '../../support/bot/traffic.js';

async function watchedLab() {
  const port = await freePort();
  const lab = await startProcessLab({ env: { HEALTH_PORT: String(port) } });
  return { lab, port, get: (path: string) => fetch(`http://127.0.0.1:${port}${path}`) };
}

test('/healthz follows the gateway', async () => {
  const { lab, get } = await watchedLab();
  const status = async () => (await get('/healthz')).status;
  expect(await status()).toBe(200);
  lab.discord.gateway.drop({ resumable: false });
  await vi.waitFor(
    async () => expect(await (await get('/healthz')).json()).toEqual({ gateway: false, database: true }),
    { timeout: 10_000, interval: 5 },
  );
  await vi.waitFor(async () => expect(await status()).toBe(200), 30_000);
  expect((await get('/other')).status).toBe(404);
});

test('/metrics counts interactions by command and ending', async () => {
  const { lab, get } = await watchedLab();
  for (const line of ['start', 'board', 'guess ?']) await lab.user('Ann').type(`/mastermind ${line}`);
  await vi.waitFor(async () => {
    const text = await (await get('/metrics')).text();
    expect(text).toContain('labmate_interaction_seconds_count{command="mastermind",ending="answered"} 2');
    expect(text).toContain('labmate_interaction_seconds_count{command="mastermind",ending="mistake"} 1');
    expect(text).toContain('labmate_up{part="database"} 1');
  });
});

test('a health port that is in use is named', async () => {
  const { lab, port } = await watchedLab();
  expect(await lab.spawn().exited).toBe(2);
  expect(lab.bot.output).toContain(`127.0.0.1:${port}, which cannot be served: the port is in use`);
});

test('even the debug log holds no token, secret or file contents', async () => {
  const lab = await startProcessLab({ env: { LOG_LEVEL: 'debug', ...withWords('xylophone') } });
  const ann = lab.user('Ann');
  const board = await ann.type('/hangman');
  const file = { name: 'a.txt', data: 'MKWVTFISLLFLFSSAYS\nWVTFISLL\n' };
  // A failed reply is the error that carries the most: its request holds the word, the file and the token.
  await ann.press(board, /…$/);
  await ann
    .with({ expired: true })
    .press(board, 'Give up')
    .catch(() => {});
  await ann
    .with({ expired: true })
    .type('/match', { file })
    .catch(() => {});
  await vi.waitUntil(
    () => lab.bot.log.filter(({ ending }) => ending === 'unanswerable').length === 2,
    30_000,
  );
  for (const hidden of [lab.discord.token, board.exchange.token, 'xylophone', 'WVTFISLL']) {
    expect(lab.output).not.toContain(hidden);
  }
  expect(lab.output).not.toMatch(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-/);
});

test('SIGTERM lets a move in flight finish, and exits 0', async () => {
  const lab = await startProcessLab({ env: { DATABASE_URL: freshSqlite() } });
  const ann = lab.user('Ann');
  let move;
  await inSession(parseLocation(lab.databaseUrl), async (session) => {
    await session.begin();
    move = ann.type('/mastermind start');
    // Interactions arrive in order, so once this is answered the move is waiting for the lock.
    await ann.type('/help');
    void lab.stop();
    await lab.bot.logged(/"stopping"/);
  });
  expect((await move).text).toContain('10 guesses left');
  expect(await lab.bot.exited).toBe(0);
  expect(await storedGames(lab.databaseUrl)).toHaveLength(1);
});

test('two processes share the shards and one database, each serving its own servers', async () => {
  const lab = await startProcessLab({ start: false, env: { SHARD_COUNT: '32', LOG_LEVEL: 'debug' } });
  const logins: number[] = [];
  lab.discord.gateway.on('identify', (shard) => (logins[shard] = Date.now()));
  const bots = await Promise.all(['0-15', '16-31'].map((SHARD_IDS) => lab.start({ SHARD_IDS })));
  // The stand-in has 16 buckets, and Discord allows each of them one login every 5 seconds.
  for (let shard = 0; shard < 16; shard++)
    expect(Math.abs(logins[shard] - logins[shard + 16])).toBeGreaterThan(5000);

  const servers = [3, 20].map((shard) => serverOnShard(shard, 32));
  const places = [...servers, null];
  const replies = await Promise.all(places.map((server) => lab.user('Ann', { server }).type('/hangman')));
  const servedBy = ({ exchange }) => bots.findIndex(({ output }) => output.includes(exchange.id));
  await vi.waitFor(() => expect(replies.map(servedBy)).toEqual([0, 1, 0]));
  await new Traffic(lab, { servers }).check();

  await bots[0].kill();
  const elsewhere = await lab.user('Ann', { server: servers[1] }).type('/privacy export');
  expect(JSON.parse(elsewhere.files[0].text).games).toHaveLength(3);
});

test('one process holds as many shards as Discord recommends', async () => {
  const lab = await startProcessLab({ shards: 2 });
  expect(lab.discord.gateway.connectedShards.sort()).toEqual([0, 1]);
  expect((await lab.user('Ann', { server: serverOnShard(1, 2) }).type('/help')).private).toBe(true);
});
