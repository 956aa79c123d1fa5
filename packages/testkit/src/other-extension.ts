import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackDoor } from './back-door.js';

/** Installs an extension with a page that any site may frame, as a password manager has. Returns that page's URL. */
export async function installOtherExtension(backDoor: BackDoor, parentDir: string): Promise<string> {
  const path = join(parentDir, 'other-extension');
  const manifest = {
    manifest_version: 3,
    name: 'Other',
    version: '1',
    web_accessible_resources: [{ resources: ['menu.html'], matches: ['<all_urls>'] }],
  };
  await mkdir(path, { recursive: true });
  await writeFile(join(path, 'manifest.json'), JSON.stringify(manifest));
  await writeFile(join(path, 'menu.html'), '<button>Vault entry</button>');
  const { id } = await backDoor.send('Extensions.loadUnpacked', { path });
  return `chrome-extension://${id}/menu.html`;
}
