import { type ResultData, ToolError } from '@nexus/protocol';
import type { Field } from '../../injected/actions/fields.js';
import type { InjectedMethods } from '../../injected/methods/all.js';
import type { InjectedReply, InjectedRequest, Outcome } from '../../injected/protocol.js';
import type { Point } from '../../shared/geometry.js';
import { CdpError, type Method, type Params, type Reply } from '../browser/cdp.js';
import { DocumentGone, Unresponsive } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { OrphanedWorld } from '../browser/injected-channel.js';
import type { RefRegistry } from '../browser/ref-registry.js';
import type { Tab } from '../browser/tab.js';
import type { Call } from './call.js';
import { Commands, timeoutFor } from './commands.js';
import type { Cursors } from './cursors.js';
import { withFramesMasked } from './frame-mask.js';
import { injectedWorld, installScript, resolveNode } from './injection.js';

export interface Handle {
  frame: Frame;
  document: string;
  id: number;
}

export const frameOf = (where: Frame | Handle): Frame => ('frame' in where ? where.frame : where);

/** Undefined for a frame, which the injected script takes to mean the whole document. */
export const elementIdOf = (where: Frame | Handle): number | undefined =>
  'frame' in where ? where.id : undefined;

/** An argument that the injected script receives as the DOM node with this CDP object id. */
export class RemoteNode {
  constructor(readonly objectId: string) {}
}

type Args<M extends keyof InjectedMethods> =
  Parameters<InjectedMethods[M]> extends infer List extends unknown[]
    ? { [Index in keyof List]: List[Index] extends Element ? RemoteNode : List[Index] }
    : never;
type Answer<M extends keyof InjectedMethods> = Awaited<ReturnType<InjectedMethods[M]>>;

/** Long content, such as an outline, that is read in parts with a cursor. */
export interface Source {
  /** The page's title when the reading began. */
  title: string;
  take(page: Page, maxChars: number): Promise<{ text: string; more: boolean }>;
}

/** What a call is about to do with an element. `target` says only that it has found one. */
export type PageUse =
  | { kind: 'target'; handle: Handle; target: string }
  | { kind: 'click' | 'hover' | 'drop' | 'files'; handle: Handle }
  | { kind: 'fill' | 'type' | 'pasteBlock'; field: Handle & Field; value: unknown }
  | { kind: 'keys'; key: string; repeat: number }
  | { kind: 'text'; text: string };

/** Lets a feature, such as recording, observe what calls do in tabs. Register it with `Tabs.subscribe`. */
export interface PageListener {
  /** May throw, to keep a call out of a tab. */
  beforeUse?(tabId: number): void;
  /** May return a function, which is called when an input action has ended. */
  actionStarted?(page: Page, kind: 'input' | 'navigation'): (() => void) | undefined;
  /** Must not fail. For `keys` and `text`, it is not waited for. */
  onAnnounce?(page: Page, use: PageUse): Promise<void> | undefined;
  /** @param summary What the input is going to do. */
  beforeInput?(page: Page, summary: string): Promise<void>;
  /** @param point In the tab's viewport. */
  pointerMoved?(page: Page, point: Point, pressed: boolean): void;
  /** Called before an action's report is built. Events added to the tab here are included in it. */
  beforeReport?(page: Page): Promise<void>;
  afterCall?(page: Page, outcome: PromiseSettledResult<Omit<ResultData, 'steps'>>): Promise<void>;
}

/** State that the pages of all calls share, and a way to reattach after `Detached`. */
export interface PageContext {
  refs: RefRegistry;
  cursors: Cursors<Source>;
  listeners: readonly PageListener[];
  reattach(): Promise<Page>;
}

const PICTURES: Method[] = ['Page.captureScreenshot', 'Page.printToPDF'];

/** One call's handle on a tab. It adds the injected script's methods to the commands. */
export class Page extends Commands {
  constructor(
    tab: Tab,
    call: Call,
    readonly context: PageContext,
    yieldsToNavigation = false,
  ) {
    super(tab, call, yieldsToNavigation);
  }

  /** The same page, but its commands give up with `DocumentGone` when a navigation starts. */
  abortOnNavigation(): Page {
    return new Page(this.tab, this.call, this.context, true);
  }

  /** Tells the listeners what the call is about to do. */
  announce(use: PageUse): Promise<unknown> | undefined {
    const waits = this.context.listeners.flatMap((listener) => listener.onAnnounce?.(this, use) ?? []);
    return waits.length > 0 ? Promise.all(waits) : undefined;
  }

  /** Covers secrets, and hides the frames that are off limits, during screenshots and PDFs. */
  override async send<M extends Method>(
    method: M,
    params?: Params<M>,
    frame = this.top,
    ms?: number,
  ): Promise<Reply<M>> {
    const send = () => super.send(method, params, frame, ms);
    if (!PICTURES.includes(method)) return send();
    this.check(frame);
    return withFramesMasked(this, send, method === 'Page.printToPDF');
  }

  /** Runs a method of the injected script in a frame. With a handle, it fails if the document has changed. */
  ask<M extends keyof InjectedMethods>(
    where: Frame | Handle,
    method: M,
    ...args: Args<M>
  ): Promise<Answer<M>> {
    return this.askWithin(timeoutFor(frameOf(where)), where, method, ...args);
  }

  /** Like `ask`, with a custom timeout. */
  async askWithin<M extends keyof InjectedMethods>(
    ms: number | undefined,
    where: Frame | Handle,
    method: M,
    ...args: Args<M>
  ): Promise<Answer<M>> {
    const frame = frameOf(where);
    const document = 'document' in where ? where.document : undefined;
    if (this.tab.reconnecting) await this.reconnected();
    const world = await injectedWorld(this, frame);
    const plain: unknown[] = args.filter((arg) => !(arg instanceof RemoteNode));
    const nodes = args.flatMap((arg) => (arg instanceof RemoteNode ? arg.objectId : []));
    const request: InjectedRequest = { id: crypto.randomUUID(), method, args: plain, document };
    const run = () =>
      this.resendAfterDrop(frame, true, () =>
        this.guard(this.tab.injected.request(world, request, nodes), ms),
      );
    let reply: InjectedReply | undefined;
    try {
      reply = (await run()) ?? (await installScript(this, frame).then(run));
    } catch (error) {
      if (!(error instanceof OrphanedWorld)) throw error;
      this.tab.frames.dropWorld(world);
      // Nodes belong to the world in which they were resolved.
      if (nodes.length > 0) throw error;
      return this.askWithin(ms, where, method, ...args);
    }
    if (!reply?.json) throw new DocumentGone();
    this.call.secrets.remember(reply.secrets);
    // The frame may have moved to a forbidden address while the command was under way.
    this.check(frame);
    world.document = reply.document;
    if (document !== undefined && reply.document !== document) throw new DocumentGone();
    const location = { tabId: this.tab.id, frameId: frame.id, document: reply.document };
    const json = await this.context.refs.translate(reply.json, location, this.call.minRef);
    const outcome: Outcome<Answer<M>> = JSON.parse(json);
    if ('error' in outcome) throw new ToolError(outcome.error.code, outcome.error.message);
    return outcome.value;
  }

  /** Resolves a CDP backend node id, so that `use` can pass the node to `ask`. */
  async withNode<Value>(
    frame: Frame,
    backendNodeId: number,
    use: (node: RemoteNode) => Promise<Value>,
  ): Promise<Value> {
    const objectId = await resolveNode(this, frame, backendNodeId);
    return use(new RemoteNode(objectId)).finally(() =>
      this.post('Runtime.releaseObject', { objectId }, frame),
    );
  }

  /** The handle for an element id that the frame's injected script has just returned. */
  handle(frame: Frame, id: number): Handle {
    const document = this.tab.frames.worldOf(frame)?.document;
    if (document === undefined) throw new DocumentGone();
    return { frame, document, id };
  }

  /** Runs `ask` in each frame. Child frames that hang or go away are left out. */
  async askAll<Value>(
    frames: Frame[],
    ask: (frame: Frame) => Promise<Value>,
  ): Promise<{ frame: Frame; value: Value }[]> {
    const answers = await Promise.all(
      frames.map((frame) =>
        ask(frame).then(
          (value) => [{ frame, value }],
          (error: unknown) => {
            const skippable =
              error instanceof DocumentGone || error instanceof Unresponsive || error instanceof CdpError;
            if (frame !== this.top && (skippable || !this.allows(frame))) return [];
            throw error;
          },
        ),
      ),
    );
    return answers.flat();
  }
}

/** Our own traversal of a huge page can take longer than the timeout for a stuck script. */
const WHOLE_PAGE_MS = 40_000;

/** Requests that go out together share one probe, which would otherwise split their command. */
class Probes {
  readonly #pending = new Map<Frame | Handle, Promise<unknown>>();

  of(page: Page, where: Frame | Handle): Promise<unknown> {
    const probe = this.#pending.get(where) ?? page.ask(where, 'title');
    this.#pending.set(where, probe);
    queueMicrotask(() => this.#pending.delete(where));
    return probe;
  }
}

/** Gives a longer timeout to a method whose time grows with the page: `wholePage(page).ask(frame, 'search', query)`. */
export function wholePage(page: Page): Pick<Page, 'ask'> {
  return {
    ask: (where, method, ...args) => {
      // The document answers this quick request first, so a stuck page still fails at the normal timeout.
      const probe = page.tab.state(Probes).of(page, where);
      const answer = page.askWithin(WHOLE_PAGE_MS, where, method, ...args);
      return Promise.all([probe, answer]).then(() => answer);
    },
  };
}
