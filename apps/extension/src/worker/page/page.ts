import { type ResultData, ToolError } from '@nexus/protocol';
import type { InjectedMethods } from '../../injected/methods/all.js';
import type { InjectedRequest, Outcome } from '../../injected/protocol.js';
import type { Point } from '../../shared/geometry.js';
import { CdpError, type Method, type Params, type Reply } from '../browser/cdp.js';
import { DocumentGone, Unresponsive } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import type { RefRegistry } from '../browser/ref-registry.js';
import type { Tab } from '../browser/tab.js';
import type { Call } from './call.js';
import { Commands, timeoutFor } from './commands.js';
import type { Cursors } from './cursors.js';
import { withFramesMasked } from './frame-mask.js';
import { injectedWorld, installScript, resolveNode } from './injection.js';

/** An element of one document. */
export interface Handle {
  frame: Frame;
  document: string;
  id: number;
}

export const frameOf = (where: Frame | Handle): Frame => ('frame' in where ? where.frame : where);

/** Undefined for a frame, which the injected script takes to mean the whole document. */
export const elementIdOf = (where: Frame | Handle): number | undefined =>
  'frame' in where ? where.id : undefined;

/** An argument that arrives in the page as the node with this protocol id. */
export class RemoteNode {
  constructor(readonly objectId: string) {}
}

type Args<M extends keyof InjectedMethods> =
  Parameters<InjectedMethods[M]> extends infer List extends unknown[]
    ? { [Index in keyof List]: List[Index] extends Element ? RemoteNode : List[Index] }
    : never;
type Answer<M extends keyof InjectedMethods> = Awaited<ReturnType<InjectedMethods[M]>>;

/** Something long that is read in parts. */
export interface Source {
  /** The page's title when the reading began. */
  title: string;
  take(page: Page, maxChars: number): Promise<{ text: string; more: boolean }>;
}

/** How a feature, such as recording, follows what calls do in tabs. `Tabs.subscribe` takes one. */
export interface PageListener {
  /** An action begins. A function that it returns is called when an input action has ended. */
  actionStarted?(page: Page, kind: 'input' | 'navigation'): (() => void) | undefined;
  /** @param summary What the input is going to do. */
  beforeInput?(page: Page, summary: string): Promise<void>;
  /** @param point In the tab's viewport. */
  pointerMoved?(page: Page, point: Point, pressed: boolean): void;
  /** An action is about to be reported, and events that are added to the tab now are part of that. */
  beforeReport?(page: Page): Promise<void>;
  /** A call has done its work in the tab. */
  afterCall?(page: Page, outcome: PromiseSettledResult<ResultData>): Promise<void>;
}

/** What a page shares with those of other calls, and the way to attach to its tab anew after `Detached`. */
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

  /** No picture shows a frame that is off limits. */
  override async send<M extends Method>(
    method: M,
    params?: Params<M>,
    frame = this.top,
    ms?: number,
  ): Promise<Reply<M>> {
    const send = () => super.send(method, params, frame, ms);
    if (!PICTURES.includes(method)) return send();
    this.check(frame);
    return withFramesMasked(this, send);
  }

  /** Runs a method of the injected script in a frame. With a handle, only in that element's document. */
  ask<M extends keyof InjectedMethods>(
    where: Frame | Handle,
    method: M,
    ...args: Args<M>
  ): Promise<Answer<M>> {
    return this.askWithin(timeoutFor(frameOf(where)), where, method, ...args);
  }

  /** Like `ask`, and calls the frame unresponsive only after `ms`. */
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
    const reply = (await run()) ?? (await installScript(this, frame).then(run));
    if (!reply?.json) throw new DocumentGone();
    this.call.secrets.remember(reply.secrets);
    // The frame may have moved to a forbidden address while the command was under way.
    this.check(frame);
    world.document = reply.document;
    if (document !== undefined && reply.document !== document) throw new DocumentGone();
    const json = await this.context.refs.translate(reply.json, {
      tabId: this.tab.id,
      frameId: frame.id,
      document: reply.document,
    });
    const outcome: Outcome<Answer<M>> = JSON.parse(json);
    if ('error' in outcome) throw new ToolError(outcome.error.code, outcome.error.message);
    return outcome.value;
  }

  /** Runs `use` with a node that the protocol has named, as an argument for `ask`. */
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

  /** The handle for an id that the frame's injected script has just given. */
  handle(frame: Frame, id: number): Handle {
    const document = this.tab.frames.worldOf(frame)?.document;
    if (document === undefined) throw new DocumentGone();
    return { frame, document, id };
  }

  /** Asks each frame. One that hangs or goes away is left out, except the top one. */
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

/** Going through a huge page takes longer than a stuck script is waited for, and that time is ours. */
const WHOLE_PAGE_MS = 40_000;

/** The way to ask for a method whose time grows with the page: `wholePage(page).ask(frame, 'search', query)`. */
export function wholePage(page: Page): Pick<Page, 'ask'> {
  return {
    ask: (where, method, ...args) => {
      // A stuck page is found out by the short question, which the document answers first.
      const probe = page.ask(where, 'title');
      const answer = page.askWithin(WHOLE_PAGE_MS, where, method, ...args);
      return Promise.all([probe, answer]).then(() => answer);
    },
  };
}
