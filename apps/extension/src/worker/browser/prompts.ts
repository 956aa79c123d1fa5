import {
  dispatchCommand,
  type HookCommand,
  hookPrompts,
  isPromptKind,
  PROMPT_SUBJECTS,
} from '../../page-functions/prompt-hooks.js';
import { parseUrl } from '../../shared/addresses.js';
import { quote, shorten } from '../../shared/text.js';
import type { ChangeEmitter } from '../base/concurrency.js';
import type { Cdp, SessionId } from './cdp.js';
import { DocumentScript } from './document-script.js';
import type { Frames } from './frames.js';
import type { Control } from './person-input.js';

const BINDING = 'nexusPrompt';
/** If the browser decides a request without showing a prompt, it does so within this time. */
const GRACE_MS = 150;
/** A page can raise any number of prompts. */
const MAX_OPEN = 20;
const MAX_REMEMBERED = 200;
/** For this long, a popup's documents are hooked even though the binding does not exist yet. */
const EARLY_MS = 5000;
const WEB_SCHEMES = /^(https?|about|blob|data|javascript|file|filesystem|chrome[\w-]*|view-source):/i;

export interface Prompt {
  subject: string;
  /** Closes the prompt as its Cancel button would, if that is possible. */
  dismiss?: () => void;
  /** Set for a prompt that stays open as long as the tab is on this host. No event confirms that it is showing. */
  onHost?: string;
}

interface Entry extends Prompt {
  /** Set during the first `GRACE_MS`, when it is not yet known whether a prompt is showing. */
  grace?: ReturnType<typeof setTimeout>;
  /** Shows a prompt that is held back while the tab is in the background. */
  show?: () => void;
  contextId?: number;
  session?: SessionId;
}

interface PromptHost {
  cdp: Cdp;
  frames: Frames;
  control: Control;
  changes: ChangeEmitter;
  url: string;
  addEvent(text: string): void;
  removeEvent(text: string): void;
}

/** Tracks the browser's own prompts in a tab. No tool can see or answer them, so results describe them. */
export class Prompts {
  /** Called when the page has opened a window or brought one to the front. */
  onWindow = () => {};
  /** Whether the person has the tab in front. */
  isInFront = () => false;
  readonly #entries = new Map<string, Entry>();
  readonly #hooks: DocumentScript;
  /** The ids of the latest messages from the hooks, which may arrive twice. */
  #seenIds: string[] = [];
  #dialogClosedAt = 0;

  constructor(private readonly tab: PromptHost) {
    const { cdp } = tab;
    this.#hooks = new DocumentScript(cdp, BINDING, hookPrompts);
    this.#hooks.onMessage((message, contextId, session) => this.#onMessage(message, contextId, session));
    cdp.on('Page.frameNavigated', ({ frame, type }, session) => {
      if (!frame.parentId) this.#forget(({ onHost }) => onHost !== parseUrl(frame.url)?.hostname);
      // A page restored from the cache has no hooks if it was left while the person had control.
      if (type === 'BackForwardCacheRestore') this.extend(session);
    });
    cdp.on('Runtime.executionContextDestroyed', ({ executionContextId }, from) =>
      this.#forget(({ contextId, session }) => contextId === executionContextId && session === from),
    );
    cdp.on('Page.frameRequestedNavigation', ({ url }) => this.#onExternalLink(url));
    cdp.on('Page.windowOpen', ({ url }) => this.#onExternalLink(url));
    cdp.on('Page.javascriptDialogClosed', () => {
      this.#dialogClosedAt = Date.now();
    });
  }

  /** Installs the hooks in a popup before its events are enabled. */
  static hookEarly(cdp: Cdp): void {
    const source = `(${hookPrompts})('${BINDING}', ${Date.now() + EARLY_MS})`;
    cdp.post('Page.addScriptToEvaluateOnNewDocument', { source, runImmediately: true });
  }

  /** The prompts that are open, the latest first. */
  get open(): Prompt[] {
    return [...this.#entries.values()].filter(({ grace }) => !grace).reverse();
  }

  /** The page has requested something, and it is too early to say whether a prompt is showing. */
  get undecided(): boolean {
    return [...this.#entries.values()].some(({ grace }) => grace);
  }

  get signingIn(): boolean {
    return [...this.#entries].some(([key, { grace }]) => key.startsWith('sign-in') && !grace);
  }

  /** Installs the hooks in a session's documents, if the agent has control. */
  extend(session: SessionId): void {
    if (this.tab.control.heldByAgent) this.#hooks.add(session);
  }

  /** Removes the hooks and restores the pages' native functions. */
  release(): void {
    this.#hooks.remove();
    for (const { world, session } of this.tab.frames.all())
      if (world) this.#sendCommand('release', world.id, session);
  }

  /** Call when the tab comes to the front. */
  showHeld(): void {
    for (const { show } of this.#entries.values()) show?.();
  }

  /** Call after a detach. */
  reset(): void {
    this.#hooks.forget();
  }

  begin(key: string, prompt: Omit<Entry, 'grace'>): void {
    if (this.#entries.has(key) || this.#entries.size >= MAX_OPEN) return;
    const entry: Entry = { ...prompt };
    entry.grace = setTimeout(() => {
      entry.grace = undefined;
      this.tab.addEvent(describePrompt(entry));
      this.tab.changes.notify();
    }, GRACE_MS);
    this.#entries.set(key, entry);
  }

  end(key: string, allowed: boolean): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#forget((each) => each === entry);
    this.tab.removeEvent(describePrompt(entry));
    if (!allowed) this.tab.addEvent(`the page asked for ${entry.subject}, and did not get it`);
    this.tab.changes.notify();
  }

  /** A page can forge these messages. So only a dialog's text is copied into a result, and it is quoted. */
  #onMessage(message: string, contextId: number, session: SessionId): void {
    const [id = '', word, kind = '', ...rest] = message.split(' ');
    if (this.#seenIds.includes(id)) return;
    this.#seenIds = [...this.#seenIds.slice(-MAX_REMEMBERED), id];
    const key = `${kind} ${rest[0]}`;
    const isTop = session === undefined && this.tab.frames.top.world?.id === contextId;
    switch (word) {
      case 'print':
        this.#onPrint(contextId, session, isTop);
        break;
      case 'dialog':
        this.#onDialog(Number(kind), rest, isTop);
        break;
      case 'floating':
        this.tab.addEvent('the page opened a picture-in-picture window, which no tool can reach');
        this.onWindow();
        break;
      case 'window':
        this.onWindow();
        break;
      case 'handler':
        this.tab.addEvent(
          'the page offered to open a kind of link from now on; only the person can accept that',
        );
        break;
      case 'asked':
        if (kind === 'passkey') this.#onPasskey(key, contextId, session);
        else if (isPromptKind(kind)) this.begin(key, { subject: PROMPT_SUBJECTS[kind], contextId, session });
        break;
      default:
        this.end(key, word === 'allowed');
    }
  }

  #onDialog(began: number, [type, ...words]: string[], isTop: boolean): void {
    if (this.#dialogClosedAt >= began || !/^(alert|confirm|prompt)$/.test(type ?? '')) return;
    const text = isTop ? ` ${quote(shorten(words.join(' '), 1000))}` : '';
    this.tab.addEvent(`the browser cancelled the page's ${type} dialog${text} before it could be answered`);
  }

  #onExternalLink(url: string): void {
    const scheme = !WEB_SCHEMES.test(url) && /^[a-z][\w+.-]{0,40}:/i.exec(url)?.[0];
    if (!scheme) return;
    const prompt = {
      subject: `the application that opens ${scheme} links`,
      onHost: parseUrl(this.tab.url)?.hostname,
    };
    this.#entries.set('application', prompt);
    this.tab.addEvent(describePrompt(prompt));
  }

  #onPasskey(key: string, contextId: number, session: SessionId): void {
    const send = (command: HookCommand) => () => this.#sendCommand(command, contextId, session);
    const [dismiss, show] = [send('cancel passkey'), send('show passkey')];
    this.begin(key, { subject: PROMPT_SUBJECTS.passkey, dismiss, show, contextId, session });
    this.#sendCommand('ack', contextId, session);
    if (this.isInFront()) show();
  }

  #onPrint(contextId: number, session: SessionId, isTop: boolean): void {
    const { tab } = this;
    this.#sendCommand(tab.control.heldByAgent ? 'ack' : 'release', contextId, session);
    if (!tab.control.heldByAgent) return;
    tab.addEvent(
      !isTop
        ? 'a frame of the page asked to print, and no dialog was opened; browser_pdf saves the whole page, or the frame alone once you navigate to it'
        : 'the page asked to print, and no dialog was opened; browser_pdf saves it as a file',
    );
  }

  #sendCommand(command: HookCommand, contextId: number, session: SessionId): void {
    const call = {
      functionDeclaration: String(dispatchCommand),
      executionContextId: contextId,
      arguments: [{ value: BINDING }, { value: command }],
      silent: true,
    };
    this.tab.cdp.post('Runtime.callFunctionOn', call, session);
  }

  #forget(test: (entry: Entry) => boolean): void {
    for (const [key, entry] of this.#entries) {
      if (!test(entry)) continue;
      clearTimeout(entry.grace);
      this.#entries.delete(key);
    }
  }
}

export function describePrompt({ subject, dismiss, onHost }: Prompt): string {
  const wayOut = dismiss
    ? 'browser_dialog with accept: false declines it'
    : `${onHost ? 'going to another site' : 'leaving or reloading the page'} closes it`;
  const prompt = `a prompt of the browser's own${onHost ? ' unless that was allowed for good' : ''}`;
  return `the page asks for ${subject}, in ${prompt}; only the person can answer it (browser_ask_user), and ${wayOut}`;
}
