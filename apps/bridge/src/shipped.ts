import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The build puts the extension beside the bundled code. */
export const EXTENSION_DIR = fileURLToPath(new URL('extension', import.meta.url));

export function shippedSchemaDir(): string {
  return join(dirname(createRequire(import.meta.url).resolve('@nexus/protocol/package.json')), 'schema');
}
