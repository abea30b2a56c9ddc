import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/setup.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Many tests start real processes. These bounds catch a hang; they do not measure speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
