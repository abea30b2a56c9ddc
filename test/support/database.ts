import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { inSession } from '../../src/database/session.js';
import { scratchFolder } from './scratch.js';

/** A PostgreSQL server on which tests may create databases. With it set, every test uses that and not SQLite. */
const postgresUrl = process.env.LABMATE_POSTGRES;

/** The URL of a new, empty SQLite database. */
export const freshSqlite = () => `file:${join(scratchFolder(), 'labmate.db')}`;

/** The URL of a new, empty database of the kind under test. */
export async function freshDatabase() {
  if (!postgresUrl) return freshSqlite();
  const name = `labmate_${randomUUID().replaceAll('-', '')}`;
  await inSession({ provider: 'postgresql', url: postgresUrl }, (session) =>
    session.run(`CREATE DATABASE ${name}`),
  );
  return Object.assign(new URL(postgresUrl), { pathname: name }).href;
}
