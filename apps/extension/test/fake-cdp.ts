import { ToolError } from '@nexus/protocol';
import { onTestFinished, vi } from 'vitest';
import type { Effect } from '../src/injected/effects/effects.js';
import type { InjectedRequest } from '../src/injected/protocol.js';
import { Cdp } from '../src/worker/browser/cdp.js';
import { RefRegistry } from '../src/worker/browser/ref-registry.js';
import { Tab } from '../src/worker/browser/tab.js';
import { Cursors } from '../src/worker/page/cursors.js';
import { Page } from '../src/worker/page/page.js';
import { Gate } from '../src/worker/policy/gate.js';

export const TAB_ID = 1539782553;
export const TOP = 'top-frame';
const ADDRESS = 'https://shop.test/';
const EXTENSION_ORIGIN = 'chrome-extension://fake';

/** The answer to a command that Chrome holds back. */
export const never = () => new Promise<never>(() => {});

export const NO_EFFECT: Effect = {
  changes: [],
  incomplete: false,
  mutated: false,
  restyled: false,
  scrolled: false,
  size: 10,
  busy: false,
};

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Stands in for Chrome behind a real `Cdp`, `Tab` and `Page`, on a fake clock. A test sets how commands and the injected
 * script answer, and emits events. Any other command succeeds at once.
 */
export class FakeCdpSession {
  /** Every command so far, but for the calls of the injected script. */
  readonly sent: { method: string; params: Record<string, unknown> }[] = [];
  readonly commands: Record<string, (params: never) => unknown> = {};
  readonly injected: Record<string, (...args: never[]) => unknown> = {
    takeBaseline: () => NO_EFFECT,
    interceptInput: () => false,
    inputDelivery: () => 'landed',
    settledChanges: () => sleep(16).then(() => NO_EFFECT),
    nextChange: sleep,
    commitSnapshot: () => null,
  };
  readonly tab: Tab;
  readonly page: Page;
  readonly #call = new AbortController();

  /** @param timeoutMs The time that the call has. */
  constructor(timeoutMs = 60_000) {
    vi.useFakeTimers();
    vi.stubGlobal('location', { origin: EXTENSION_ORIGIN });
    vi.stubGlobal('chrome', { debugger: { sendCommand: this.#answer } });
    onTestFinished(() => {
      vi.useRealTimers();
      vi.unstubAllGlobals();
    });
    const frame = { id: TOP, url: ADDRESS, loaderId: 'first' };
    this.tab = new Tab(new Cdp(TAB_ID), { frame }, false, () => false);
    this.#announceWorld();
    const call = {
      signal: this.#call.signal,
      deadline: Date.now() + timeoutMs,
      gate: gateThatAsksNothing(),
      secrets: { remember: () => {} },
      meta: {},
    };
    const context = { refs: new RefRegistry(), cursors: new Cursors(), listeners: [], reattach: never };
    this.page = new Page(this.tab, call, context);
  }

  emit(event: string, params: object = {}, session?: string): void {
    this.tab.cdp.deliver(event, params, session);
    this.tab.changes.notify();
  }

  cancelCall(): void {
    this.#call.abort(new ToolError('CANCELLED', 'The call was cancelled.'));
  }

  /** The page calls `fetch`. The returned function answers it. */
  startRequest(url: string, method = 'POST'): (status?: number) => void {
    const request = { requestId: crypto.randomUUID(), frameId: TOP, type: 'Fetch' };
    this.emit('Network.requestWillBeSent', {
      ...request,
      initiator: { type: 'script' },
      documentURL: ADDRESS,
      request: { url, method, headers: {} },
    });
    return (status = 200) => {
      this.emit('Network.responseReceived', { ...request, response: { url, status, headers: {} } });
      this.emit('Network.loadingFinished', request);
    };
  }

  /** The tab starts to load another document. The returned function commits it. */
  startNavigation(url: string): () => void {
    const loaderId = crypto.randomUUID();
    this.emit('Page.frameStartedNavigating', {
      frameId: TOP,
      url,
      loaderId,
      navigationType: 'differentDocument',
    });
    return () => {
      this.emit('Runtime.executionContextsCleared');
      this.emit('Page.frameNavigated', { frame: { id: TOP, url, loaderId }, type: 'Navigation' });
      this.#announceWorld();
      this.emit('Page.loadEventFired');
    };
  }

  /** Runs the clock until `work` settles. Gives its value or its error, and the time that it took. */
  async finish<Value>(work: Promise<Value>): Promise<{ value?: Value; error?: ToolError; ms: number }> {
    const began = Date.now();
    let outcome: { value?: Value; error?: ToolError; ms: number } | undefined;
    work.then(
      (value) => (outcome = { value, ms: Date.now() - began }),
      (error) => (outcome = { error, ms: Date.now() - began }),
    );
    await vi.advanceTimersByTimeAsync(0);
    while (!outcome) {
      if (vi.getTimerCount() === 0) throw new Error('The work waits for something that will never happen.');
      await vi.advanceTimersToNextTimerAsync();
      await vi.advanceTimersByTimeAsync(0);
    }
    return outcome;
  }

  #announceWorld(): void {
    const context = {
      id: 1,
      uniqueId: crypto.randomUUID(),
      origin: EXTENSION_ORIGIN,
      auxData: { frameId: TOP },
    };
    this.emit('Runtime.executionContextCreated', { context });
  }

  readonly #answer = async (_target: unknown, method: string, params: Record<string, unknown>) => {
    if (method !== 'Runtime.callFunctionOn') {
      this.sent.push({ method, params });
      return (await this.commands[method]?.(params)) ?? {};
    }
    const requests: InjectedRequest[] = params.arguments[0].value;
    const replies = [];
    for (const { method, args } of requests) {
      const json = JSON.stringify({ value: await this.injected[method](...args) });
      replies.push({ document: this.tab.frames.top.loaderId, json, secrets: [] });
    }
    return { result: { value: replies } };
  };
}

function gateThatAsksNothing(): Gate {
  const rules = {
    bridge: new URL('ws://127.0.0.1:9224'),
    limits: { allowSites: [], blockSites: [], readOnly: false },
    mode: 'auto',
    sites: [],
    visits: [],
  };
  return new Gate({ rulesUnder: () => rules }, {}, { client: { id: 'test' }, meta: {}, onSite: () => {} });
}
