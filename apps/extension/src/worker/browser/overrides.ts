import type { Protocol } from 'devtools-protocol';
import type { Cdp, SessionId } from './cdp.js';
import type { Frames } from './frames.js';

/** Something that changes how a tab normally behaves, such as a mock or an emulation. */
export interface Override {
  /** One short line that describes it in every result for the tab. */
  note: string;
  /** It stops working if the Network domain is disabled. */
  needsNetwork?: boolean;
  /** It may zoom the page out, as a phone does. */
  scalesPage?: boolean;
  /** Applies it to a new cross-process frame, before that frame runs. */
  extend?(session: SessionId): void;
  /** Applies again what was lost while the Runtime domain was disabled or the debugger was detached. */
  restore?(session: SessionId): void;
  /** Runs before each call on the tab. */
  beforeCall?(): void;
}

/** A tab's overrides. The browser undoes them when the debugger detaches. */
export class Overrides {
  readonly #active = new Set<Override>();
  /** The notes of overrides that ended when the tab was last detached. They are reported once. */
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

  beforeCall(): void {
    for (const override of this.#active) override.beforeCall?.();
  }

  /** The notes for the next result. */
  takeNotes(): string[] {
    return [
      ...this.lapsed.splice(0).map((note) => `ended when the tab was let go: ${note}`),
      ...this.notes.map((note) => `active: ${note}`),
    ];
  }
}

export type PausedRequest = Protocol.Fetch.RequestPausedEvent;

export interface Route {
  patterns: Protocol.Fetch.RequestPattern[];
  /** Returns true if it has handled the request. It is also called for other routes' requests at the same stage. */
  answer?(paused: PausedRequest, session: SessionId): boolean;
}

/** Lets several features share the Fetch domain, where each `Fetch.enable` replaces the previous patterns. */
export class Interception {
  readonly #routes = new Map<string, Route>();

  constructor(
    private readonly cdp: Cdp,
    private readonly frames: Frames,
  ) {}

  has(key: string): boolean {
    return this.#routes.has(key);
  }

  /** Resolves once the tab's own process has the patterns. Other processes may hang, so they are not awaited. */
  async set(key: string, route: Route | undefined): Promise<void> {
    if (route) this.#routes.set(key, route);
    else this.#routes.delete(key);
    for (const session of this.frames.sessions()) if (session !== undefined) void this.#update(session);
    await this.#update(undefined);
  }

  /** Applies the patterns to a new cross-process frame. */
  extend(session: SessionId): void {
    if (this.#routes.size > 0) void this.#update(session);
  }

  answer(paused: PausedRequest, session: SessionId): boolean {
    const isResponse = paused.responseStatusCode !== undefined || paused.responseErrorReason !== undefined;
    return [...this.#routes.values()].some(
      ({ patterns, answer }) =>
        patterns.some(({ requestStage }) => (requestStage === 'Response') === isResponse) &&
        answer?.(paused, session),
    );
  }

  /** A failure only means that the frame or tab has gone. */
  async #update(session: SessionId): Promise<void> {
    const patterns = [...this.#routes.values()].flatMap((route) => route.patterns);
    await (patterns.length > 0
      ? this.cdp.send('Fetch.enable', { patterns }, session)
      : this.cdp.send('Fetch.disable', undefined, session)
    ).catch(() => {});
  }
}
