import { existsSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The build puts the extension beside the bundled code. */
export const EXTENSION_DIR = fileURLToPath(new URL('extension', import.meta.url));

/** In a checkout, the folder of `@nexus/protocol` itself, so that edits show at once. Once installed, its copy. */
export function shippedSchemaDir(): string {
  const linked = new URL('../node_modules/@nexus/protocol/schema', import.meta.url);
  return existsSync(linked) ? realpathSync(linked) : fileURLToPath(new URL('schema', import.meta.url));
}
