import type { Protocol } from 'devtools-protocol';
import { parseUrl } from '../../shared/addresses.js';
import { Cdp, type SessionId } from './cdp.js';
import type { Frames } from './frames.js';

/** The timeout for worker commands. A blocked worker never answers, nor does a paused new service worker. */
const SETUP_MS = 1000;
/** Do not add a `filter`. Chrome also pauses filtered-out workers and worklets, and nothing could resume them. */
export const AUTO_ATTACH = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };
/**
 * By default the page's process keeps 200 MB of bodies for us, and each upload is copied whole into its event.
 * These sizes leave room for every body that can be shown.
 */
export const NETWORK_BUFFERS = {
  maxTotalBufferSize: 50_000_000,
  maxResourceBufferSize: 10_000_000,
  maxPostDataSize: 65_536,
};

/** The workers that any tab is setting up, by target id. */
const preparing = new Map<string, Promise<void>>();

interface Worker {
  isService: boolean;
  parent: SessionId;
  /** The frame that started a dedicated worker. Older browsers do not say. */
  frameId: string | undefined;
}

/** It must send its commands synchronously, so that they reach a new worker before it runs. */
export type WorkerSetup = (session: string) => Promise<unknown>;

/** The request for a worker's script has a frame, but no loader, since it is not part of the frame's document. */
export function isWorkerScript(event: Protocol.Network.RequestWillBeSentEvent): boolean {
  return event.type === 'Script' && !event.loaderId && !!event.frameId;
}

/**
 * The workers of a tab. Chrome pauses each new worker and worklet until we resume it. We stay attached to dedicated
 * workers, whose requests count as the page's. Chrome never stops a service worker with a debugger attached, so we stay
 * attached to one only while a setup applies to it. Chrome does not attach a tab's debugger to shared workers.
 */
export class Workers {
  /** The kinds of worker that run for the origins of the tab's frames, and that other tabs may use too. */
  shared: ReadonlySet<'shared' | 'service'> = new Set();
  /** Called when such a worker runs, or may be about to. */
  onSignOfShared = () => {};
  readonly #attached = new Map<string, Worker>();
  /** The origin of each service worker, by its target id. */
  readonly #services = new Map<string, string | undefined>();
  #setup: WorkerSetup | undefined;

  constructor(
    private readonly cdp: Cdp,
    private readonly frames: Frames,
  ) {
    cdp.on('Target.attachedToTarget', ({ sessionId, targetInfo }, parent) => {
      if (targetInfo.type !== 'iframe') void this.#start(sessionId, targetInfo, parent);
    });
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => this.#forget(sessionId));
    // A service worker that was stopped starts again in the same session, paused.
    cdp.on('Inspector.targetReloadedAfterCrash', (_, session) => {
      if (session && this.has(session)) void resume(this.cdp, session);
    });
    cdp.on('Network.requestWillBeSent', (event) => {
      if (!isWorkerScript(event)) return;
      this.onSignOfShared();
      void this.refreshShared();
    });
  }

  get sessions(): string[] {
    return [...this.#attached.keys()];
  }

  has(session: SessionId): boolean {
    return !!session && this.#attached.has(session);
  }

  isService(session: SessionId): boolean {
    return !!session && !!this.#attached.get(session)?.isService;
  }

  /** Whether the tab has met a service worker of this address's origin. */
  serves(address: string): boolean {
    return [...this.#services.values()].includes(parseUrl(address)?.origin);
  }

  /** The frame that owns the session, if the session is a dedicated worker's. */
  frameOf(session: SessionId): string | undefined {
    return session && this.#attached.get(session)?.frameId;
  }

  /** Runs `setup` for each current dedicated and service worker. With `lasts`, it also runs for future ones. */
  async configure(setup: WorkerSetup, { persistent: lasts }: { persistent: boolean }): Promise<void> {
    const wasLasting = this.#setup !== undefined;
    this.#setup = lasts ? setup : undefined;
    if (!lasts && !wasLasting) return;
    const run = async () => {
      // Repeating `setAutoAttach` reattaches the service workers that we detached from.
      const sessions = lasts && !wasLasting ? this.frames.sessions() : [];
      await Promise.allSettled(
        sessions.map((each) => this.cdp.send('Target.setAutoAttach', AUTO_ATTACH, each)),
      );
      await Promise.allSettled(this.sessions.map(this.#setup ?? setup));
    };
    await withWorkerTimeout(run());
    for (const [session, { isService, parent }] of this.#attached)
      if (isService && !this.#setup) this.#detach(session, parent);
  }

  /** Call after a detach, which ends every session. */
  reset(): void {
    this.#attached.clear();
  }

  /** Updates `shared`. No event reports a shared worker, or a worker that another tab has started. */
  async refreshShared(): Promise<void> {
    const origins = new Set(this.frames.all().map(({ url }) => parseUrl(url)?.origin));
    const running = (await chrome.debugger.getTargets()).filter(
      ({ type, url }) => type === 'worker' && origins.has(parseUrl(url)?.origin),
    );
    this.shared = new Set(running.map(({ id }) => (this.#services.has(id) ? 'service' : 'shared')));
    if (running.length > 0) this.onSignOfShared();
  }

  async #start(session: string, target: Protocol.Target.TargetInfo, parent: SessionId): Promise<void> {
    const isService = target.type === 'service_worker';
    if (isService || target.type === 'worker')
      this.#attached.set(session, { isService, parent, frameId: target.parentFrameId });
    if (isService) {
      this.#services.set(target.targetId, parseUrl(target.url)?.origin);
      this.onSignOfShared();
      const surveyed = this.refreshShared();
      // Every tab of the origin gets this event, and the first to resume the worker resumes it for all.
      // After one round trip they all have the event, so wait for any tab that is setting the worker up.
      if (!this.#setup) await surveyed.then(() => preparing.get(target.targetId));
    }
    if (target.type === 'worker' || (isService && this.#setup)) {
      if (!isService) this.cdp.post('Target.setAutoAttach', AUTO_ATTACH, session);
      const prepared = this.#prepare(session, isService);
      preparing.set(target.targetId, prepared);
      await prepared;
      preparing.delete(target.targetId);
      await resume(this.cdp, session);
    } else {
      await resume(this.cdp, session);
      this.#detach(session, parent);
    }
  }

  async #prepare(session: string, isService: boolean): Promise<void> {
    const setUp = () => void this.#setup?.(session).catch(() => {});
    // Without this domain, emulated network conditions do not hold in a worker.
    const enabled = this.cdp.send('Network.enable', NETWORK_BUFFERS, session);
    enabled.catch(() => {});
    setUp();
    // Chrome ignores network conditions for a service worker without a process. The reply shows that it has one now.
    if (isService) await withWorkerTimeout(enabled.then(setUp, () => {}));
  }

  #detach(sessionId: string, parent: SessionId): void {
    this.cdp.post('Target.detachFromTarget', { sessionId }, parent);
  }

  #forget(session: string): void {
    this.#attached.delete(session);
    for (const [child, { parent }] of this.#attached) if (parent === session) this.#forget(child);
  }
}

async function resume(cdp: Cdp, session: string): Promise<void> {
  await cdp.send('Runtime.runIfWaitingForDebugger', undefined, session).catch(() => {});
}

function withWorkerTimeout(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, SETUP_MS))]);
}

/** Detaches from tabs. Chrome never resumes a worker that is paused at that moment, so this resumes them first. */
export class Detacher {
  readonly #underWay = new Map<number, Promise<void>>();

  /** @param tab Omit it if the page cannot answer commands. */
  detach(tabId: number, tab?: { frames: Frames; workers: Workers }): Promise<void> {
    const run = async () => {
      if (tab) await resumeWorkers(tabId, tab.frames, tab.workers);
      await chrome.debugger.detach({ tabId }).catch(() => {});
    };
    const done = this.#underWay.get(tabId) ?? run().finally(() => this.#underWay.delete(tabId));
    this.#underWay.set(tabId, done);
    return done;
  }
}

async function resumeWorkers(id: number, frames: Frames, workers: Workers): Promise<void> {
  const cdp = new Cdp(id);
  const stopPausing = (session: SessionId) =>
    cdp.send('Target.setAutoAttach', { ...AUTO_ATTACH, waitForDebuggerOnStart: false }, session);
  const resuming = workers.sessions.map((session) => resume(cdp, session));
  // Events are no longer routed to the `Tab`, so listen directly.
  const resumeNew = ({ tabId }: chrome.debugger.Debuggee, method: string, params?: object) => {
    if (tabId === id && method === 'Target.attachedToTarget' && params && 'sessionId' in params)
      resuming.push(resume(cdp, String(params.sessionId)));
  };
  chrome.debugger.onEvent.addListener(resumeNew);
  const sessions = new Set([...frames.sessions(), ...workers.sessions]);
  await withWorkerTimeout(
    Promise.allSettled([...sessions].map(stopPausing)).then(() => Promise.all(resuming)),
  );
  chrome.debugger.onEvent.removeListener(resumeNew);
}
