import { writeFileSync } from 'node:fs';
import { PROVIDERS } from '../../src/database/location.js';
import { schemaFor } from '../schema.js';
import { runTool, type Step } from './step.js';

/** Generates a Prisma client for each database. */
export const step: Step = {
  inputs: ['prisma/schema.prisma'],
  outputs: PROVIDERS.map((provider) => `src/database/generated/${provider}/client.ts`),
  run() {
    for (const provider of PROVIDERS) {
      const schema = `.cache/${provider}.prisma`;
      writeFileSync(schema, schemaFor(provider));
      // The CLI would download a schema engine that `generate` never runs, unless it is pointed at some program.
      runTool('prisma/build/index.js', ['generate', '--no-hints', '--schema', schema], {
        CHECKPOINT_DISABLE: '1',
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      });
    }
  },
};
