import type { Protocol } from 'devtools-protocol';
import type { Cdp, SessionId } from './cdp.js';
import type { Frames } from './frames.js';

export type PausedRequest = Protocol.Fetch.RequestPausedEvent;

interface Claim {
  patterns: Protocol.Fetch.RequestPattern[];
  /** True if it has answered the request. It also sees those that were paused for another claim. */
  answer?(paused: PausedRequest, session: SessionId): boolean;
}

/** Shares a tab's Fetch domain, in which each `Fetch.enable` replaces the patterns of the one before. */
export class Interception {
  readonly #claims = new Map<string, Claim>();

  constructor(
    private readonly cdp: Cdp,
    private readonly frames: Frames,
  ) {}

  has(key: string): boolean {
    return this.#claims.has(key);
  }

  /** Resolves once the tab's own process has it. A frame's process may hang, and is not waited for. */
  async set(key: string, claim: Claim | undefined): Promise<void> {
    if (claim) this.#claims.set(key, claim);
    else this.#claims.delete(key);
    for (const session of this.frames.sessions()) if (session !== undefined) void this.#update(session);
    await this.#update(undefined);
  }

  /** For a cross-process frame that has just appeared. */
  extend(session: SessionId): void {
    if (this.#claims.size > 0) void this.#update(session);
  }

  answer(paused: PausedRequest, session: SessionId): boolean {
    return [...this.#claims.values()].some((claim) => claim.answer?.(paused, session));
  }

  /** A failure only means that the frame or tab has gone. */
  async #update(session: SessionId): Promise<void> {
    const patterns = [...this.#claims.values()].flatMap((claim) => claim.patterns);
    await (patterns.length > 0
      ? this.cdp.send('Fetch.enable', { patterns }, session)
      : this.cdp.send('Fetch.disable', undefined, session)
    ).catch(() => {});
  }
}
