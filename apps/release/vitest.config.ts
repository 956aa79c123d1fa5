import { defineConfig } from 'vitest/config';

export default defineConfig({
  // An install from git builds the whole workspace.
  test: { maxWorkers: 2, testTimeout: 600_000, hookTimeout: 600_000 },
});
