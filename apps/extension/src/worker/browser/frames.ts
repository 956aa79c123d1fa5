import type { Protocol } from 'devtools-protocol';
import { unwrapBlob } from '../../shared/addresses.js';
import type { ChangeEmitter } from '../base/concurrency.js';
import { ownBuild } from '../base/own-build.js';
import type { Cdp, SessionId } from './cdp.js';

export interface Frame {
  readonly id: string;
  parentId: string | undefined;
  session: SessionId;
  url: string;
  /** Set while the frame shows the browser's error page for this address. */
  unreachableUrl?: string;
  /** The main world of its document. */
  world?: { id: number; origin: string };
  /** Counts the documents that the frame has held since we attached. */
  loads: number;
  /** Identifies its current document. */
  loaderId?: string;
  mimeType?: string;
}

/** The extension's isolated world in one document. */
export interface World {
  id: number;
  uniqueId: string;
  session: SessionId;
  isFallback: boolean;
  /** The id that the injected script gave the document. It is known after the script's first reply. */
  document?: string;
  /** The injected script's ids of the elements that hold child frames, by frame id. */
  owners: Map<string, number>;
  /** The CDP object id of `document`. */
  documentObject?: string;
  /** The nodes with a mouse listener that have been reported to the injected script. */
  listening: Set<number>;
}

/** The name of the isolated world that we create through CDP where Chrome runs no content script. It outlasts an update. */
export const fallbackWorldName = () => `nexus ${ownBuild()}`;

/** When the debugger is detached, a frame's session ends at most this long before the tab's. */
export const DROP_NOTICE_MS = 50;
const MAX_FORMER_WORLDS = 1000;
/** How long to wait for frame trees after reattaching, since a frame's process may hang. */
const FRAME_TREES_MS = 1000;

/** The frames of one tab, in all its processes, kept current from events. */
export class Frames {
  readonly #frames = new Map<string, Frame>();
  readonly #worlds = new Map<string, World>();
  /** The main worlds of frames that are not known yet. The event can arrive before the frame tree does. */
  readonly #earlyWorlds = new Map<string, Frame['world']>();
  /** Worlds that may still exist, by unique id. One is reused if Chrome reports it again. */
  readonly #formerWorlds = new Map<string, World>();
  readonly top: Frame;
  /** The main world of the top document. */
  topWorld: Protocol.Runtime.ExecutionContextDescription | undefined;
  #pendingTrees = 0;

  constructor(
    private readonly cdp: Cdp,
    root: Protocol.Page.Frame,
    private readonly changes: ChangeEmitter,
    isReconnecting: () => boolean,
  ) {
    this.top = this.#update(root, undefined);
    cdp.on('Page.frameAttached', ({ frameId, parentFrameId }, session) => {
      const known = this.#frames.get(frameId);
      if (known) known.session = session;
      else
        this.#frames.set(frameId, {
          id: frameId,
          parentId: parentFrameId,
          session,
          url: 'about:blank',
          loads: 0,
        });
    });
    cdp.on('Page.frameNavigated', ({ frame, type }, session) => {
      const restored = type === 'BackForwardCacheRestore';
      for (const child of this.childrenOf(frame.id))
        if (!restored || child.session === session) this.#remove(child.id);
      this.#update(frame, session).loads++;
      // A page restored from the back-forward cache sends no events for its frames.
      if (restored) void this.fetchTree(session);
    });
    cdp.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      const frame = this.#frames.get(frameId);
      if (frame) frame.url = url;
    });
    cdp.on('Page.frameDetached', ({ frameId, reason }) => {
      if (reason === 'remove') this.#remove(frameId);
    });
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => {
      for (const [frameId, { session }] of this.#worlds)
        if (session === sessionId) this.invalidateWorld(frameId);
      // This event is also the first sign that the whole tab is being detached. In that case, keep the frames.
      setTimeout(() => {
        if (!isReconnecting()) this.#removeFramesOf([sessionId]);
      }, DROP_NOTICE_MS);
    });
    cdp.on('Runtime.executionContextCreated', ({ context }, session) => {
      const frameId: unknown = context.auxData?.frameId;
      if (context.auxData?.isDefault) {
        const frame = this.get(String(frameId));
        const world = { id: context.id, origin: context.origin };
        if (frame) frame.world = world;
        else this.#earlyWorlds.set(String(frameId), world);
        if (frameId === this.top.id) this.topWorld = context;
        return;
      }
      const isFallback = context.name === fallbackWorldName();
      if (typeof frameId !== 'string' || (!isFallback && context.origin !== location.origin)) return;
      const former = this.#formerWorlds.get(context.uniqueId);
      if (former) {
        this.#formerWorlds.delete(context.uniqueId);
        // CDP object ids are valid only within their session.
        const reset = { session, documentObject: undefined, listening: new Set() };
        this.#worlds.set(frameId, Object.assign(former, reset));
        return;
      }
      const known = this.#worlds.get(frameId);
      // Keep the known world. A second injected script in the document would not know the first one's refs.
      if (known && known.session === session && (isFallback || known.document)) return;
      // A document also keeps the world that it had before the extension was reloaded, which has a lower id.
      if (known && known.session === session && !known.isFallback && known.id > context.id) return;
      this.#worlds.set(frameId, {
        id: context.id,
        uniqueId: context.uniqueId,
        session,
        isFallback,
        owners: new Map(),
        listening: new Set(),
      });
    });
    cdp.on('Runtime.executionContextDestroyed', ({ executionContextUniqueId }) =>
      this.#dropWorlds((world) => world.uniqueId === executionContextUniqueId),
    );
    cdp.on('Runtime.executionContextsCleared', (_, session) => {
      if (session === undefined) this.topWorld = undefined;
      this.#dropWorlds((world) => world.session === session);
    });
  }

  /** False while a process has not yet returned its frame tree. */
  get complete(): boolean {
    return this.#pendingTrees === 0;
  }

  /**
   * Fetches the frames that already exist in a process, because no event reports them.
   * @param listen Enables the session's events, which report its child frames in other processes.
   */
  async fetchTree(session: SessionId, listen?: () => Promise<void>): Promise<void> {
    this.#pendingTrees++;
    const tree = this.cdp.send('Page.getFrameTree', undefined, session).catch(() => undefined);
    const listening = listen?.().catch(() => {});
    const reply = await tree;
    if (reply) this.addTree(reply.frameTree, session);
    await listening;
    if (--this.#pendingTrees === 0) this.#earlyWorlds.clear();
    this.changes.notify();
  }

  /** Call if the frame's document may have been replaced without an event. Chrome reports a surviving world again. */
  invalidateWorld(frameId: string): void {
    const world = this.#worlds.get(frameId);
    if (!world) return;
    this.#worlds.delete(frameId);
    this.#formerWorlds.set(world.uniqueId, world);
    const [oldest] = this.#formerWorlds.size > MAX_FORMER_WORLDS ? this.#formerWorlds.keys() : [];
    if (oldest) this.#formerWorlds.delete(oldest);
  }

  dropWorld(orphaned: World): void {
    this.#dropWorlds((world) => world === orphaned);
  }

  /** Catches up on what happened while the debugger was detached. `listen` enables the tab's events again. */
  async resume(listen: () => Promise<unknown>): Promise<void> {
    const ended = this.sessions();
    for (const frameId of this.#worlds.keys()) this.invalidateWorld(frameId);
    this.cdp.post('Page.enable');
    const { frameTree } = await this.cdp.send('Page.getFrameTree');
    const { frame } = frameTree;
    if (frame.loaderId !== this.top.loaderId)
      this.cdp.deliver('Page.frameNavigated', { frame, type: 'Navigation' }, undefined);
    const present = new Set(idsIn(frameTree));
    for (const { id, session } of this.all()) if (session === undefined && !present.has(id)) this.#remove(id);
    this.addTree(frameTree, undefined);
    await listen();
    await this.changes.until(() => this.complete, FRAME_TREES_MS, new AbortController().signal);
    // Every cross-process frame that still exists has a new session by now.
    this.#removeFramesOf(ended);
  }

  sessions(): SessionId[] {
    return [...new Set(this.all().map(({ session }) => session))];
  }

  addTree({ frame, childFrames = [] }: Protocol.Page.FrameTree, session: SessionId): void {
    this.#update(frame, session);
    for (const child of childFrames) this.addTree(child, session);
  }

  all(): Frame[] {
    return [...this.#frames.values()];
  }

  get(id: string | undefined): Frame | undefined {
    return id === undefined ? undefined : this.#frames.get(id);
  }

  childrenOf(id: string): Frame[] {
    return this.all().filter((frame) => frame.parentId === id);
  }

  /** The frame whose main world is this execution context. */
  withMainWorld(contextId: number | undefined, session: SessionId): Frame | undefined {
    return this.all().find((frame) => frame.session === session && frame.world?.id === contextId);
  }

  worldOf(frame: Frame): World | undefined {
    return this.#worlds.get(frame.id);
  }

  /** The address by which the gate judges a frame. A frame without a URL of its own uses its parent's. */
  addressOf(frame: Frame): string {
    const parent = this.get(frame.parentId);
    const url = frame.unreachableUrl ?? frame.url;
    // A blank frame has the origin of the document that navigated it, which need not be its parent.
    if (parent && /^(about:|data:|$)/.test(url))
      return frame.world?.origin.startsWith('http') ? frame.world.origin : this.addressOf(parent);
    // A blank page has its opener's origin. Those that this extension opens are empty and allow no script.
    const origin = parent || !/^(about:blank|$)/.test(url) ? undefined : this.topWorld?.origin;
    if (origin && /^[a-z]/.test(origin) && origin !== location.origin) return origin;
    return unwrapBlob(url) || 'about:blank';
  }

  /** The frame and its ancestors, innermost first. */
  chainOf(frame: Frame): Frame[] {
    const parent = this.get(frame.parentId);
    return parent ? [frame, ...this.chainOf(parent)] : [frame];
  }

  #update(
    { id, parentId, loaderId, url, urlFragment = '', unreachableUrl, mimeType }: Protocol.Page.Frame,
    session: SessionId,
  ): Frame {
    const frame: Frame = this.#frames.get(id) ?? { id, parentId, session, url, loads: 0 };
    frame.world ??= this.#earlyWorlds.get(id);
    this.#earlyWorlds.delete(id);
    Object.assign(frame, { session, url: url + urlFragment, unreachableUrl, loaderId, mimeType });
    frame.parentId = parentId ?? frame.parentId;
    this.#frames.set(id, frame);
    return frame;
  }

  #removeFramesOf(sessions: SessionId[]): void {
    for (const { id, session } of this.all()) if (session && sessions.includes(session)) this.#remove(id);
  }

  #remove(id: string): void {
    for (const child of this.childrenOf(id)) this.#remove(child.id);
    this.#frames.delete(id);
    this.#worlds.delete(id);
  }

  #dropWorlds(test: (world: World) => boolean): void {
    for (const [frameId, world] of this.#worlds) if (test(world)) this.#worlds.delete(frameId);
  }
}

function idsIn({ frame, childFrames = [] }: Protocol.Page.FrameTree): string[] {
  return [frame.id, ...childFrames.flatMap(idsIn)];
}
