import { ToolError } from '@nexus/protocol';
import { buildOf, folderOf } from '../../shared/build.js';

/** The id of the build that this worker is from. */
export function ownBuild(): string {
  return buildOf(location.pathname) ?? '';
}

/** The path of a file of this worker's build. */
export function ownFile(name: string): string {
  return folderOf(ownBuild()) + name;
}

export async function readOwnFile(name: string): Promise<string> {
  try {
    return await (await fetch(chrome.runtime.getURL(ownFile(name)))).text();
  } catch {
    throw new ToolError(
      'EXTENSION_OUTDATED',
      "The extension's files have been replaced or removed since the browser loaded it. Ask the person to reload it in chrome://extensions. If this call sends input, look at the page before you repeat it.",
    );
  }
}
