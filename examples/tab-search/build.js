import { cp, writeFile } from 'node:fs/promises';
import { toSchemaFile } from '@nexus/protocol';
import { build } from 'esbuild';
import { searchTabs } from './src/tool.js';

await build({ entryPoints: ['src/worker.js', 'src/popup.js'], bundle: true, format: 'esm', outdir: 'dist' });
await cp('static', 'dist', { recursive: true });
await writeFile(`schema/${searchTabs.name}.json`, `${JSON.stringify(toSchemaFile(searchTabs), null, 2)}\n`);
