// Prisma's schema engine, as WebAssembly. It needs no download, but its API is not public: development only.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { DiffTarget } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';

const binary = createRequire(import.meta.url)
  .resolve('@prisma/schema-engine-wasm')
  .replace(/\.js$/, '_bg.wasm');
const { instance } = await WebAssembly.instantiate(readFileSync(binary), {
  './schema_engine_bg.js': bindings,
});
bindings.__wbg_set_wasm(instance.exports);

const target = (schema: string | undefined): DiffTarget =>
  schema ? { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] } : { tag: 'empty' };

/** The SQL that takes a database from one schema, or from nothing, to another. */
export async function sqlBetween(from: string | undefined, to: string): Promise<string> {
  // The engine insists on a database, but the schemas alone decide the dialect.
  const adapter = new PrismaLibSql({ url: ':memory:' });
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [['schema.prisma', to]] },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { stdout } = await engine.diff({
    from: target(from),
    to: target(to),
    script: true,
    exitCode: false,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout ?? '';
}
