import { cp, rm } from 'node:fs/promises';
import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/cli.ts'],
  format: 'esm',
  clean: true,
  // Node takes about twice as long to load the dependencies as hundreds of files as in a few bundles.
  noExternal: [/./],
  // Some of them are CommonJS, and require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  async onSuccess() {
    await rm('dist/extension', { recursive: true, force: true });
    await cp('node_modules/@nexus/extension/dist', 'dist/extension', { recursive: true });
  },
});
