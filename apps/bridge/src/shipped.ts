import { existsSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The program's entry file. */
export const CLI_FILE = fileURLToPath(new URL('cli.js', import.meta.url));

/** In a clone, the script that builds the program and then runs it. */
export const START_SCRIPT = fileURLToPath(new URL('../../../scripts/start.js', import.meta.url));

/** The build puts the extension beside the bundled code. */
export const EXTENSION_DIR = fileURLToPath(new URL('extension', import.meta.url));

/**
 * In a checkout, this is the schema folder of `@nexus/protocol`, so that edits apply at once. In an installed
 * package, it is the bundled copy.
 */
export function shippedSchemaDir(): string {
  const linked = new URL('../node_modules/@nexus/protocol/schema', import.meta.url);
  return existsSync(linked) ? realpathSync(linked) : fileURLToPath(new URL('schema', import.meta.url));
}

/** The program that starts a background bridge. */
export const DETACH_FILE = fileURLToPath(new URL('detach.js', import.meta.url));

/** The thread in which a script runs. */
export const SANDBOX_WORKER = new URL('sandbox.js', import.meta.url);
