import { labelsSecretField } from '../../shared/secret-names.js';
import type { Attachments } from '../browser/attachments.js';
import type { Dialog } from '../browser/errors.js';
import type { Tab } from '../browser/tab.js';
import type { Recording } from './recording.js';

const ATTACH_MS = 5000;
/** A file chooser that opens within this time after a click comes from that click. */
const CHOOSER_MS = 5000;
/** The same for a leave-page dialog. Nobody reaches the browser's own controls sooner. */
const LEAVING_MS = 500;

/** Records what only the debugger sees of a tab: its dialogs, its file choosers and its place in the history. */
export class TabEvents {
  readonly #followed = new Map<number, { tab: Tab; since: number; listeners: (() => void)[] }>();
  readonly #attaching = new Map<number, Promise<void>>();
  /** The gaps that stand for an agreement to leave a page, until it is known where the tab goes. */
  readonly #leaving = new Map<number, string>();

  /** @param enqueue Runs a change after the reports that came before it. */
  constructor(
    private readonly attachments: Attachments,
    private readonly recording: Recording,
    private readonly enqueue: (change: () => unknown) => void,
  ) {}

  /** Whether the debugger has been on the tab since that time. */
  isFollowing(tabId: number, time = Date.now()): boolean {
    const followed = this.#followed.get(tabId);
    return !!followed && !followed.tab.broken && followed.since <= time;
  }

  /** Call this for each new page and step too, since a password manager's frame detaches the debugger. */
  follow(tabId: number): Promise<void> {
    const attaching =
      this.#attaching.get(tabId) ??
      this.#attach(tabId)
        // The browser's own pages allow no debugger either.
        .catch(() => {})
        .finally(() => this.#attaching.delete(tabId));
    this.#attaching.set(tabId, attaching);
    return attaching;
  }

  /** Detaches from the tabs that the agent was not using, which also drops what was logged of their requests. */
  async stop(): Promise<void> {
    await Promise.all(this.#attaching.values());
    for (const [tabId, { tab, listeners }] of this.#followed) {
      for (const remove of listeners) remove();
      if (tab.attachedAt < this.recording.value.startedAt) this.attachments.release(tabId);
      else await this.attachments.detach(tabId);
    }
    this.#followed.clear();
    this.#leaving.clear();
  }

  /** Whether the last thing that the person did was to agree to leave this tab's page. If so, its gap is removed. */
  takeLeaving(tabId: number): boolean {
    const id = this.#leaving.get(tabId);
    if (!id || id !== this.recording.last?.id) return false;
    this.recording.remove([id]);
    return true;
  }

  async historyIndex(tabId: number): Promise<number | undefined> {
    const asked = this.#followed.get(tabId)?.tab.cdp.send('Page.getNavigationHistory');
    return (await asked?.catch(() => undefined))?.currentIndex;
  }

  async #attach(tabId: number): Promise<void> {
    if (this.isFollowing(tabId) || !this.recording.includes(tabId)) return;
    const found = { ...(await chrome.tabs.get(tabId)), id: tabId };
    // This fails while a password manager shows its menu, which `Attachments` would take away from the person.
    if (!this.attachments.get(tabId)) await chrome.debugger.attach({ tabId }, '1.3');
    const tab = await this.attachments.attach(found, AbortSignal.timeout(ATTACH_MS));
    tab.control.giveBack();
    const { cdp } = tab;
    const seeChoosers = (session: string | undefined) =>
      cdp.post('Page.enable', { enableFileChooserOpenedEvent: true }, session);
    for (const session of tab.frames.sessions()) seeChoosers(session);
    let opened = tab.dialog && { ...tab.dialog, at: Date.now(), requestedAt: 0 };
    let requestedAt = 0;
    const listeners = [
      cdp.on('Page.frameRequestedNavigation', () => {
        requestedAt = Date.now();
      }),
      cdp.on('Target.attachedToTarget', ({ sessionId }) => seeChoosers(sessionId)),
      cdp.on('Page.javascriptDialogOpening', (dialog) => {
        opened = { ...dialog, at: Date.now(), requestedAt };
        requestedAt = 0;
      }),
      cdp.on('Page.javascriptDialogClosed', ({ result, userInput }) => {
        const [dialog, at] = [opened, Date.now()];
        if (dialog)
          this.enqueue(() => this.#addAnswer(tabId, dialog, { accept: result, text: userInput, at }));
      }),
      cdp.on('Page.fileChooserOpened', ({ mode }) =>
        this.enqueue(() => this.#addUpload(tabId, mode === 'selectMultiple')),
      ),
    ];
    this.#followed.set(tabId, { tab, since: Date.now(), listeners });
  }

  #addAnswer(
    tabId: number,
    { type, message, at: openedAt, requestedAt }: Dialog & { at: number; requestedAt: number },
    { accept, text, at }: { accept: boolean; text: string; at: number },
  ): void {
    const { recording } = this;
    // A script's step through the history is not announced as a request.
    const isFromPage = requestedAt > openedAt - LEAVING_MS || this.#clickSince(tabId, openedAt - LEAVING_MS);
    if (type === 'beforeunload' && !isFromPage) {
      // The person is leaving by the browser's own controls. If they stay, nothing has happened.
      if (!accept) return;
      const id = crypto.randomUUID();
      this.#leaving.set(tabId, id);
      recording.put({ id, at: openedAt, tabId, kind: 'gap', reason: 'dialog' });
      return;
    }
    const isSecret = labelsSecretField(message);
    const answer = isSecret ? { withheld: 'secret' as const } : { value: text };
    const options = { accept: accept || type === 'alert' };
    recording.add(
      tabId,
      { kind: 'dialog', label: message, options, ...(type === 'prompt' && accept && answer) },
      at,
    );
  }

  /** A script may open the chooser of an input that is not in the page, and whose events no listener gets. */
  #addUpload(tabId: number, isMultiple: boolean): void {
    const click = this.#clickSince(tabId, Date.now() - CHOOSER_MS);
    const withheld = isMultiple ? 'files' : 'file';
    if (click) this.recording.put({ ...click, kind: 'upload', options: undefined, withheld });
  }

  #clickSince(tabId: number, time: number) {
    const { last } = this.recording;
    return last?.kind === 'click' && last.tabId === tabId && last.at > time ? last : undefined;
  }
}
