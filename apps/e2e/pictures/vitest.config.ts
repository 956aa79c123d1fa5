import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['pictures/*.picture.ts'], maxWorkers: 1, testTimeout: 60_000, hookTimeout: 60_000 },
});
