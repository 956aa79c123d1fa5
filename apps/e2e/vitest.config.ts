import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    tags: [{ name: 'slow', description: 'Left out of npm test, to keep that under ten minutes.' }],
    // Each file runs a browser. Windows on one display would cover each other and take each other's focus.
    maxWorkers: process.env.NEXUS_TEST_WINDOW === '1' ? 1 : 3,
    // Importing the harness anew would cost each file two seconds.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
