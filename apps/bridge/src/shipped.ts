import { existsSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readStamp } from './updates/builds.js';

export const PROGRAM_DIR = fileURLToPath(new URL('.', import.meta.url));

/** The build that this process has loaded. An update may have replaced its files since. */
export const OWN_BUILD = readStamp(PROGRAM_DIR);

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

const SANDBOX_FILE = 'sandbox.js';

/** The thread in which a script runs. Undefined once an update has changed its code. */
export function sandboxWorker(): URL | undefined {
  const isOwn = readStamp(PROGRAM_DIR)?.files[SANDBOX_FILE] === OWN_BUILD?.files[SANDBOX_FILE];
  return isOwn ? new URL(SANDBOX_FILE, import.meta.url) : undefined;
}
