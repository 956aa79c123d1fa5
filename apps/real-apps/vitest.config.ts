import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Windows on one display would cover each other and take each other's focus.
    maxWorkers: 1,
    // Importing the testkit anew would cost each file two seconds.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
