import { defineConfig } from 'vitest/config';

// The tests start real processes, and one sits through the 15-second hello deadline.
export default defineConfig({ test: { testTimeout: 60_000, hookTimeout: 60_000 } });
