import { defineConfig } from 'vitest/config';

const desktops = process.env.NEXUS_TEST_DESKTOPS?.split('\n').length ?? 1;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/own-desktop.ts'],
    tags: [
      { name: 'slow', description: 'Left out of npm test, to keep that under ten minutes.' },
      { name: 'window', description: 'Depends on input, focus or painting, so CI also runs it in a window.' },
    ],
    // Each file runs a browser. Windows on one display would cover each other and take each other's focus.
    maxWorkers: process.env.NEXUS_TEST_WINDOW === '1' ? desktops : 3,
    // Importing the harness anew would cost each file two seconds.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
