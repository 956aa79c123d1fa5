import {
  dispatchOrder,
  type HookOrder,
  hookPrompts,
  type PromptKind,
} from '../../page-functions/prompt-hooks.js';
import { parseUrl } from '../../shared/addresses.js';
import { quote, shorten } from '../../shared/text.js';
import type { ChangeEmitter } from '../base/concurrency.js';
import type { Cdp, SessionId } from './cdp.js';
import { DocumentScript } from './document-script.js';
import type { Frames } from './frames.js';
import type { Control } from './person-input.js';

const BINDING = 'nexusPrompt';
/** What the browser answers by itself, it answers within this time. */
const GRACE_MS = 150;
/** A page can ask without end. */
const MAX_OPEN = 20;
const MAX_REMEMBERED = 200;
/** How long a popup's first documents get hooks that have nobody to report to yet. */
const EARLY_MS = 5000;

/** What a prompt asks for. */
const SUBJECTS: Record<PromptKind, string> = {
  notifications: 'permission to show notifications',
  'clipboard-read': 'permission to read the clipboard',
  geolocation: 'permission to know the location',
  camera: 'permission to use the camera',
  microphone: 'permission to use the microphone',
  midi: 'permission to use MIDI devices',
  'local-fonts': 'permission to list the installed fonts',
  'window-management': 'permission to manage windows',
  'idle-detection': 'permission to know when the person is idle',
  'storage-access': 'permission for a frame to use its cookies',
  screen: 'a screen to share',
  device: 'a device to connect to',
  files: 'permission to use local files',
  share: 'somewhere to share to',
  payment: 'a payment',
  passkey: 'a passkey or security key',
};
const WEB_SCHEMES = /^(https?|about|blob|data|javascript|file|filesystem|chrome[\w-]*|view-source):/i;

export interface Prompt {
  subject: string;
  /** Closes it as the person's Cancel would, where that can be done. */
  dismiss?: () => void;
  /** For one that outlasts its page: it stays while the tab is on this host. No event tells of it, so it may not show. */
  onHost?: string;
}

interface Entry extends Prompt {
  /** Set until it has been open for long enough to be a prompt. */
  grace?: ReturnType<typeof setTimeout>;
  /** For one that is held back while the tab is behind another. */
  show?: () => void;
  contextId?: number;
  session?: SessionId;
}

/** What the prompts need of their tab. */
interface PromptHost {
  cdp: Cdp;
  frames: Frames;
  control: Control;
  changes: ChangeEmitter;
  url: string;
  addEvent(text: string): void;
  removeEvent(text: string): void;
}

/** The browser's own prompts in a tab. No tool can see or answer them, so each is named, with what to do. */
export class Prompts {
  /** Hears that the page has opened a window, or brought one forward. */
  onWindow = () => {};
  /** Whether the person has the tab in front. */
  isSeen = () => false;
  readonly #entries = new Map<string, Entry>();
  readonly #hooks: DocumentScript;
  /** The ids of the hooks' latest messages, which may come twice. */
  #heard: string[] = [];
  #dialogClosedAt = 0;

  constructor(private readonly tab: PromptHost) {
    const { cdp } = tab;
    this.#hooks = new DocumentScript(cdp, BINDING, hookPrompts);
    this.#hooks.onMessage((message, contextId, session) => this.#hear(message, contextId, session));
    cdp.on('Page.frameNavigated', ({ frame, type }, session) => {
      if (!frame.parentId) this.#forget(({ onHost }) => onHost !== parseUrl(frame.url)?.hostname);
      // A page from the cache is as it was left, which may have been in the person's turn.
      if (type === 'BackForwardCacheRestore') this.extend(session);
    });
    cdp.on('Runtime.executionContextDestroyed', ({ executionContextId }, from) =>
      this.#forget(({ contextId, session }) => contextId === executionContextId && session === from),
    );
    cdp.on('Page.frameRequestedNavigation', ({ url }) => this.#application(url));
    cdp.on('Page.windowOpen', ({ url }) => this.#application(url));
    cdp.on('Page.javascriptDialogClosed', () => {
      this.#dialogClosedAt = Date.now();
    });
  }

  /** For a popup, before it is listened to. */
  static hookEarly(cdp: Cdp): void {
    const source = `(${hookPrompts})('${BINDING}', ${Date.now() + EARLY_MS})`;
    cdp.post('Page.addScriptToEvaluateOnNewDocument', { source, runImmediately: true });
  }

  /** The prompts that are open, the latest first. */
  get open(): Prompt[] {
    return [...this.#entries.values()].filter(({ grace }) => !grace).reverse();
  }

  /** The page has asked for something, and it is too early to say whether a prompt shows. */
  get undecided(): boolean {
    return [...this.#entries.values()].some(({ grace }) => grace);
  }

  get signingIn(): boolean {
    return [...this.#entries].some(([key, { grace }]) => key.startsWith('sign-in') && !grace);
  }

  /** Hooks a process's documents, if it is the agent's turn. */
  extend(session: SessionId): void {
    if (this.tab.control.isAgents) this.#hooks.add(session);
  }

  /** Gives the pages their own functions back. */
  release(): void {
    this.#hooks.remove();
    for (const { world, session } of this.tab.frames.all())
      if (world) this.#order('release', world.id, session);
  }

  /** The tab has come to the front. */
  showHeld(): void {
    for (const { show } of this.#entries.values()) show?.();
  }

  /** The attachment has ended. */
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

  /** A page may send anything here, so only a dialog's text reaches a result, quoted like any other. */
  #hear(message: string, contextId: number, session: SessionId): void {
    const [id = '', word, kind = '', ...rest] = message.split(' ');
    if (this.#heard.includes(id)) return;
    this.#heard = [...this.#heard.slice(-MAX_REMEMBERED), id];
    const key = `${kind} ${rest[0]}`;
    const isTop = session === undefined && this.tab.frames.top.world?.id === contextId;
    switch (word) {
      case 'print':
        this.#print(contextId, session, isTop);
        break;
      case 'dialog':
        this.#dialog(Number(kind), rest, isTop);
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
        if (kind === 'passkey') this.#passkey(key, contextId, session);
        else if (isKind(kind)) this.begin(key, { subject: SUBJECTS[kind], contextId, session });
        break;
      default:
        this.end(key, word === 'allowed');
    }
  }

  #dialog(began: number, [type, ...words]: string[], isTop: boolean): void {
    if (this.#dialogClosedAt >= began || !/^(alert|confirm|prompt)$/.test(type ?? '')) return;
    const text = isTop ? ` ${quote(shorten(words.join(' '), 1000))}` : '';
    this.tab.addEvent(`the browser cancelled the page's ${type} dialog${text} before it could be answered`);
  }

  #application(url: string): void {
    const scheme = !WEB_SCHEMES.test(url) && /^[a-z][\w+.-]{0,40}:/i.exec(url)?.[0];
    if (!scheme) return;
    const prompt = {
      subject: `the application that opens ${scheme} links`,
      onHost: parseUrl(this.tab.url)?.hostname,
    };
    this.#entries.set('application', prompt);
    this.tab.addEvent(describePrompt(prompt));
  }

  #passkey(key: string, contextId: number, session: SessionId): void {
    const send = (order: HookOrder) => () => this.#order(order, contextId, session);
    const [dismiss, show] = [send('cancel passkey'), send('show passkey')];
    this.begin(key, { subject: SUBJECTS.passkey, dismiss, show, contextId, session });
    this.#order('heard', contextId, session);
    if (this.isSeen()) show();
  }

  #print(contextId: number, session: SessionId, isTop: boolean): void {
    const { tab } = this;
    this.#order(tab.control.isAgents ? 'heard' : 'release', contextId, session);
    if (!tab.control.isAgents) return;
    tab.addEvent(
      !isTop
        ? 'a frame of the page asked to print, and no dialog was opened; browser_pdf saves the whole page, or the frame alone once you navigate to it'
        : 'the page asked to print, and no dialog was opened; browser_pdf saves it as a file',
    );
  }

  #order(order: HookOrder, contextId: number, session: SessionId): void {
    const values = [{ value: BINDING }, { value: order }];
    const call = {
      functionDeclaration: String(dispatchOrder),
      executionContextId: contextId,
      arguments: values,
    };
    this.tab.cdp.post('Runtime.callFunctionOn', { ...call, silent: true }, session);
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

function isKind(word: string): word is PromptKind {
  return Object.hasOwn(SUBJECTS, word);
}
