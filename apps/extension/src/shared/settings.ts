import { PAIRING_FILE, Pairing } from '@nexus/protocol';
import * as z from 'zod';

const KEY = 'settings';

export const Settings = z.object({
  version: z.literal(1),
  /** Present only when the person entered one. It then wins over the pairing file. */
  brokerUrl: z.string().optional(),
  driveMode: z.enum(['broker', 'off']),
  /** The name by which clients choose this browser profile. */
  profile: z.string().optional(),
});
export type Settings = z.infer<typeof Settings>;

export async function loadSettings(): Promise<Settings> {
  const { [KEY]: stored } = await chrome.storage.local.get(KEY);
  if (stored === undefined) return { version: 1, driveMode: 'broker' };
  // Settings of a newer format may have said "off", so they must not lead to a connection.
  return Settings.safeParse(stored).data ?? { version: 1, driveMode: 'off' };
}

export async function saveSettings(changes: Partial<Omit<Settings, 'version'>>): Promise<void> {
  await navigator.locks.request(KEY, async () => {
    await chrome.storage.local.set({ [KEY]: { ...(await loadSettings()), ...changes } });
  });
}

/** Returns the function that stops listening. */
export function onSettingsChange(listener: () => void): () => void {
  const onChanged = (changes: object) => {
    if (KEY in changes) listener();
  };
  chrome.storage.local.onChanged.addListener(onChanged);
  return () => chrome.storage.local.onChanged.removeListener(onChanged);
}

const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

export type UrlProblem = 'notWebSocket' | 'notLoopback' | 'noToken';

/** Reads a `brokerUrl` as people paste it: alone, in quotes, or as the banner's whole line. */
export function parseBrokerUrl(text: string): URL | UrlProblem {
  const address = /^\s*(?:["']?brokerUrl["']?\s*[:=]?\s*)?["']?(ws:\/\/[^\s"']+)["']?,?\s*$/i.exec(text)?.[1];
  if (!address || !URL.canParse(address)) return 'notWebSocket';
  const url = new URL(address);
  // Whoever is at this address drives the browser, and the socket is not encrypted.
  if (!LOOPBACK_HOSTS.includes(url.hostname) || url.username || url.password) return 'notLoopback';
  if (!url.searchParams.get('token')) return 'noToken';
  url.hash = '';
  return url;
}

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
