import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The first run downloads the client.
  test: { include: ['test/claude-code/*.check.ts'], testTimeout: 120_000, hookTimeout: 600_000 },
});
