import type { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import { reportInput } from '../../page-functions/input-reports.js';
import { quote, shorten } from '../../shared/text.js';
import { ChangeEmitter } from '../base/concurrency.js';
import type { Gate } from '../policy/gate.js';
import type { Cdp, SessionId } from './cdp.js';
import { DocumentScript } from './document-script.js';
import { crashed, type Dialog } from './errors.js';
import { type Domain, FloodControl } from './flood-control.js';
import { ForegroundEmulation } from './foreground.js';
import { Frames } from './frames.js';
import { InjectedChannel } from './injected-channel.js';
import { Navigation } from './navigation.js';
import { Interception, Overrides } from './overrides.js';
import { PdfBlobs } from './pdf-blobs.js';
import { PdfResponses } from './pdf-responses.js';
import { Control, PersonInput } from './person-input.js';
import type { Pointer } from './pointer.js';
import { Prompts } from './prompts.js';
import { FallbackRequestTracker, RequestTracker } from './requests.js';
import { Traffic } from './traffic/traffic.js';
import { AUTO_ATTACH, NETWORK_BUFFERS, Workers } from './workers.js';
import { WriteTracker } from './writes.js';

const MAX_EVENTS = 8;

/** A tab that the debugger is attached to, and its state as known from CDP events. */
export class Tab {
  readonly id: number;
  readonly attachedAt = Date.now();
  /** Notified after every event that changed the tab's state. */
  readonly changes = new ChangeEmitter();
  readonly injected: InjectedChannel;
  readonly foreground: ForegroundEmulation;
  readonly frames: Frames;
  readonly workers: Workers;
  readonly navigation: Navigation;
  readonly requests: RequestTracker;
  readonly writes: WriteTracker;
  readonly traffic: Traffic;
  readonly interception: Interception;
  readonly pdfResponses: PdfResponses;
  readonly overrides = new Overrides();
  readonly fallbackRequests: FallbackRequestTracker;
  readonly floods: FloodControl;
  readonly prompts: Prompts;
  readonly person: PersonInput;
  readonly pointer: Pointer = {};
  readonly control = new Control((heldByAgent) => {
    if (!heldByAgent) void this.pointer.held?.letGo();
    if (!heldByAgent) this.prompts.release();
    else for (const session of this.frames.sessions()) this.prompts.extend(session);
  });
  /** The browser has detached the debugger, and we are reattaching. */
  reconnecting = false;
  /** How many times the browser has detached the debugger. */
  drops = 0;
  dialog: Dialog | undefined;
  /** Counts the dialogs that have opened. */
  dialogCount = 0;
  /** Set once the tab has crashed, closed or been detached. Commands then throw this error. */
  broken: ToolError | undefined;
  /** Windows that the page has asked for, and that the browser has not yet reported as tabs. */
  popupsExpected = 0;
  /** Counts the events that `addEvent` has accepted. */
  eventCount = 0;
  /** The address last reported to the agent. */
  reportedUrl: string | undefined;
  /** The top frame's `loads` at the end of the last call that no dialog interrupted. */
  reportedLoads = 0;
  /** The tab's address before recovery navigated it to about:blank. A reload goes back there. */
  abandonedUrl: string | undefined;
  /** `address` is the page on which the event happened. */
  #events: { text: string; address: string; isError?: boolean }[] = [];
  readonly #inputReports: DocumentScript;
  readonly #states = new Map<unknown, unknown>();

  constructor(
    readonly cdp: Cdp,
    tree: Protocol.Page.FrameTree,
    loading: boolean,
    private readonly isOffLimits: (address: string) => boolean,
    readonly pdfBlobs = new PdfBlobs(),
  ) {
    this.id = cdp.tabId;
    this.injected = new InjectedChannel(cdp);
    this.foreground = new ForegroundEmulation(cdp);
    this.frames = new Frames(cdp, tree.frame, this.changes, () => this.reconnecting);
    this.frames.addTree(tree, undefined);
    this.workers = new Workers(cdp, this.frames);
    this.traffic = new Traffic(cdp, this.frames, this.workers, isOffLimits);
    this.interception = new Interception(cdp, this.frames);
    this.pdfResponses = new PdfResponses(cdp, this.frames, this.interception, isOffLimits);
    pdfBlobs.watch(cdp, this.frames, isOffLimits);
    this.navigation = new Navigation(cdp, tree.frame.id, loading);
    this.requests = new RequestTracker(cdp, tree.frame.id, this.workers, (id) => this.#isFrameOffLimits(id));
    this.writes = new WriteTracker(cdp, tree.frame.id, (id) => this.#isFrameOffLimits(id));
    this.prompts = new Prompts(this);
    const isCdpOff = () => this.reconnecting || this.floods.isPaused('Network');
    this.fallbackRequests = new FallbackRequestTracker(
      this.id,
      this.requests,
      this.writes,
      isCdpOff,
      isOffLimits,
    );
    this.floods = new FloodControl(cdp, {
      mayPause: (domain) => domain !== 'Network' || !this.overrides.needNetwork,
      onPause: (domain) => domain === 'Network' && this.fallbackRequests.takeOver(),
      turnOn: (domain, session) => this.#enableAgain(domain, session),
      forgetWorld: (frameId) => this.frames.invalidateWorld(frameId),
    });
    this.person = new PersonInput(this.id, () => this.control.giveBack());
    this.#inputReports = new DocumentScript(cdp, 'nexusInput', reportInput, 'nexus-input');
    this.#inputReports.onMessage((message) => {
      const [kind, at] = message.split(' ');
      if (kind === 'edit') this.person.recordEdit(Number(at));
      else this.person.record(kind === 'key' ? 'typed' : 'clicked', Number(at));
    });
    // `document.open()` removes every listener.
    cdp.on('Page.documentOpened', (_, session) => this.#inputReports.add(session));
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      this.person.forgetDraft();
      void this.pointer.held?.letGo();
      this.fallbackRequests.missedAny = false;
    });

    cdp.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
      if (targetInfo.type !== 'iframe') return;
      void this.frames.fetchTree(sessionId, () => this.listen(sessionId));
      this.interception.extend(sessionId);
      this.overrides.extend(sessionId);
      cdp.post('Runtime.runIfWaitingForDebugger', undefined, sessionId);
    });
    cdp.on('Page.javascriptDialogOpening', (dialog) => {
      this.dialogCount++;
      const offLimits = this.#isFrameOffLimits(dialog.frameId);
      this.dialog = offLimits ? { ...dialog, message: '(off limits)', defaultPrompt: '' } : dialog;
    });
    cdp.on('Page.javascriptDialogClosed', () => {
      this.dialog = undefined;
    });
    cdp.on('Inspector.targetCrashed', (_, session) => {
      if (session === undefined) this.broken = crashed(this.id);
    });
    cdp.on('Page.windowOpen', () => this.popupsExpected++);
    cdp.on('Page.frameRequestedNavigation', ({ disposition }) => {
      if (disposition === 'newTab') this.popupsExpected ||= 1;
    });
    cdp.on('Page.downloadWillBegin', ({ suggestedFilename, url, frameId }) => {
      const offLimits = (url.startsWith('http') && isOffLimits(url)) || this.#isFrameOffLimits(frameId);
      this.addEvent(`started a download${offLimits ? '' : `: ${quote(suggestedFilename)}`}`);
    });
    cdp.on('Runtime.exceptionThrown', ({ exceptionDetails, timestamp }, session) => {
      const { exception, text, executionContextId } = exceptionDetails;
      // Enabling the domain replays old errors.
      if (timestamp < this.attachedAt) return;
      const thrower = this.frames.withMainWorld(executionContextId, session);
      if ((thrower ? [thrower] : this.frames.all()).some(({ id }) => this.#isFrameOffLimits(id))) return;
      const message = String(exception?.description ?? exception?.value ?? text).split('\n')[0] ?? '';
      this.addEvent(`uncaught error: ${quote(shorten(message, 200))}`, { isError: true });
    });
  }

  get url(): string {
    return this.frames.top.unreachableUrl ?? this.frames.top.url;
  }

  /** Returns a feature's state for this tab. It is created on first use and lasts until the tab is detached. */
  state<State>(Kind: new (tab: Tab) => State): State {
    const known = this.#states.get(Kind);
    if (known instanceof Kind) return known;
    const made = new Kind(this);
    this.#states.set(Kind, made);
    return made;
  }

  /** Enables the CDP domains of the tab, or of a cross-process frame. */
  async listen(session: SessionId): Promise<void> {
    await Promise.all([
      this.cdp.send('Page.enable', undefined, session),
      this.#enableRuntime(session),
      this.cdp.send('Log.enable', undefined, session),
      this.cdp.send('Network.enable', NETWORK_BUFFERS, session),
      this.cdp.send('Target.setAutoAttach', AUTO_ATTACH, session),
    ]);
  }

  /** Restores the tab's state after reattaching. */
  async resume(): Promise<void> {
    const { dialog } = this;
    this.floods.reset();
    this.prompts.reset();
    this.workers.reset();
    this.#inputReports.forget();
    this.fallbackRequests.takeOver();
    this.foreground.keepFocus();
    this.cdp.restoreSettings();
    await this.frames.resume(() => this.listen(undefined));
    // The page has answered, so the browser has closed any dialog.
    if (this.dialog === dialog) this.dialog = undefined;
    this.overrides.restore(undefined);
    const { status } = await chrome.tabs.get(this.id);
    this.navigation.resume(this.frames.top.loaderId, status === 'loading');
    if (this.overrides.notes.length > 0)
      this.addEvent('the browser took the debugger off for a moment, in which no mock or emulation held');
  }

  /** Queues an event for the next result. `isError` marks one that is also in the console log. */
  addEvent(text: string, { isError = false } = {}): void {
    if (this.#events.some((known) => known.text === text)) return;
    this.eventCount++;
    const address = this.frames.addressOf(this.frames.top);
    if (this.#events.length < MAX_EVENTS) this.#events.push({ text, address, isError });
    else this.#events[MAX_EVENTS] = { text: 'and more of the kind', address };
    this.changes.notify();
  }

  /** Removes a queued event that is no longer true. */
  removeEvent(text: string): void {
    this.#events = this.#events.filter((known) => known.text !== text);
  }

  /** Empties the queue. Events from pages that the gate does not allow are dropped. */
  takeEvents(gate: Pick<Gate, 'allows'>, { errors = true } = {}): string[] {
    return this.#events
      .splice(0)
      .flatMap(({ text, address, isError }) => (gate.allows(address) && (errors || !isError) ? text : []));
  }

  end(cause: ToolError): void {
    this.foreground.end();
    this.floods.reset();
    this.fallbackRequests.stop();
    this.traffic.sharedRequests.end();
    this.broken = cause;
    this.changes.notify();
  }

  /** Bindings reach new documents only while the Runtime domain is enabled. */
  #enableRuntime(session: SessionId): Promise<unknown> {
    const enabled = this.cdp.send('Runtime.enable', undefined, session);
    this.#inputReports.add(session);
    this.prompts.extend(session);
    return enabled;
  }

  #enableAgain(domain: Domain, session: SessionId): Promise<unknown> {
    if (domain === 'Log') return this.cdp.send('Log.enable', undefined, session);
    if (domain === 'Network') return this.cdp.send('Network.enable', NETWORK_BUFFERS, session);
    const enabled = this.#enableRuntime(session);
    this.overrides.restore(session);
    return enabled;
  }

  #isFrameOffLimits(frameId: string | undefined): boolean {
    const { frames } = this;
    const frame = frames.get(frameId);
    return !!frame && frames.chainOf(frame).some((each) => this.isOffLimits(frames.addressOf(each)));
  }
}
