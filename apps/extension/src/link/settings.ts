import * as z from 'zod';

const KEY = 'settings';

const Settings = z.object({
  version: z.literal(1),
  /** Present only when the person entered one. It then wins over the pairing file. */
  brokerUrl: z.string().optional(),
  driveMode: z.enum(['broker', 'off']),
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
