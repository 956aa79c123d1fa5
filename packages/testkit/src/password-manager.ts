import { fileURLToPath } from 'node:url';
import type { BackDoor } from './back-door.js';

/**
 * Installs a stand-in password manager, which works in pages that load afterwards. Its `content.js` says how it behaves.
 * Returns the URL of its menu, which any site may frame.
 */
export async function installPasswordManager(backDoor: BackDoor): Promise<string> {
  const path = fileURLToPath(new URL('../password-manager', import.meta.url));
  const { id } = await backDoor.send('Extensions.loadUnpacked', { path });
  return `chrome-extension://${id}/menu.html`;
}
