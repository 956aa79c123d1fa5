import { readFile } from 'node:fs/promises';

/** As many as `src/worker/secrets/common-values.ts` reads. The whole list has 490 kB. */
const PASSWORDS_KEPT = 1000;

/** Fits two libraries that were written for Node into the service worker. */
export function workerLibraries() {
  return {
    name: 'worker-libraries',
    setup(build) {
      // Only secretlint's rule for key files uses Node's modules, and the worker does not run that rule.
      build.onResolve({ filter: /^node:/ }, ({ path, importer }) =>
        importer.includes('@secretlint') ? { path, namespace: 'absent' } : undefined,
      );
      build.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'module.exports = {};' }));
      build.onLoad({ filter: /language-common[\\/]src[\\/]passwords\.json$/ }, async ({ path }) => ({
        contents: JSON.stringify(JSON.parse(await readFile(path, 'utf8')).slice(0, PASSWORDS_KEPT)),
        loader: 'json',
      }));
    },
  };
}
