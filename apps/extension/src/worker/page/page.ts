import { ToolError } from '@nexus/protocol';
import type { InjectedMethods } from '../../injected/methods/all.js';
import type { InjectedRequest, Outcome } from '../../injected/protocol.js';
import { CdpError, type Method, type Params, type Reply } from '../browser/cdp.js';
import {
  DialogOpen,
  DocumentGone,
  Dropped,
  debuggerRefused,
  isDrop,
  Unresponsive,
} from '../browser/errors.js';
import { DROP_NOTICE_MS, type Frame } from '../browser/frames.js';
import { loadFailure } from '../browser/navigation.js';
import type { RefRegistry } from '../browser/ref-registry.js';
import type { Tab } from '../browser/tab.js';
import { Access } from './access.js';
import { type Call, within } from './call.js';
import { withFramesMasked } from './frame-mask.js';
import { injectedWorld, installScript } from './injection.js';

/** An element of one document. */
export interface Handle {
  frame: Frame;
  document: string;
  id: number;
}

/** An argument that arrives in the page as the node with this protocol id. */
export class RemoteNode {
  constructor(readonly objectId: string) {}
}

type Args<M extends keyof InjectedMethods> =
  Parameters<InjectedMethods[M]> extends infer List extends unknown[]
    ? { [Index in keyof List]: List[Index] extends Element ? RemoteNode : List[Index] }
    : never;
type Answer<M extends keyof InjectedMethods> = Awaited<ReturnType<InjectedMethods[M]>>;

type InputMethod = `Input.${'dispatchKeyEvent' | 'dispatchMouseEvent' | 'dispatchDragEvent' | 'insertText'}`;

const COMMAND_MS = 8000;
/** A frame of another process can hang alone, and must not hold up the page around it for long. */
const CHILD_FRAME_MS = 4000;
const GONE =
  /context|navigated or closed|(?:session|node|object) with given id|no frame|frame with the given|promise was collected/i;

const PICTURES: Method[] = ['Page.captureScreenshot', 'Page.printToPDF'];

/** Commands that do no harm when they are sent twice. */
const REPEATABLE =
  /^(DOM|DOMDebugger|Emulation|Network)\.|^Input\.set|^Page\.(get|capture|print|createIsolatedWorld)/;

const timeoutFor = ({ session }: Frame) => (session ? CHILD_FRAME_MS : undefined);

/** With this flag, Chrome itself makes sure that an evaluation changes nothing. */
const isHarmless = (params: object | undefined) => !!params && 'throwOnSideEffect' in params;

/** One call's access to a tab. Nothing reaches the page except through here, past the gate and never hanging. */
export class Page extends Access {
  constructor(
    tab: Tab,
    call: Call,
    readonly refs: RefRegistry,
    /** Attaches to the tab anew, after `Detached`. */
    readonly reattach: () => Promise<Page>,
    private readonly yieldsToNavigation = false,
  ) {
    super(tab, call);
  }

  /** The same page, but its commands give up with `DocumentGone` when a navigation starts, which would hold them up. */
  abortOnNavigation(): Page {
    return new Page(this.tab, this.call, this.refs, this.reattach, true);
  }

  /** Throws unless the call may touch the frame now. */
  check(frame = this.top): void {
    this.call.signal.throwIfAborted();
    // Before anything else, since even a dialog's text belongs to the page.
    this.admit(frame);
    this.#checkAlive();
  }

  /** Like `check`, and throws if the frame shows the browser's error page. */
  checkLoaded(frame = this.top): void {
    this.check(frame);
    if (!frame.unreachableUrl) return;
    throw frame === this.top ? loadFailure(this.tab, frame.unreachableUrl) : new DocumentGone();
  }

  async send<M extends Method>(
    method: M,
    params?: Params<M>,
    frame = this.top,
    ms?: number,
  ): Promise<Reply<M>> {
    const run = () =>
      this.#resendAfterDrop(frame, REPEATABLE.test(method) || isHarmless(params), () =>
        this.guard(this.tab.cdp.send(method, params, frame.session), ms ?? timeoutFor(frame)),
      );
    this.check(frame);
    return PICTURES.includes(method) ? withFramesMasked(this, run) : run();
  }

  /** Sends a key, a text or a pointer event, unless the person has begun to use the tab. */
  async input<M extends InputMethod>(method: M, params: Params<M>, frame: Frame): Promise<void> {
    const { tab, call } = this;
    const send = async () => {
      if (!call.gate.allows(tab.frames.addressOf(frame)))
        throw new ToolError('BLOCKED', 'That frame is of another site, which the person has not allowed.');
      tab.person.giveWay();
      const sending = tab.person.sendOwn(params, () => tab.cdp.send(method, params, frame.session));
      await this.guard(sending, timeoutFor(frame));
      tab.foreground.noteInput();
    };
    await this.#resendAfterDrop(frame, false, send).catch((error: unknown) => {
      // The browser passes input on as it gets it, so only the confirmation is lost.
      if (!(error instanceof Dropped)) throw error;
    });
  }

  /** Sends again what a drop of the debugger has kept from the page, or has cut off and is `repeatable`. */
  async #resendAfterDrop<Value>(
    frame: Frame,
    repeatable: boolean,
    send: () => Promise<Value>,
  ): Promise<Value> {
    for (;;) {
      if (this.tab.reconnecting) await this.#reconnected();
      this.check(frame);
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof Dropped) || (error.sent && !repeatable)) throw error;
      }
    }
  }

  /** The attempt has a time limit of its own, after which the tab is broken. */
  async #reconnected(): Promise<void> {
    const { tab, call } = this;
    await tab.condition.until(() => this.#checkAlive() || !tab.reconnecting, COMMAND_MS, call.signal);
  }

  /**
   * Settles as `work` does, unless the call ends, a dialog opens, the tab breaks or `ms` pass.
   * Without `ms`, it waits until the page's script counts as stuck.
   */
  async guard<Value>(work: Promise<Value>, ms?: number): Promise<Value> {
    const began = Date.now();
    let settled = false;
    const done = () => {
      settled = true;
      this.tab.condition.notify();
    };
    work.then(done, done);
    const leaving = () => this.yieldsToNavigation && this.tab.navigation.started;
    const over = () => settled || this.#checkAlive() || leaving();
    let ended = await this.tab.condition.until(over, ms ?? COMMAND_MS, this.call.signal);
    // A navigation holds back the probe too.
    if (!ended && ms === undefined && !this.tab.navigation.started) ended = await waitForBusyPage(this, over);
    if (!settled) throw ended ? new DocumentGone() : new Unresponsive(this, Date.now() - began);
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof CdpError)) throw error;
      await this.throwIfDetached(error.message);
      if (GONE.test(error.message)) throw new DocumentGone();
      throw /Cannot a(?:ccess|ttach)/.test(error.message)
        ? debuggerRefused(this.tab.id, error.message)
        : error;
    }
  }

  /** Throws the reason for a detachment, which follows the failure of the commands that it cut off. */
  async throwIfDetached(failure: string): Promise<void> {
    const isCertain = isDrop(failure) || /crashed|No tab with/i.test(failure);
    if (!isCertain && !/session with given id|navigated or closed/i.test(failure)) return;
    if (!(await this.until(() => this.tab.reconnecting, isCertain ? 1000 : DROP_NOTICE_MS))) return;
    await this.#reconnected();
    throw new Dropped(this.tab.id, /while handling|navigated or closed/i.test(failure));
  }

  /** Waits for a condition on the tab, for at most `ms` and never past the deadline. */
  until(condition: () => boolean, ms: number): Promise<boolean> {
    return this.tab.condition.until(
      () => this.#checkAlive() || condition(),
      within(this.call, ms),
      this.call.signal,
    );
  }

  /** Resolves once every frame of the tab is known. The gate cannot judge one that is not. */
  async knowFrames(): Promise<void> {
    if (await this.until(() => this.tab.frames.complete, CHILD_FRAME_MS)) return;
    throw new ToolError(
      'TAB_UNRESPONSIVE',
      `A frame in tab ${this.tab.id} does not answer, so its site cannot be checked. Call again, or reload the tab. browser_read_page shows the rest.`,
    );
  }

  /** Runs one of the agent's methods in a frame. With a handle, only in that element's document. */
  ask<M extends keyof InjectedMethods>(
    where: Frame | Handle,
    method: M,
    ...args: Args<M>
  ): Promise<Answer<M>> {
    return this.askWithin(timeoutFor('frame' in where ? where.frame : where), where, method, ...args);
  }

  /** Like `ask`, and calls the frame unresponsive only after `ms`. */
  async askWithin<M extends keyof InjectedMethods>(
    ms: number | undefined,
    where: Frame | Handle,
    method: M,
    ...args: Args<M>
  ): Promise<Answer<M>> {
    const [frame, document] = 'frame' in where ? [where.frame, where.document] : [where, undefined];
    if (this.tab.reconnecting) await this.#reconnected();
    const world = await injectedWorld(this, frame);
    const plain: unknown[] = args.filter((arg) => !(arg instanceof RemoteNode));
    const nodes = args.flatMap((arg) => (arg instanceof RemoteNode ? arg.objectId : []));
    const request: InjectedRequest = { id: crypto.randomUUID(), method, args: plain, document };
    const run = () =>
      this.#resendAfterDrop(frame, true, () =>
        this.guard(this.tab.injected.request(world, request, nodes), ms),
      );
    const reply = (await run()) ?? (await installScript(this, frame, world).then(run));
    if (!reply?.json) throw new DocumentGone();
    this.call.secrets.remember(reply.secrets);
    // The frame may have moved to a forbidden address while the command was under way.
    this.check(frame);
    world.document = reply.document;
    if (document !== undefined && reply.document !== document) throw new DocumentGone();
    const json = await this.refs.translate(reply.json, {
      tabId: this.tab.id,
      frameId: frame.id,
      document: reply.document,
    });
    const outcome: Outcome<Answer<M>> = JSON.parse(json);
    if ('error' in outcome) throw new ToolError(outcome.error.code, outcome.error.message);
    return outcome.value;
  }

  /** The handle for an id that the frame's agent has just given. */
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

  #checkAlive(): false {
    this.call.signal.throwIfAborted();
    if (this.tab.broken) throw this.tab.broken;
    // A dialog does not outlast the debugger in a tab behind.
    if (this.tab.dialog && !this.tab.reconnecting) throw new DialogOpen(this.tab);
    return false;
  }
}

/** How long the browser's own work on a page is waited out. */
const MAX_MS = 30_000;
const PROBE_MS = 400;
/** One prompt answer may fall between two spells of the browser's work. */
const PROMPT_ANSWERS = 2;

/**
 * Waits on for `over` while the page is held up by the browser, as in the layout of a huge table, and not by a
 * script. The probe tells them apart: it interrupts a running script, but has to wait for the browser's own work.
 */
async function waitForBusyPage(page: Page, over: () => boolean): Promise<boolean> {
  const { tab, call } = page;
  const end = Date.now() + within(call, MAX_MS);
  for (let prompt = 0; prompt < PROMPT_ANSWERS && Date.now() < end; ) {
    let answered = false;
    const note = () => {
      answered = true;
      tab.condition.notify();
    };
    tab.cdp.send('Performance.getMetrics').then(note, note);
    if (await page.until(over, Math.min(PROBE_MS, end - Date.now()))) return true;
    prompt = answered ? prompt + 1 : 0;
    await page.until(() => answered || over(), end - Date.now());
  }
  return over();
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
