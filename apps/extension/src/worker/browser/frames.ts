import type { Protocol } from 'devtools-protocol';
import { unwrapBlob } from '../../shared/addresses.js';
import type { ChangeEmitter } from '../base/concurrency.js';
import type { Cdp, SessionId } from './cdp.js';

export interface Frame {
  readonly id: string;
  parentId: string | undefined;
  session: SessionId;
  url: string;
  /** Set while the frame shows the browser's error page for this address. */
  unreachableUrl?: string;
  /** The page's own world in its document. */
  world?: { id: number; origin: string };
  /** Counts the documents that the frame has held since we attached. */
  loads: number;
  /** Names its present document. */
  loaderId?: string;
}

/** The extension's isolated world in one document. */
export interface World {
  id: number;
  uniqueId: string;
  session: SessionId;
  /** The document's own id, once its agent has answered. */
  document?: string;
  /** Agent ids of the elements that hold child frames, by frame id. */
  owners: Map<string, number>;
  /** The protocol's id for `document`. */
  documentObject?: string;
  /** Nodes with a mouse listener that the agent has been told about. */
  listening: Set<number>;
}

/** The world that we make through the protocol where Chrome runs no content script. */
export const SPARE_WORLD = 'nexus';

/** A frame's session ends before the tab's, by at most this. */
export const DROP_NOTICE_MS = 50;
const MAX_FORMER_WORLDS = 1000;
/** A frame's process may hang, and is waited for no longer than this. */
const RELEARN_MS = 1000;

/** The frames of one tab, in all its processes, kept current from events. */
export class Frames {
  readonly #frames = new Map<string, Frame>();
  readonly #worlds = new Map<string, World>();
  /** The pages' own worlds in frames that are not known yet: an event can overtake the reply that lists its frame. */
  readonly #earlyWorlds = new Map<string, Frame['world']>();
  /** Worlds by their unique id, until Chrome announces them once more. */
  readonly #formerWorlds = new Map<string, World>();
  readonly top: Frame;
  /** The page's own world in the top document. */
  topWorld: Protocol.Runtime.ExecutionContextDescription | undefined;
  #learning = 0;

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
      // A restored page announces none of its frames.
      if (restored) void this.learn(session);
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
        if (session === sessionId) this.relearnWorldOf(frameId);
      // This is also the first sign that the debugger is being taken off the tab. Then the frames stay.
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
      const spare = context.name === SPARE_WORLD;
      if (typeof frameId !== 'string' || (!spare && context.origin !== location.origin)) return;
      const former = this.#formerWorlds.get(context.uniqueId);
      if (former) {
        this.#formerWorlds.delete(context.uniqueId);
        // The protocol's object ids end with their session.
        const anew = { session, documentObject: undefined, listening: new Set() };
        this.#worlds.set(frameId, Object.assign(former, anew));
        return;
      }
      const known = this.#worlds.get(frameId);
      // A second agent in one document would know none of the first one's refs.
      if (known && known.session === session && (spare || known.document)) return;
      this.#worlds.set(frameId, {
        id: context.id,
        uniqueId: context.uniqueId,
        session,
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

  /** False while a process has yet to tell its frames. */
  get complete(): boolean {
    return this.#learning === 0;
  }

  /**
   * Asks a process for the frames that it has, which no event announces.
   * @param listen Makes it announce those of its frames that are in further processes.
   */
  async learn(session: SessionId, listen?: () => Promise<void>): Promise<void> {
    this.#learning++;
    const tree = this.cdp.send('Page.getFrameTree', undefined, session).catch(() => undefined);
    const listening = listen?.().catch(() => {});
    const reply = await tree;
    if (reply) this.addTree(reply.frameTree, session);
    await listening;
    if (--this.#learning === 0) this.#earlyWorlds.clear();
    this.changes.notify();
  }

  /** Call for a frame whose document may have been replaced unheard. Chrome announces a world that lasts once more. */
  relearnWorldOf(frameId: string): void {
    const world = this.#worlds.get(frameId);
    if (!world) return;
    this.#worlds.delete(frameId);
    this.#formerWorlds.set(world.uniqueId, world);
    const [oldest] = this.#formerWorlds.size > MAX_FORMER_WORLDS ? this.#formerWorlds.keys() : [];
    if (oldest) this.#formerWorlds.delete(oldest);
  }

  /**
   * Catches up on what happened while the debugger was off.
   * @param listen Turns the tab's events on again.
   */
  async resume(listen: () => Promise<unknown>): Promise<void> {
    const ended = this.sessions();
    for (const frameId of this.#worlds.keys()) this.relearnWorldOf(frameId);
    this.cdp.post('Page.enable');
    const { frameTree } = await this.cdp.send('Page.getFrameTree');
    const { frame } = frameTree;
    if (frame.loaderId !== this.top.loaderId)
      this.cdp.deliver('Page.frameNavigated', { frame, type: 'Navigation' }, undefined);
    const present = new Set(idsIn(frameTree));
    for (const { id, session } of this.all()) if (session === undefined && !present.has(id)) this.#remove(id);
    this.addTree(frameTree, undefined);
    await listen();
    await this.changes.until(() => this.complete, RELEARN_MS, new AbortController().signal);
    // Each frame of another process that is still there has a new session by now.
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

  worldOf(frame: Frame): World | undefined {
    return this.#worlds.get(frame.id);
  }

  /** The address that decides whether a frame may be touched. A frame without one of its own is its parent's. */
  addressOf(frame: Frame): string {
    const parent = this.get(frame.parentId);
    const url = frame.unreachableUrl ?? frame.url;
    // A blank frame has the origin of whoever sent it there, which need not be its parent.
    if (parent && /^(about:|data:|$)/.test(url))
      return frame.world?.origin.startsWith('http') ? frame.world.origin : this.addressOf(parent);
    // A blank page has the origin of whoever opened it. The extension's own are empty, and take no script.
    const origin = parent || !/^(about:blank|$)/.test(url) ? undefined : this.topWorld?.origin;
    if (origin && /^[a-z]/.test(origin) && origin !== location.origin) return origin;
    return unwrapBlob(url) || 'about:blank';
  }

  /** The frame, and those around it. */
  chainOf(frame: Frame): Frame[] {
    const parent = this.get(frame.parentId);
    return parent ? [frame, ...this.chainOf(parent)] : [frame];
  }

  #update(
    { id, parentId, loaderId, url, urlFragment = '', unreachableUrl }: Protocol.Page.Frame,
    session: SessionId,
  ): Frame {
    const frame: Frame = this.#frames.get(id) ?? { id, parentId, session, url, loads: 0 };
    frame.world ??= this.#earlyWorlds.get(id);
    this.#earlyWorlds.delete(id);
    this.#frames.set(
      id,
      Object.assign(frame, {
        parentId: parentId ?? frame.parentId,
        session,
        url: url + urlFragment,
        unreachableUrl,
        loaderId,
      }),
    );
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
