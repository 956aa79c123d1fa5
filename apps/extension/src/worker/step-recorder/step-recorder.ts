import { FileAnswers, type FileOperation, ToolError } from '@nexus/protocol';
import * as z from 'zod';
import { type RecorderCommand, type RecorderView, Report } from '../../shared/recorded-steps.js';
import { shorten } from '../../shared/text.js';
import { ChangeEmitter } from '../base/concurrency.js';
import type { PageListener } from '../page/page.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Tabs } from '../tabs/tabs.js';
import {
  allowsScripts,
  chooseTarget,
  isFocusOutOfReach,
  preloadRecorder,
  startInDocuments,
  stopInDocuments,
} from './documents.js';
import { Navigations } from './navigations.js';
import { Recording } from './recording.js';
import { TabEvents } from './tab-events.js';
import { problemIn, toWorkflow } from './to-workflow.js';

const Message = z.object({ recorded: Report });
/** The browser activates a popup before it says which tab has opened it. */
const POPUP_NOTICE_MS = 500;
const MAX_SHOWN = 300;

interface Dependencies {
  tabs: Pick<Tabs, 'attachments' | 'ready'>;
  secrets: Pick<Secrets, 'maskText' | 'ready'>;
  requestFile(operation: FileOperation): Promise<unknown>;
}

/** Turns what the person does in a tab and its popups into the steps of a workflow. Only the panel commands it. */
export class StepRecorder extends ChangeEmitter implements PageListener {
  readonly ready: Promise<unknown>;
  readonly #recording: Recording;
  readonly #events: TabEvents;
  readonly #navigations: Navigations;
  #outcome: Pick<RecorderView, 'problem' | 'saved'> = {};
  /** The tab in which the browser's context menu was the person's latest input. */
  #menuTabId: number | undefined;
  #changes: Promise<unknown>;
  #commands: Promise<unknown>;

  /** Construct this synchronously at worker startup, so that Chrome wakes the worker for its listeners. */
  constructor(private readonly dependencies: Dependencies) {
    super();
    const { tabs, secrets } = dependencies;
    this.#recording = new Recording(secrets);
    this.#events = new TabEvents(tabs.attachments, this.#recording, (change) => this.#enqueue(change));
    this.#navigations = new Navigations(this.#recording, this.#events);
    this.#recording.watch(() => this.notify());
    this.ready = Promise.all([this.#recording.ready, tabs.ready, secrets.ready]);
    this.#commands = this.ready;
    // A restarted worker has lost the debugger.
    this.#changes = this.ready.then(() => Promise.all(this.#tabIds.map((tabId) => this.#follow(tabId))));
    this.#listen();
  }

  get phase(): RecorderView['phase'] {
    return this.#recording.value.phase;
  }

  get view(): RecorderView {
    const { phase, steps, name, description } = this.#recording.value;
    const show = (text: string) => shorten(this.dependencies.secrets.maskText(text), MAX_SHOWN);
    const shown = steps.map(({ target, value, label, ...step }) => ({
      ...step,
      target: target && show(target),
      label: label && show(label),
      value: typeof value === 'string' ? show(value) : Array.isArray(value) ? value.map(show) : value,
    }));
    return { phase, steps: shown, name, description, ...this.#outcome };
  }

  /** A page cannot tell the agent's input from the person's, so the agent stays out of the recorded tabs. */
  beforeUse(tabId: number): void {
    if (!this.#recording.includes(tabId)) return;
    throw new ToolError(
      'INTERRUPTED',
      `The person is recording their own steps in tab ${tabId}. Nothing was done. Wait until they have finished; browser_tabs with open gives you another tab.`,
    );
  }

  run(command: RecorderCommand): void {
    this.#commands = this.#commands.then(() => this.#run(command)).catch(reportError);
  }

  get #tabIds(): number[] {
    return this.phase === 'recording' ? this.#recording.value.tabIds : [];
  }

  async #run(command: RecorderCommand): Promise<void> {
    const recording = this.#recording;
    if (command.type === 'finish' && this.phase !== 'recording') return;
    this.#outcome = {};
    if (command.type === 'start' && this.phase === 'idle') this.#outcome = await this.#start(command.tabId);
    if (command.type === 'finish') await this.#finish();
    if (command.type === 'discard' && this.phase !== 'recording') recording.clear();
    if (command.type === 'remove') recording.remove([command.id]);
    if (command.type === 'nameParameter') recording.nameParameter(command.id, command.name);
    if (command.type === 'describe')
      recording.update({ name: command.name, description: command.description });
    if (command.type === 'save' && this.phase === 'review')
      this.#outcome = await this.#save(command.overwrite);
    this.notify();
  }

  async #start(tabId: number): Promise<Pick<RecorderView, 'problem'>> {
    const { url = '' } = await chrome.tabs.get(tabId);
    const isWebPage = /^https?:/.test(url);
    if (isWebPage && !(await allowsScripts(tabId))) return { problem: { cause: 'tabRefuses' } };
    if (this.dependencies.tabs.attachments.get(tabId)?.control.busy) return { problem: { cause: 'tabBusy' } };
    this.#recording.begin(tabId);
    this.#enqueue(() => this.#follow(tabId));
    await preloadRecorder(true);
    await Promise.all([this.#changes, startInDocuments(tabId)]);
    // On a new tab, the address that the person types next is the first step.
    if (isWebPage) this.#recording.add(tabId, { kind: 'navigate', value: url }, 0);
    return {};
  }

  async #follow(tabId: number): Promise<void> {
    await this.#events.follow(tabId);
    await this.#navigations.begin(tabId);
  }

  async #finish(): Promise<void> {
    await Promise.all([preloadRecorder(false), ...this.#tabIds.map(stopInDocuments)]);
    await this.#changes;
    this.#recording.end();
    this.#navigations.clear();
    await this.#events.stop();
  }

  /** The steps stay until the bridge has confirmed the file. */
  async #save(overwrite: boolean): Promise<Pick<RecorderView, 'problem' | 'saved'>> {
    const { secrets, requestFile } = this.dependencies;
    const { steps, description } = this.#recording.value;
    const name = this.#recording.value.name.trim();
    const problem = problemIn(steps);
    if (problem) return { problem };
    let isComposed = false;
    try {
      const { workflow, text } = toWorkflow(
        { name, description, steps },
        (part) => secrets.maskText(part) !== part,
      );
      isComposed = true;
      const answer = await requestFile({ action: 'store', area: 'workflows', name, text, overwrite });
      const { path } = FileAnswers.store.parse(answer);
      this.#recording.clear();
      return { saved: { name, path, parameters: workflow.inputSchema.required } };
    } catch (thrown) {
      const { code, message } = ToolError.from(thrown);
      if (code === 'FILE_EXISTS') return { problem: { cause: 'exists', detail: name } };
      if (code === 'EXTENSION_DISCONNECTED') return { problem: { cause: 'noBridge' } };
      if (code === 'INVALID_ARGUMENTS' && isComposed) return { problem: { cause: 'badName' } };
      return { problem: { cause: 'refused', detail: secrets.maskText(message) } };
    }
  }

  #enqueue(change: () => unknown): void {
    this.#changes = this.#changes
      .then(() => this.phase === 'recording' && change())
      .then(() => this.#recording.isFull && this.run({ type: 'finish' }))
      .catch(reportError);
  }

  /** Calls `listener` if the event's tab is being recorded. */
  #inRecordedTab<Details extends { tabId: number }>(listener: (details: Details) => void) {
    return (details: Details) =>
      void this.ready.then(() => this.#recording.includes(details.tabId) && listener(details));
  }

  #listen(): void {
    const { webNavigation, tabs, runtime } = chrome;
    const recording = this.#recording;
    type Commit = chrome.webNavigation.WebNavigationTransitionCallbackDetails;
    const arrive = (commit: Commit, isNewPage: boolean) => {
      const { tabId, frameId } = commit;
      if (frameId !== 0) return;
      // A page that was prerendered, or comes from the back-forward cache, may be older than the recording.
      if (isNewPage) void startInDocuments(tabId);
      const attached = isNewPage ? this.#events.follow(tabId) : Promise.resolve();
      const index = attached.then(() => this.#events.historyIndex(tabId));
      this.#enqueue(async () => this.#navigations.arrived(commit, await index, { isNewPage }));
    };
    webNavigation.onCommitted.addListener(this.#inRecordedTab((commit) => arrive(commit, true)));
    for (const moved of [webNavigation.onHistoryStateUpdated, webNavigation.onReferenceFragmentUpdated])
      moved.addListener(this.#inRecordedTab((commit) => arrive(commit, false)));
    webNavigation.onBeforeNavigate.addListener(
      this.#inRecordedTab(({ tabId, frameId, url, timeStamp }) => {
        if (frameId === 0) this.#enqueue(() => this.#navigations.requested(tabId, url, timeStamp));
      }),
    );
    webNavigation.onCreatedNavigationTarget.addListener(async ({ sourceTabId, tabId, url }) => {
      await this.ready;
      if (!recording.includes(sourceTabId)) return;
      recording.update({ tabIds: [...recording.value.tabIds, tabId] });
      void startInDocuments(tabId);
      this.#enqueue(() => {
        if (this.#menuTabId === sourceTabId) recording.add(tabId, { kind: 'open', value: url });
      });
    });
    tabs.onActivated.addListener(({ tabId }) => {
      const addGap = async () => {
        // A popup that has closed by now is no longer among the recorded tabs.
        const isOpen = await tabs.get(tabId).then(Boolean, () => false);
        if (isOpen && !recording.includes(tabId)) recording.addGap(tabId, 'otherTab');
      };
      if (this.phase === 'recording') setTimeout(() => this.#enqueue(addGap), POPUP_NOTICE_MS);
    });
    tabs.onRemoved.addListener(async (tabId) => {
      await this.ready;
      if (!recording.includes(tabId)) return;
      recording.update({ tabIds: recording.value.tabIds.filter((id) => id !== tabId) });
      if (this.#tabIds.length === 0) this.run({ type: 'finish' });
    });
    runtime.onMessage.addListener((message, { tab, frameId = 0 }, respond) => {
      const report = Message.safeParse(message).data?.recorded;
      const tabId = tab?.id;
      if (!report || tabId === undefined) return false;
      void this.ready.then(() => {
        if (recording.includes(tabId)) this.#receive(report, { tabId, frameId });
        respond(recording.includes(tabId));
      });
      return true;
    });
  }

  #receive(report: Report, source: { tabId: number; frameId: number }): void {
    const { tabId } = source;
    const recording = this.#recording;
    if (report.type === 'retract') this.#enqueue(() => recording.remove(report.ids));
    else if (report.type === 'secret') recording.addSecret(report.text);
    else if (report.type === 'notice') this.#enqueue(() => this.#notice(report.of, tabId));
    else {
      const { id, at, act, targets } = report;
      void this.#events.follow(tabId);
      // The other frames are asked at once, before the click has changed them. A known step keeps its target.
      const known = recording.value.steps.find((step) => step.id === id && step.target);
      const chosen = targets && (known ?? chooseTarget(source, recording.withoutSecrets(targets)));
      this.#enqueue(async () => {
        const { target, byPosition } = (await chosen) ?? {};
        this.#menuTabId = undefined;
        if (targets && !target) recording.put({ id, at, tabId, kind: 'gap', reason: 'noTarget' });
        else recording.put({ ...act, id, at, tabId, target, byPosition });
      });
    }
  }

  async #notice(of: Extract<Report, { type: 'notice' }>['of'], tabId: number): Promise<void> {
    if (of === 'browserMenu') this.#menuTabId = tabId;
    if (of === 'pageNavigates') this.#navigations.scripted(tabId);
    if (of === 'pageWasBlocked' && !this.#events.isFollowing(tabId, this.#recording.last?.at))
      this.#recording.addGap(tabId, 'dialog');
    // No event tells of a frame that a script has written, as editors do.
    if (of === 'pointerOnFrame' || of === 'focusInFrame') await startInDocuments(tabId);
    if (of === 'focusInFrame' && (await isFocusOutOfReach(tabId))) this.#recording.addGap(tabId, 'frame');
  }
}
