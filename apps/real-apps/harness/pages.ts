import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Site } from '@nexus/testkit';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';

const WORKSPACE = fileURLToPath(new URL('..', import.meta.url));

interface PageOptions {
  /** Becomes the `data-*` attributes of `#app`. */
  data?: Record<string, string>;
  /** Workers to bundle beside the page's script: `{ ts: 'some/module' }` is served as `ts.js`. */
  workers?: Record<string, string>;
}

/**
 * Bundles a script of `pages/` and serves it in a page with `<div id="app">`, for the current test. Unlike `site.app`,
 * it builds ES modules with lazy chunks and workers, as these libraries are deployed.
 */
export async function servePage(site: Site, script: string, options: PageOptions = {}): Promise<string> {
  const outdir = await mkdtemp(join(tmpdir(), 'nexus-page-'));
  onTestFinished(() => rm(outdir, { recursive: true, force: true }));
  await build({
    absWorkingDir: WORKSPACE,
    entryPoints: { page: `./pages/${script}`, ...options.workers },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    jsx: 'automatic',
    conditions: ['production'],
    // A package that does not declare React would get whichever version of the workspace pnpm happened to hoist.
    alias: { react: 'react', 'react-dom': 'react-dom' },
    define: { 'process.env.NODE_ENV': '"production"' },
    loader: { '.gif': 'file', '.svg': 'file', '.ttf': 'file', '.woff2': 'file' },
  });

  const built = site.folder(outdir);
  const data = Object.entries(options.data ?? {}).map(
    ([name, value]) => `data-${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`,
  );
  return site.page(`
    <link rel="stylesheet" href="${built}page.css">
    <body style="margin: 0">
    <div id="app" style="height: 100vh" ${data.join(' ')}></div>
    <script type="module" src="${built}page.js"></script>`);
}

/** Serves a folder of an installed package, such as its fonts, and returns its URL. */
export function servePackageFolder(site: Site, path: string): string {
  return site.folder(join(WORKSPACE, 'node_modules', path));
}
