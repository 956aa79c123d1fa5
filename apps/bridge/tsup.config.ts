import { cp, readFile, rm } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { hashFiles, writeBuildStamp } from '../../scripts/build-stamp.js';
import { writeNotices } from '../../scripts/notices.js';

const METAFILE = 'dist/metafile-esm.json';
const QUICKJS = 'emscripten-module.wasm';

export default defineConfig({
  entry: { cli: 'src/cli.ts', detach: 'src/stdio/detach.ts', sandbox: 'src/scripts/sandbox/worker.ts' },
  format: 'esm',
  clean: true,
  metafile: true,
  // The package has no dependencies, so that its tarball installs alone.
  // Node also takes about twice as long to load the dependencies as hundreds of files as in a few bundles.
  noExternal: [/./],
  // Some of them are CommonJS, and require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  async onSuccess() {
    await replace('dist/extension', 'node_modules/@nexus/extension/dist');
    await replace('dist/schema', 'node_modules/@nexus/protocol/schema');
    await cp(`node_modules/@jitl/quickjs-wasmfile-release-sync/dist/${QUICKJS}`, `dist/${QUICKJS}`);
    writeNotices([JSON.parse(await readFile(METAFILE, 'utf8'))], 'dist');
    await rm(METAFILE);
    // The extension has a stamp of its own, and a bridge reads the schemas anew: neither needs a restart.
    writeBuildStamp(
      'dist',
      hashFiles('dist', (name: string) => !/^(extension|schema)\//.test(name)),
    );
  },
});

async function replace(folder: string, source: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await cp(source, folder, { recursive: true });
}
