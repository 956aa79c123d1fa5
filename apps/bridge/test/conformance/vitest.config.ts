import { defineConfig } from 'vitest/config';

// The first run downloads the suite and the Node that it needs.
export default defineConfig({
  test: { include: ['**/*.conformance.ts'], testTimeout: 300_000, hookTimeout: 60_000 },
});
