import { readFileSync } from 'node:fs';
import type { Provider } from '../src/database/location.js';

/** A Prisma schema names one provider, so PostgreSQL's is the SQLite one with that word changed. */
export const schemaFor = (provider: Provider, text = readFileSync('prisma/schema.prisma', 'utf8')): string =>
  text.replaceAll('sqlite"', `${provider}"`);
