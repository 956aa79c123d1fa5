/**
 * A browser reads an unpacked extension's files when it needs them, so an update changes them under the running worker.
 * Therefore the worker's name holds the id of its build, and all other code is in a folder named after that id. A file
 * there is of that build, or it is missing.
 */

/** The id in the name of a worker's file. */
export function buildOf(workerFile: string): string | undefined {
  return /worker-([0-9a-f]{12})\.js$/.exec(workerFile)?.[1];
}

export function folderOf(build: string): string {
  return `build-${build}/`;
}
