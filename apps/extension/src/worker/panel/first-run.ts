import { loadSettings, readPairing } from '../../shared/settings.js';

/** Opens the pairing page when a copy is installed that no bridge has paired, such as the store's. */
export function offerPairingOnInstall(): void {
  chrome.runtime.onInstalled.addListener(async ({ reason }) => {
    if (reason !== 'install') return;
    const [{ brokerUrl }, pairing] = await Promise.all([loadSettings(), readPairing()]);
    if (brokerUrl === undefined && !pairing) await chrome.tabs.create({ url: 'pair.html' });
  });
}
