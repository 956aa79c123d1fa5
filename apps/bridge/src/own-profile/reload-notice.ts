import { VERSION } from '../version.js';

/** What to do about a connected extension of this version, if anything. */
export function reloadNotice(extensionVersion: string): string | undefined {
  if (extensionVersion === VERSION) return undefined;
  return `The extension's version differs from the bridge's (${VERSION}). Reload the extension in chrome://extensions.`;
}
