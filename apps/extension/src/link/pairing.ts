import { PAIRING_FILE, Pairing } from '@nexus/protocol';

/** What a bridge wrote into this copy of the extension, as it is on disk now. */
export async function readPairing(): Promise<Pairing | undefined> {
  try {
    const response = await fetch(chrome.runtime.getURL(PAIRING_FILE), { cache: 'no-store' });
    return Pairing.parse(await response.json());
  } catch {
    // The page then asks for a brokerUrl, which is the remedy for a broken file as for a missing one.
    return undefined;
  }
}
