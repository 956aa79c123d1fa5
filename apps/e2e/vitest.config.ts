import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [process.env.NEXUS_TEST_LONG === '1' ? 'test/**/*.long.ts' : 'test/**/*.test.ts'],
    // Each file runs a browser. Windows on one display would cover each other and take each other's focus.
    maxWorkers: process.env.NEXUS_TEST_WINDOW === '1' ? 1 : 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
