import { cp, rm } from 'node:fs/promises';
import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/cli.ts'],
  format: 'esm',
  clean: true,
  async onSuccess() {
    await rm('dist/extension', { recursive: true, force: true });
    await cp('node_modules/@nexus/extension/dist', 'dist/extension', { recursive: true });
  },
});
