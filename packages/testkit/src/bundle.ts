import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** A page's script and styles, each as one text. */
export async function bundle(entry: URL): Promise<{ script: string; styles: string }> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    write: false,
    outdir: 'unwritten',
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    loader: Object.fromEntries(
      ['.png', '.gif', '.svg', '.woff', '.woff2', '.ttf', '.eot'].map((type) => [type, 'dataurl']),
    ),
  });
  const text = (type: string) => outputFiles.find(({ path }) => path.endsWith(type))?.text ?? '';
  return { script: text('.js'), styles: text('.css') };
}
