import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** `npm run test:full`: faults, outside programs, and whatever else takes long. */
const SLOW = ['test/faults/*.test.ts', 'test/**/*.slow.test.ts'];

/** The tests that start a bot, a program, a database or a Discord client. With the quick ones, they are `npm test`. */
const WIRED = [
  'test/**/{bot,play,terminal}/*.test.ts',
  'test/{cli,database,library,releases,playground/standin}/**/*.test.ts',
  'test/playground/server.test.ts',
  'test/jobs/{lane,limits}.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['test/support/each-file.ts'],
    // Many tests start real processes. These bounds catch a hang; they do not measure speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Vitest would leave one core free, which on a small machine is half of them.
    maxWorkers: availableParallelism(),
    globalSetup: ['test/support/setup.ts'],
    // Files share their modules, which saves loading Prisma and discord.js again for each.
    isolate: false,
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: [...SLOW, ...WIRED] },
      },
      { extends: true, test: { name: 'wired', include: WIRED, exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW, isolate: true } },
    ],
  },
});
