import type { InjectedMethods } from '../../injected/methods/all.js';
import type { InjectedReply, InjectedRequest } from '../../injected/protocol.js';
import { ownFile } from '../base/own-build.js';
import { AFTER_RESULT_MS, type Cdp } from './cdp.js';
import { DocumentGone } from './errors.js';
import type { World } from './frames.js';

/** The methods called around every input. None waits for another request, so one command can carry several. */
const BATCHABLE = new Set<keyof InjectedMethods>([
  'selectorsFor',
  'match',
  'field',
  'focusIfReady',
  'lostChoices',
  'holdField',
  'guardSubmit',
  'startTypingLog',
  'endTypingLog',
  'actionability',
  'takeBaseline',
  'interceptInput',
  'focus',
  'blur',
  'commitSnapshot',
]);

type Replies = Promise<InjectedReply[] | undefined>;

/** The world is left from before the extension was reloaded. It has that build's code, and no extension APIs. */
export class OrphanedWorld extends DocumentGone {}

function callInjected(requests: InjectedRequest[], isFallback: boolean, ...elements: Element[]) {
  if (!isFallback && !globalThis.chrome?.runtime?.id) return 'orphaned';
  return globalThis.nexusInjected?.(requests, ...elements);
}

/**
 * Sends requests to the injected scripts of a tab's documents, in the order in which they were made. A CDP command
 * costs more than most methods do, so batchable requests from the same task share one command.
 */
export class InjectedChannel {
  readonly #waiting = new Map<World, { requests: InjectedRequest[]; replies: Replies }>();

  constructor(private readonly cdp: Cdp) {}

  /** Resolves to undefined if the world has no injected script. `nodes` are the CDP object ids of element arguments. */
  async request(world: World, request: InjectedRequest, nodes: string[]): Promise<InjectedReply | undefined> {
    if (!BATCHABLE.has(request.method)) return (await this.#send(world, [request], nodes))?.[0];
    const { requests, replies } = this.#waiting.get(world) ?? this.#open(world);
    const index = requests.push(request) - 1;
    if (request.method !== 'commitSnapshot') this.cdp.flushWithin(0);
    return (await replies)?.[index];
  }

  #open(world: World) {
    const requests: InjectedRequest[] = [];
    const replies: Replies = new Promise((resolve) => {
      this.cdp.defer(() => {
        this.#waiting.delete(world);
        resolve(this.#send(world, requests, []));
      }, AFTER_RESULT_MS);
    });
    this.#waiting.set(world, { requests, replies });
    return { requests, replies };
  }

  async #send(
    { uniqueId, session, isFallback }: World,
    requests: InjectedRequest[],
    nodes: string[],
  ): Replies {
    const params = {
      functionDeclaration: String(callInjected),
      uniqueContextId: uniqueId,
      arguments: [{ value: requests }, { value: isFallback }, ...nodes.map((objectId) => ({ objectId }))],
      awaitPromise: true,
      returnByValue: true,
    };
    const { value } = (await this.cdp.send('Runtime.callFunctionOn', params, session)).result;
    if (value === 'orphaned') throw new OrphanedWorld();
    return value;
  }
}

export const INJECTED_FILE = 'injected.js';

const script = (): chrome.scripting.RegisteredContentScript => ({
  id: 'injected',
  js: [ownFile(INJECTED_FILE)],
  matches: ['http://*/*', 'https://*/*'],
  runAt: 'document_start',
  persistAcrossSessions: false,
});

/**
 * While any tab is attached, new top documents load the injected script at their start. A later injection would queue
 * behind the browser's work on the navigation. Chrome cannot limit this to some tabs, so it is idle until called.
 */
export class Preload {
  #wanted = false;
  /** The script may still be registered from before the worker restarted. */
  #changes = unregister();

  want(wanted: boolean): void {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#changes = this.#changes.then(wanted ? register : unregister);
  }
}

/** A failure is harmless, because the script is also injected on demand. */
const register = () => chrome.scripting.registerContentScripts([script()]).catch(() => {});

const unregister = () => chrome.scripting.unregisterContentScripts({ ids: [script().id] }).catch(() => {});
