import type { Protocol } from 'devtools-protocol';
import type { Cdp, SessionId } from './cdp.js';
import type { Frames } from './frames.js';

/** Something that makes a tab behave otherwise than it would for the person, such as a mock or an emulation. */
export interface Override {
  /** As every result of the tab names it. One short line. */
  note: string;
  /** It would end if the Network domain were turned off. */
  needsNetwork?: boolean;
  /** It may zoom the page out, as a phone does. */
  scalesPage?: boolean;
  /** Sets it up in a cross-process frame that has just appeared, before that frame runs. */
  extend?(session: SessionId): void;
  /** Sets up again what the Runtime domain took with it, as when the debugger was off for a moment. */
  restore?(session: SessionId): void;
  /** Runs before each call on the tab. */
  renew?(): void;
}

/** A tab's overrides. They last as long as its attachment: the browser undoes them when the debugger lets go. */
export class Overrides {
  readonly #active = new Set<Override>();
  /** The notes of those that ended with the tab's last attachment, until a result has said so. */
  lapsed: string[] = [];

  find<Kind extends Override>(kind: new () => Kind): Kind | undefined {
    return [...this.#active].find((override): override is Kind => override instanceof kind);
  }

  toggle(override: Override, active: boolean): void {
    if (active) this.#active.add(override);
    else this.#active.delete(override);
  }

  get scalePage(): boolean {
    return [...this.#active].some(({ scalesPage }) => scalesPage);
  }

  get needNetwork(): boolean {
    return [...this.#active].some(({ needsNetwork }) => needsNetwork);
  }

  get notes(): string[] {
    return [...this.#active].map(({ note }) => note);
  }

  extend(session: SessionId): void {
    for (const override of this.#active) override.extend?.(session);
  }

  restore(session: SessionId): void {
    for (const override of this.#active) override.restore?.(session);
  }

  renew(): void {
    for (const override of this.#active) override.renew?.();
  }

  /** What the next result has to say. */
  takeNotes(): string[] {
    return [
      ...this.lapsed.splice(0).map((note) => `ended when the tab was let go: ${note}`),
      ...this.notes.map((note) => `active: ${note}`),
    ];
  }
}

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
