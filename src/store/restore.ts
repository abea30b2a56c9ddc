import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { Mistake } from '../core/mistake.js';
import { type Client, connect } from './client.js';
import type { Prisma } from './generated/sqlite/client.js';
import { describeLocation, type Location } from './location.js';
import { appliedMigrations, migrate } from './migrate.js';
import { inSession } from './session.js';
import { snapshot } from './snapshot.js';

const PAGE = 1000;
const DAY_MS = 24 * 60 * 60_000;

type Tables = Prisma.TransactionClient;

/** Copies the rows of one table, and says how many. */
type Copy = (from: Tables, to: Tables) => Promise<number>;

/** Copies in pages by one column, so that a table of any size takes little memory. */
async function inPages<Row>(
  read: (after: Row | undefined) => Promise<Row[]>,
  write: (data: Row[]) => Promise<unknown>,
): Promise<number> {
  let copied = 0;
  for (let rows = await read(undefined); rows.length > 0; rows = await read(rows.at(-1))) {
    await write(rows);
    copied += rows.length;
    // libsql frees a statement only between turns of the event loop, and never needs a turn itself.
    await breathe();
  }
  return copied;
}

const byId = (
  after: { id: string } | undefined,
  take = PAGE,
): { where: object; orderBy: { id: 'asc' }; take: number } => ({
  where: { id: { gt: after?.id ?? '' } },
  orderBy: { id: 'asc' },
  take,
});

/** Every model must be here, so a new one cannot be left behind. Turns to log in belong to running processes. */
const COPIES: Record<Exclude<Prisma.ModelName, 'Login'>, Copy> = {
  Game: (from, to) =>
    inPages<Prisma.GameModel>(
      (after) => from.game.findMany(byId(after)),
      (data) => to.game.createMany({ data }),
    ),
  Server: (from, to) =>
    inPages<Prisma.ServerModel>(
      (after) => from.server.findMany(byId(after, 50)),
      (data) => to.server.createMany({ data }),
    ),
  DailySecret: async (from, to) =>
    (await to.dailySecret.createMany({ data: await from.dailySecret.findMany() })).count,
  HiddenPlayer: async (from, to) =>
    (await to.hiddenPlayer.createMany({ data: await from.hiddenPlayer.findMany() })).count,
};

async function copy(from: Client, to: Tables, target: Location): Promise<number> {
  for (const table of Object.keys(COPIES)) {
    if ((await to.$queryRawUnsafe<unknown[]>(`SELECT 1 FROM "${table}" LIMIT 1`)).length === 0) continue;
    throw new Mistake(
      `The database at ${describeLocation(target)} is not empty, and was left as it is. Set DATABASE_URL to a new one.`,
    );
  }
  const { Game: games, ...rest } = COPIES;
  for (const table of Object.values(rest)) await table(from, to);
  return games(from, to);
}

/**
 * Copies a SQLite file of any release into an empty database of either kind, whole or not at all, and says how
 * many games it held. The file is only read.
 */
export async function restore(path: string, target: Location): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'labmate-restore-'));
  const source = { provider: 'sqlite', path: join(folder, 'copy.db') } as const;
  const clients: Client[] = [];
  try {
    await snapshot({ provider: 'sqlite', path }, source.path).catch((error: Error) => {
      throw new Mistake(`${path} cannot be restored: ${error.message}.`);
    });
    if ((await inSession(source, (session) => appliedMigrations(session, 'sqlite'))).length === 0) {
      throw new Mistake(`${path} is a SQLite database, but not one of Labmate’s.`);
    }
    await migrate(source).catch((error: unknown) => {
      throw error instanceof Mistake ? new Mistake(error.message.replace(source.path, path)) : error;
    });
    await migrate(target);
    const [from, to] = [await connect(source), await connect(target, 'copying')];
    clients.push(from, to);
    return await to.$transaction((tables) => copy(from, tables, target), {
      maxWait: 60_000,
      timeout: DAY_MS,
    });
  } finally {
    await Promise.all(clients.map((client) => client.$disconnect()));
    // Windows will not remove a file that libsql has yet to let go of.
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}
