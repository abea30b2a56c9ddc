// `npm run migration -- NAME` writes, for both databases, the SQL from the last committed schema to today's.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { PROVIDERS } from '../src/database/location.js';
import { sqlBetween } from './schema-engine.js';
import { schemaFor } from './schema.js';

const name = process.argv[2];
if (!name || !/^\w+$/.test(name)) {
  console.error('Name the migration, as in: npm run migration -- add_badges');
  process.exit(2);
}

const committed = spawnSync('git', ['show', 'HEAD:prisma/schema.prisma'], { encoding: 'utf8' }).stdout;
const time = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
for (const provider of PROVIDERS) {
  const folder = `prisma/migrations/${provider}/${time}_${name}`;
  const sql = await sqlBetween(schemaFor(provider, committed), schemaFor(provider));
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/migration.sql`, `${sql.trim()}\n`);
  console.log(`Wrote ${folder}/migration.sql`);
}
