import type { Protocol } from 'devtools-protocol';
import { parseUrl } from '../../shared/addresses.js';
import { Cdp, type SessionId } from './cdp.js';
import type { Frames } from './frames.js';

/** A worker answers no command while it is blocked, nor does a new service worker before it is resumed. */
const SETUP_MS = 1000;
/** No filter: Chrome also pauses the workers and worklets that one leaves out, and nothing could resume them. */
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

/** Sends its commands at once, so that they reach a new worker before it runs. */
export type WorkerSetup = (session: string) => Promise<unknown>;

/** The browser fetches a worker's script for a frame, but not as part of its document. */
export function isWorkerScript({
  type,
  loaderId,
  frameId,
}: Protocol.Network.RequestWillBeSentEvent): boolean {
  return type === 'Script' && !loaderId && !!frameId;
}

/**
 * The workers of a tab. Chrome pauses each new worker and worklet until it is told to run. We stay attached to dedicated
 * workers, whose requests are the page's. A service worker is never stopped while a debugger is on it, so we stay only
 * while there is a setup for it. Chrome does not attach a tab's debugger to shared workers.
 */
export class Workers {
  /** The kinds of worker that run for the origins of the tab's frames, and that other tabs may use too. */
  shared: ReadonlySet<'shared' | 'service'> = new Set();
  readonly #attached = new Map<string, Worker>();
  /** The target ids of the service workers that we have seen. */
  readonly #serviceIds = new Set<string>();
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
      if (session && this.has(session)) void this.#resume(session);
    });
    cdp.on('Network.requestWillBeSent', (event) => {
      if (isWorkerScript(event)) void this.survey();
    });
  }

  get sessions(): string[] {
    return [...this.#attached.keys()];
  }

  has(session: SessionId): boolean {
    return !!session && this.#attached.has(session);
  }

  /** The frame for which a session's events speak, if it is a dedicated worker's. */
  frameOf(session: SessionId): string | undefined {
    return session && this.#attached.get(session)?.frameId;
  }

  /** Runs `setup` for each dedicated and service worker: the present ones and, if it `lasts`, those to come. */
  async configure(setup: WorkerSetup, { lasts }: { lasts: boolean }): Promise<void> {
    const wasLasting = this.#setup !== undefined;
    this.#setup = lasts ? setup : undefined;
    if (!lasts && !wasLasting) return;
    const run = async () => {
      // Asking again attaches the service workers that we have let go.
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

  /** The attachment has ended, and every session with it. */
  reset(): void {
    this.#attached.clear();
  }

  /** Brings `shared` up to date. No event tells of a shared worker, or of one that another tab has started. */
  async survey(): Promise<void> {
    const origins = new Set(this.frames.all().map(({ url }) => parseUrl(url)?.origin));
    const running = (await chrome.debugger.getTargets()).filter(
      ({ type, url }) => type === 'worker' && origins.has(parseUrl(url)?.origin),
    );
    this.shared = new Set(running.map(({ id }) => (this.#serviceIds.has(id) ? 'service' : 'shared')));
  }

  async #start(session: string, target: Protocol.Target.TargetInfo, parent: SessionId): Promise<void> {
    const isService = target.type === 'service_worker';
    if (isService || target.type === 'worker')
      this.#attached.set(session, { isService, parent, frameId: target.parentFrameId });
    if (isService) {
      this.#serviceIds.add(target.targetId);
      const surveyed = this.survey();
      // Every tab of its origin hears of it, and the first to resume it does so for all. After a round trip, all have heard.
      if (!this.#setup) await surveyed.then(() => preparing.get(target.targetId));
    }
    if (target.type === 'worker' || (isService && this.#setup)) {
      if (!isService) this.cdp.post('Target.setAutoAttach', AUTO_ATTACH, session);
      const prepared = this.#prepare(session, isService);
      preparing.set(target.targetId, prepared);
      await prepared;
      preparing.delete(target.targetId);
      await this.#resume(session);
    } else {
      await this.#resume(session);
      this.#detach(session, parent);
    }
  }

  async #prepare(session: string, isService: boolean): Promise<void> {
    const setUp = () => void this.#setup?.(session).catch(() => {});
    // Without this domain, emulated network conditions do not hold in a worker.
    const enabled = this.cdp.send('Network.enable', NETWORK_BUFFERS, session);
    enabled.catch(() => {});
    setUp();
    // Chrome drops the conditions of a service worker that has no process yet. The reply shows that it has one.
    if (isService) await withWorkerTimeout(enabled.then(setUp, () => {}));
  }

  async #resume(session: string): Promise<void> {
    await this.cdp.send('Runtime.runIfWaitingForDebugger', undefined, session).catch(() => {});
  }

  #detach(sessionId: string, parent: SessionId): void {
    this.cdp.post('Target.detachFromTarget', { sessionId }, parent);
  }

  #forget(session: string): void {
    this.#attached.delete(session);
    for (const [child, { parent }] of this.#attached) if (parent === session) this.#forget(child);
  }
}

/** Waits for commands to workers, which may never answer. */
function withWorkerTimeout(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, SETUP_MS))]);
}

/** Takes the debugger off tabs. Chrome never resumes a worker that is waiting for it at that moment, so we do first. */
export class Detacher {
  readonly #underWay = new Map<number, Promise<void>>();

  /** @param tab What we know of the tab, unless its page cannot answer. */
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
  const resume = (session: SessionId) =>
    cdp.send('Runtime.runIfWaitingForDebugger', undefined, session).catch(() => {});
  const stopPausing = (session: SessionId) =>
    cdp.send('Target.setAutoAttach', { ...AUTO_ATTACH, waitForDebuggerOnStart: false }, session);
  const resuming = workers.sessions.map(resume);
  // The tab hears no more events.
  const resumeNew = ({ tabId }: chrome.debugger.Debuggee, method: string, params?: object) => {
    if (tabId === id && method === 'Target.attachedToTarget' && params && 'sessionId' in params)
      resuming.push(resume(String(params.sessionId)));
  };
  chrome.debugger.onEvent.addListener(resumeNew);
  const sessions = new Set([...frames.sessions(), ...workers.sessions]);
  await withWorkerTimeout(
    Promise.allSettled([...sessions].map(stopPausing)).then(() => Promise.all(resuming)),
  );
  chrome.debugger.onEvent.removeListener(resumeNew);
}
