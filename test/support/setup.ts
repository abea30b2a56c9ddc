import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from './postgres.js';

/** Gives the run a folder for its scratch files and, with LABMATE_POSTGRES=temporary, a PostgreSQL server. */
export default async function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'labmate-test-'));
  process.env.LABMATE_SCRATCH = folder;
  const postgres = process.env.LABMATE_POSTGRES === 'temporary' ? await startPostgres() : undefined;
  if (postgres) process.env.LABMATE_POSTGRES = postgres.url;
  return async () => {
    await postgres?.remove();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
}
