import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** The tests that start a program, a database, a browser or a Discord client, or are exhaustive. The rest are `npm run test:quick`. */
const SLOW = [
  'test/{cli,e2e,library,play,standin,store}/**/*.test.ts',
  'test/playground/{cli,page,server}*.test.ts',
  'test/**/*.slow.test.ts',
  'test/jobs/{lane,limits}.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    // Many tests start real processes. These bounds catch a hang; they do not measure speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Vitest would leave one core free, which on a small machine is half of them.
    maxWorkers: availableParallelism(),
    globalSetup: ['test/support/setup.ts'],
    projects: [
      // These share their modules, which saves loading Prisma and discord.js again for each file.
      {
        extends: true,
        test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: SLOW, isolate: false },
      },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
  },
});
