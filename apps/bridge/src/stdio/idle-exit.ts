import type { Flags } from '../settings/read.js';
import { wholeNumber } from '../settings/values.js';

const DEFAULT_IDLE_EXIT_MS = 600_000;

const IDLE_EXIT = wholeNumber(1000, 2 ** 31 - 1);

export interface BackgroundFlags extends Flags {
  /** Given to `start` by `stdio`, not by people. */
  background?: true;
  idleExitMs?: string;
}

/** How long a background bridge stays without a client. */
export function readIdleExitMs({ idleExitMs }: BackgroundFlags): number {
  const value = IDLE_EXIT.parse(idleExitMs?.trim() || String(DEFAULT_IDLE_EXIT_MS));
  if (value !== undefined) return value;
  throw new Error(`--idle-exit-ms cannot be ${JSON.stringify(idleExitMs)}. It accepts ${IDLE_EXIT.accepts}.`);
}
