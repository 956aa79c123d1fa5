import { parseUrl } from '../../../shared/addresses.js';
import { head } from '../../../shared/text.js';
import type { Gate } from '../../policy/gate.js';
import type { Secrets } from '../../secrets/secrets.js';
import type { SessionId } from '../cdp.js';
import type { Frames } from '../frames.js';

/** Keeps the latest entries, up to a count and a total size. Ordinary entries cannot push out all the failures. */
export class BoundedLog<Entry extends { serial: number }> {
  /** Each entry's size, oldest first. */
  readonly #ordinary = new Map<Entry, number>();
  readonly #faults = new Map<Entry, number>();
  #size = 0;
  dropped = { all: 0, faults: 0 };

  constructor(
    private readonly limits: { count: number; size: number },
    private readonly onDrop: (entry: Entry) => void = () => {},
  ) {}

  /** Adds an entry, or updates its size and kind. */
  put(entry: Entry, size: number, isFault: boolean): void {
    this.#remove(entry);
    (isFault ? this.#faults : this.#ordinary).set(entry, size);
    this.#size += size;
    const { limits } = this;
    while (this.#ordinary.size + this.#faults.size > limits.count || this.#size > limits.size) {
      const fault = this.#faults.size > this.#ordinary.size;
      const [oldest] = (fault ? this.#faults : this.#ordinary).keys();
      if (!oldest) return;
      this.#remove(oldest);
      this.dropped.all++;
      if (fault) this.dropped.faults++;
      this.onDrop(oldest);
    }
  }

  entries(): Entry[] {
    return [...this.#ordinary.keys(), ...this.#faults.keys()].sort((a, b) => a.serial - b.serial);
  }

  /** Removes all entries except those for which `stays` is true. */
  reset(stays: (entry: Entry) => boolean = () => false): void {
    for (const entry of this.entries()) {
      if (stays(entry)) continue;
      this.#remove(entry);
      this.onDrop(entry);
    }
    this.dropped = { all: 0, faults: 0 };
  }

  #remove(entry: Entry): void {
    this.#size -= this.#ordinary.get(entry) ?? this.#faults.get(entry) ?? 0;
    this.#ordinary.delete(entry);
    this.#faults.delete(entry);
  }
}

const CUT = '… (cut)';
/** Truncation may split a secret, which no mask would then recognise. So this many more characters are dropped. */
const UNSAFE_END = 200;

export function truncateForLog(text: string, max: number): string {
  // Clone the slice, which would otherwise keep the whole string in memory.
  return text.length <= max ? text : structuredClone(head(text, max)) + CUT;
}

/** Masks a logged text. This runs on reading, because a secret may become known after the text was stored. */
export function maskLogged(kept: string, secrets: Pick<Secrets, 'maskData'>): string {
  if (!kept.endsWith(CUT)) return secrets.maskData(kept);
  const masked = secrets.maskData(kept.slice(0, -CUT.length));
  return head(masked, Math.max(masked.length - UNSAFE_END, 0)) + CUT;
}

/** Where a message or request came from. The gate checks it on each read, as rules change and differ by client. */
export interface Provenance {
  page: string;
  /** The addresses of the frames involved, and any other addresses that the entry mentions. */
  others: string[];
}

/**
 * Returns undefined if the frame has gone. Without `frameId`, the entry could be from any frame in the session.
 * @param more Other addresses that the entry mentions.
 */
export function provenanceOf(
  frames: Frames,
  frameId: string | undefined,
  session: SessionId,
  ...more: (string | undefined)[]
): Provenance | undefined {
  const candidates = frameId
    ? [frames.get(frameId) ?? []].flat()
    : frames.all().filter((frame) => frame.session === session && !frame.unreachableUrl);
  if (candidates.length === 0) return undefined;
  const around = candidates.flatMap((frame) => frames.chainOf(frame).slice(0, -1));
  const others = around.map((frame) => frames.addressOf(frame));
  for (const address of more) if (address?.startsWith('http')) others.push(originOf(address));
  return { page: frames.addressOf(frames.top), others: [...new Set(others)] };
}

/** Allowing a page also allows its frames and requests, unless they are off limits. */
export function isShown({ page, others }: Provenance, gate: Pick<Gate, 'allows' | 'forbids'>): boolean {
  return gate.allows(page) && !others.some((address) => gate.forbids(address));
}

export function originOf(address: string): string {
  return parseUrl(address)?.origin ?? address;
}
