import { defineConfig } from 'vitest/config';

// The tests start real processes and mostly wait for them. One sits through the 15-second hello deadline.
export default defineConfig({ test: { maxWorkers: 3, testTimeout: 60_000, hookTimeout: 60_000 } });
