import * as z from 'zod';
import { holdSessionStorage } from '../base/storage.js';

const KEY = 'carriedSession';
/** The bridge that asked for the update connects at once, unless it has ended. */
const KEY_WAIT_MS = 10_000;
/** After a longer time the browser may have restarted, which must end what was allowed for this time only. */
const KEPT_MS = 60_000;

const Carried = z.object({ version: z.literal(1), at: z.number(), iv: z.string(), data: z.string() });
const Session = z.record(z.string(), z.unknown());

/**
 * Carries session storage across a reload, which clears it. It has each client's tabs, and the passwords that must stay
 * masked. Those may not be readable on disk, so they wait there encrypted, with a key that only the bridge's memory holds.
 */
export class CarriedSession {
  readonly #key = Promise.withResolvers<string | undefined>();

  /** Create it before anything reads session storage. */
  constructor() {
    holdSessionStorage(() => this.#restore());
  }

  unlock(updateKey: string | undefined): void {
    this.#key.resolve(updateKey);
  }

  async save(updateKey: string): Promise<void> {
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const { [KEY]: _mark, ...session } = await chrome.storage.session.get(null);
    const plain = new Blob([JSON.stringify(session)]);
    const packed = await new Response(
      plain.stream().pipeThrough(new CompressionStream('gzip')),
    ).arrayBuffer();
    const data = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await cipherKey(updateKey), packed);
    const carried = { version: 1, at: Date.now(), iv: iv.toBase64(), data: new Uint8Array(data).toBase64() };
    // If no reload follows, this mark is still there for the next worker, and so is a session that is more recent.
    await chrome.storage.session.set({ [KEY]: true });
    await chrome.storage.local.set({ [KEY]: carried });
  }

  discard(): Promise<void> {
    return chrome.storage.local.remove(KEY);
  }

  async #restore(): Promise<void> {
    const carried = Carried.safeParse((await chrome.storage.local.get(KEY))[KEY]).data;
    if (!carried) return;
    const { [KEY]: mark } = await chrome.storage.session.get(KEY);
    if (mark || Date.now() - carried.at > KEPT_MS) return this.discard();
    setTimeout(() => this.unlock(undefined), KEY_WAIT_MS);
    const updateKey = await this.#key.promise;
    // Another bridge has another key. The worker then starts as it does after a reload by hand.
    const session = updateKey && (await decrypt(carried, updateKey).catch(() => undefined));
    if (session) await chrome.storage.session.set(session);
    await this.discard();
  }
}

async function decrypt({ iv, data }: z.infer<typeof Carried>, updateKey: string) {
  const cipher = { name: 'AES-GCM', iv: Uint8Array.fromBase64(iv) };
  const packed = await crypto.subtle.decrypt(cipher, await cipherKey(updateKey), Uint8Array.fromBase64(data));
  const plain = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return Session.parse(await new Response(plain).json());
}

async function cipherKey(updateKey: string): Promise<CryptoKey> {
  const bytes = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(updateKey));
  return crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, ['encrypt', 'decrypt']);
}
