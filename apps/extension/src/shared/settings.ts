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

const PASTED =
  /^(?:\{"version":1,)?(?:"?brokerUrl"?\s*[:=]?\s*)?"?\s*(ws:\/\/(?:(?!ws:\/\/)[^"])+?)\s*"?[,}]?$/i;
const GENERATED_TOKEN = /\?token=[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The address in what was pasted. A terminal or a mail may have wrapped it, and curled its quotes. */
function addressIn(pasted: string): string | undefined {
  const line = pasted
    .split(/[\r\n]/)
    .map((part) => part.replace(/\p{Cf}/gu, '').trim())
    .join('');
  // Only quotes around the address count, because a token of the user's own may contain one.
  const address = PASTED.exec(line.replace(/(?<!token=\S*)['`„“”‘’]|['`“”‘’](?=,?$)/g, '"'))?.[1];
  if (!address?.match(/\s/)) return address;
  // A field turns a line break into a space. Words after the address must not become part of its token.
  const joined = address.replace(/\s/g, '');
  return GENERATED_TOKEN.test(joined) ? joined : undefined;
}

/** Reads a `brokerUrl` as people paste it: alone, in quotes, as the banner's line, or as the pairing file. */
export function parseBrokerUrl(text: string): URL | UrlProblem {
  // People also copy the lines around it. A generated token has a known end, so its line can be told from them.
  const lines = text.split('\n').flatMap((line) => addressIn(line) ?? []);
  const [whole, another] = lines.filter((line) => GENERATED_TOKEN.test(line));
  const address = whole && !another ? whole : addressIn(text);
  if (!address || !URL.canParse(address)) return 'notWebSocket';
  const url = new URL(address);
  // Whoever is at this address drives the browser, and the socket is not encrypted.
  if (!LOOPBACK_HOSTS.includes(url.hostname) || url.username || url.password) return 'notLoopback';
  if (!url.searchParams.get('token')) return 'noToken';
  url.hash = '';
  return url;
}

/** The paired address does not count as an edit, so that it goes on following the bridge's next token. */
export async function asEdit(url: URL): Promise<Settings['brokerUrl']> {
  return url.href === (await readPairing())?.brokerUrl ? undefined : url.href;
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
