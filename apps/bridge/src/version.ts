import { version } from '../package.json';

export const VERSION = version;

/** Returns advice to reload the extension if its version differs from the bridge's. */
export function reloadNotice(extensionVersion: string): string | undefined {
  if (extensionVersion === VERSION) return undefined;
  return `The extension's version differs from the bridge's (${VERSION}). Reload the extension in chrome://extensions.`;
}
