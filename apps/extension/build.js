import { cp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { buildIdOf, hashFiles, writeBuildStamp } from '../../scripts/build-stamp.js';
import { writeNotices } from '../../scripts/notices.js';
import { unshadowForms } from './plugins/unshadow-forms.js';
import { workerLibraries } from './plugins/worker-libraries.js';

/** All code but the worker. The folder is named after the build in the end: see src/shared/build.ts. */
const CODE = 'dist/build';

const readJson = async (file) => JSON.parse(await readFile(file, 'utf8'));
const bundle = (options) =>
  build({
    bundle: true,
    outdir: CODE,
    target: 'chrome140',
    format: 'esm',
    logLevel: 'warning',
    metafile: true,
    ...options,
  });

await rm('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  bundle({
    entryPoints: { worker: 'src/worker/main.ts' },
    outdir: 'dist',
    plugins: [workerLibraries()],
  }),
  bundle({
    entryPoints: { injected: 'src/injected/main.ts', 'step-recorder': 'src/injected/step-recorder/main.ts' },
    format: 'iife',
    minify: true,
    plugins: [unshadowForms()],
  }),
  bundle({
    entryPoints: {
      settings: 'src/ui/settings-page.tsx',
      pair: 'src/ui/pair-page.tsx',
      panel: 'src/ui/panel-page.tsx',
      questions: 'src/ui/questions-page.tsx',
    },
    splitting: true,
    minify: true,
  }),
  bundle({ entryPoints: ['src/ui/build-base.ts'], outdir: 'dist', format: 'iife', minify: true }),
  // The converter works on a copy of the page that has no forms.
  bundle({
    entryPoints: { markdown: 'src/injected/content/markdown/main.ts' },
    format: 'iife',
    minify: true,
  }),
  bundle({
    entryPoints: { playwright: 'src/injected/playwright/main.ts' },
    format: 'iife',
    minify: true,
    plugins: [unshadowForms()],
  }),
  bundle({ entryPoints: { audit: 'src/injected/inspection/audit/main.ts' }, format: 'iife', minify: true }),
  // The legacy build of pdf.js is the one that runs in the oldest Chrome that we support.
  bundle({
    entryPoints: { reader: 'src/pdf/main.ts', parser: 'pdfjs-dist/legacy/build/pdf.worker.mjs' },
    outdir: `${CODE}/pdf`,
    minify: true,
  }),
]);
// Character maps for Chinese, Japanese and Korean, two fonts that systems lack, and the decoders of scanned images.
const PDF_DATA = { cmaps: /./, standard_fonts: /Symbol|Dingbats|_FOXIT/, wasm: /fallback|_JBIG2|_OPENJPEG/ };
for (const [folder, wanted] of Object.entries(PDF_DATA))
  await cp(`node_modules/pdfjs-dist/${folder}`, `${CODE}/pdf/${folder}`, {
    recursive: true,
    filter: (path) => basename(path) === folder || wanted.test(basename(path)),
  });
// The browser looks for words and icons at the top. Pages are there too, so that their addresses stay the same.
const pages = (await readdir('static')).filter((name) => name.endsWith('.html'));
await cp('static', CODE, {
  recursive: true,
  filter: (path) => ![...pages, '_locales'].includes(basename(path)),
});
for (const folder of ['_locales', 'icons'])
  await cp(`static/${folder}`, `dist/${folder}`, { recursive: true });
for (const page of pages) {
  const html = await readFile(`static/${page}`, 'utf8');
  await writeFile(`dist/${page}`, html.replace('</title>', '$&\n    <script src="build-base.js"></script>'));
}
await cp('../../LICENSE', 'dist/LICENSE');
const metafiles = bundles.map(({ metafile }) => metafile);
writeNotices(metafiles, 'dist');

const manifest = { ...(await readJson('manifest.json')), version: (await readJson('package.json')).version };
const id = buildIdOf([manifest, hashFiles('dist')]);
await rename(CODE, `${CODE}-${id}`);
// A reused profile keeps running its cached worker until the file's name changes.
await rename('dist/worker.js', `dist/worker-${id}.js`);
manifest.background = { service_worker: `worker-${id}.js`, type: 'module' };
await writeFile('dist/manifest.json', `${JSON.stringify(manifest, null, 2)}\n`);
writeBuildStamp('dist', hashFiles('dist'), id);
