import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { writeNotices } from '../../scripts/notices.js';
import { unshadowForms } from './plugins/unshadow-forms.js';
import { workerLibraries } from './plugins/worker-libraries.js';

const readJson = async (file) => JSON.parse(await readFile(file, 'utf8'));
const bundle = (options) =>
  build({
    bundle: true,
    outdir: 'dist',
    target: 'chrome140',
    format: 'esm',
    logLevel: 'warning',
    metafile: true,
    ...options,
  });

await rm('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  // A reused profile keeps running its cached worker until the file's name changes.
  bundle({
    entryPoints: { worker: 'src/worker/main.ts' },
    entryNames: '[name]-[hash]',
    plugins: [workerLibraries()],
  }),
  bundle({
    entryPoints: { injected: 'src/injected/main.ts' },
    format: 'iife',
    minify: true,
    plugins: [unshadowForms()],
  }),
  bundle({
    entryPoints: {
      settings: 'src/ui/settings-page.tsx',
      panel: 'src/ui/panel-page.tsx',
      questions: 'src/ui/questions-page.tsx',
    },
    splitting: true,
    minify: true,
  }),
  // The converter works on a copy of the page that has no forms.
  bundle({
    entryPoints: { markdown: 'src/injected/content/markdown/main.ts' },
    format: 'iife',
    minify: true,
  }),
  // The legacy build of pdf.js is the one that runs in the oldest Chrome that we support.
  bundle({
    entryPoints: { reader: 'src/pdf/main.ts', parser: 'pdfjs-dist/legacy/build/pdf.worker.mjs' },
    outdir: 'dist/pdf',
    minify: true,
  }),
]);
// Character maps for Chinese, Japanese and Korean, two fonts that systems lack, and the decoders of scanned images.
const PDF_DATA = { cmaps: /./, standard_fonts: /Symbol|Dingbats|_FOXIT/, wasm: /fallback|_JBIG2|_OPENJPEG/ };
for (const [folder, wanted] of Object.entries(PDF_DATA))
  await cp(`node_modules/pdfjs-dist/${folder}`, `dist/pdf/${folder}`, {
    recursive: true,
    filter: (path) => basename(path) === folder || wanted.test(basename(path)),
  });
await cp('static', 'dist', { recursive: true });
await cp('../../LICENSE', 'dist/LICENSE');
const metafiles = bundles.map(({ metafile }) => metafile);
writeNotices(metafiles, 'dist');

const [workerFile] = Object.keys(metafiles[0].outputs);
const manifest = {
  ...(await readJson('manifest.json')),
  version: (await readJson('package.json')).version,
  background: { service_worker: basename(workerFile), type: 'module' },
};
await writeFile('dist/manifest.json', `${JSON.stringify(manifest, null, 2)}\n`);
