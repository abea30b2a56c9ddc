import { setTimeout as sleep } from 'node:timers/promises';
import { type Clients, connect, inserted } from './client.js';
import { explained } from './faults.js';
import { describeLocation, parseLocation } from './location.js';
import type { Migrations } from './migrate.js';
import { makeReady } from './readiness.js';

/** A database that has not taken a write in this time counts as down. */
const HEALTHY_MS = 2500;

/** An open database, apart from what is kept in it. */
export interface Database extends Pick<Clients, 'wipe' | 'close'> {
  /** Where it is, with no password. */
  readonly description: string;
  /** Whether it takes a write. That is a real one, to a bucket that Discord lacks, so a full disk shows. */
  readonly isUp: () => Promise<boolean>;
  /** Takes the turn to log in to one of Discord's buckets, unless some process took it in the last `spacingMs`. */
  readonly claimLogin: (bucket: number, at: Date, spacingMs: number) => Promise<boolean>;
}

/** Opens a database, first creating it or bringing it up to date. One that cannot take a move is refused. */
export async function openDatabase(
  url: string,
  migrations: Migrations,
): Promise<{ database: Database; clients: Clients }> {
  const location = parseLocation(url);
  const clients = await explained(location, async () => {
    await makeReady(location, migrations(location.provider));
    return connect(location);
  });
  const { client, wipe, close } = clients;

  async function claimLogin(bucket: number, at: Date, spacingMs: number): Promise<boolean> {
    const where = { bucket, at: { lte: new Date(at.getTime() - spacingMs) } };
    const { count } = await client.login.updateMany({ where, data: { at } });
    return count === 1 || inserted(client.login.create({ data: { bucket, at } }));
  }

  function isUp(): Promise<boolean> {
    const written = claimLogin(-1, new Date(), 0).then(
      () => true,
      () => false,
    );
    return Promise.race([written, sleep(HEALTHY_MS, false, { ref: false })]);
  }

  return { clients, database: { description: describeLocation(location), isUp, claimLogin, wipe, close } };
}
