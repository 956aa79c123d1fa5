import { parseUrl } from '../../../shared/addresses.js';
import { head } from '../../../shared/text.js';
import type { Gate } from '../../policy/gate.js';
import type { Secrets } from '../../secrets/secrets.js';
import type { SessionId } from '../cdp.js';
import type { Frames } from '../frames.js';

/** Keeps the latest entries within a count and a size. A flood of ordinary ones does not push out the faults. */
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

  /** Adds an entry, or notes that it has changed. */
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

  /** Starts afresh, with only the entries that `stays` picks. */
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
/** A cut may have gone through a secret, whose first half no mask would know. */
const UNSAFE_END = 200;

/** The start of a text, to be stored. */
export function truncateForLog(text: string, max: number): string {
  // A slice would hold the whole text in memory.
  return text.length <= max ? text : structuredClone(head(text, max)) + CUT;
}

/** A kept text without its secrets. Those may become known after it was stored, so this runs when it is read. */
export function maskLogged(kept: string, secrets: Pick<Secrets, 'maskData'>): string {
  if (!kept.endsWith(CUT)) return secrets.maskData(kept);
  const masked = secrets.maskData(kept.slice(0, -CUT.length));
  return head(masked, Math.max(masked.length - UNSAFE_END, 0)) + CUT;
}

/** Whose a message or a request is. The rules may change, and clients differ, so each reading judges it anew. */
export interface Provenance {
  /** The address of the tab's page. */
  page: string;
  /** The frames, and the other addresses, that it tells of. */
  others: string[];
}

/**
 * Undefined for a frame that has gone. What the browser reports without a frame could be from any in its process.
 * @param more Further addresses that it tells of.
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

/** A page's site covers its frames and what it asks for, unless they are off limits. */
export function isShown({ page, others }: Provenance, gate: Pick<Gate, 'allows' | 'forbids'>): boolean {
  return gate.allows(page) && !others.some((address) => gate.forbids(address));
}

/** Enough of an address to judge it by. */
export function originOf(address: string): string {
  return parseUrl(address)?.origin ?? address;
}
