import { parseUrl } from '../policy/addresses.js';
import type { Gate } from '../policy/gate.js';
import type { SessionId } from '../tabs/cdp.js';
import type { Frames } from '../tabs/frames.js';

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
  const around = candidates.flatMap((frame) => frames.lineOf(frame).slice(0, -1));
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
