import { head } from '../page/text.js';
import type { Secrets } from '../secrets/secrets.js';

const CUT = '… (cut)';
/** A cut may have gone through a secret, whose first half no mask would know. */
const UNSAFE_END = 200;

/** The start of a text, to be stored. */
export function keep(text: string, max: number): string {
  // A slice would hold the whole text in memory.
  return text.length <= max ? text : structuredClone(head(text, max)) + CUT;
}

/** A kept text without its secrets. Those may become known after it was stored, so this runs when it is read. */
export function reveal(kept: string, secrets: Pick<Secrets, 'maskData'>): string {
  if (!kept.endsWith(CUT)) return secrets.maskData(kept);
  const masked = secrets.maskData(kept.slice(0, -CUT.length));
  return head(masked, Math.max(masked.length - UNSAFE_END, 0)) + CUT;
}
