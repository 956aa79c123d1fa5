import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import { quote, shorten } from '../../shared/text.js';
import { FOREIGN_FRAME } from './cdp.js';

/** The document went away during a command. Waits catch this and retry in the next document. */
export class DocumentGone extends ToolError {
  constructor() {
    super('STALE_REF', 'The page was replaced meanwhile. Read it again.');
  }
}

/** While a dialog is open, every command to the page hangs. */
export class DialogOpen extends ToolError {
  constructor(tab: { id: number; dialog: Dialog | undefined }) {
    const dialog = tab.dialog ? describeDialog(tab.dialog) : 'a dialog is open';
    super('DIALOG_OPEN', `In tab ${tab.id}, ${dialog}. Answer it with browser_dialog first.`);
  }
}

/** A command got no answer in time. */
export class Unresponsive extends ToolError {
  /** @param loading The address that the tab is loading, as far as the client may see it. */
  constructor(tabId: number, ms: number, loading?: string) {
    super(
      'TAB_UNRESPONSIVE',
      loading
        ? `Tab ${tabId} is still waiting for ${loading} to answer. Call again, or navigate elsewhere.`
        : `Tab ${tabId} did not answer within ${Math.round(ms / 1000)} s: the page is busy or stuck, or shows the print dialog. Call again, reload it with browser_navigate, or close it.`,
    );
  }
}

/** The browser detached the debugger from a tab that is still open. Attaching again often works. */
export class Detached extends ToolError {
  constructor(tabId: number) {
    super(
      'TAB_UNRESPONSIVE',
      `The browser took the debugger off tab ${tabId}, as it does on its own pages, for a PDF, and when another extension puts a frame into the page. The action may have happened. Call again to attach anew.`,
    );
  }
}

/** The debugger was detached briefly (a "drop") and has been reattached. */
export class Dropped extends Detached {
  /** @param sent The command had already been sent, so it may have run although its reply was lost. */
  constructor(
    tabId: number,
    readonly sent: boolean,
  ) {
    super(tabId);
  }
}

/** Whether a command failed because the debugger was detached. */
export function isDrop(failure: string): boolean {
  return /detached|not attached|Cannot access/i.test(failure);
}

const tabUnresponsive = (message: string) => new ToolError('TAB_UNRESPONSIVE', message);

/** The browser refuses to attach the debugger. `cause` is Chrome's message. */
export function debuggerRefused(tabId: number, cause: string): ToolError {
  const remedy = FOREIGN_FRAME.test(cause)
    ? 'Another extension has a frame in the page that could not be taken out. Ask the person to close its popup or turn it off for this site, or reload the tab; then call again.'
    : 'It may show a warning that only the person can answer. Navigate it elsewhere, or use another tab.';
  return tabUnresponsive(`The browser keeps the debugger from tab ${tabId} (${cause}). ${remedy}`);
}

/** For `catch`: turns `DocumentGone` into undefined, and rethrows other errors. */
export function ignoreGone(error: unknown): undefined {
  if (error instanceof DocumentGone) return undefined;
  throw error;
}

export type Dialog = Protocol.Page.JavascriptDialogOpeningEvent;

export function describeDialog({ type, message, defaultPrompt }: Dialog): string {
  if (type === 'beforeunload') return 'a beforeunload dialog asks whether to leave the page';
  const preset = defaultPrompt ? ` (default ${quote(shorten(defaultPrompt, 200))})` : '';
  return `${type === 'alert' ? 'an' : 'a'} ${type} dialog says ${quote(shorten(message, 1000))}${preset}`;
}

export function crashed(id: number): ToolError {
  return tabUnresponsive(`Tab ${id} has crashed. Reload it with browser_navigate, or close it.`);
}

export function tabClosedError(tabId: number): ToolError {
  return new ToolError(
    'TAB_NOT_FOUND',
    `Tab ${tabId} is closed, or never existed. browser_tabs lists the open ones.`,
  );
}

/** For `catch`: turns the "No tab with id" error of any Chrome API into `TAB_NOT_FOUND`. */
export function rethrowTabClosed(error: unknown): never {
  const { code, message } = ToolError.from(error);
  const id = code === 'INTERNAL_ERROR' && /^No tab with (?:given )?id:? (\d+)/.exec(message)?.[1];
  throw id ? tabClosedError(Number(id)) : error;
}

export function stuck(tabId: number, loading: boolean): ToolError {
  return tabUnresponsive(
    loading
      ? `Tab ${tabId} is still waiting for its server. Call again, or navigate elsewhere.`
      : `Tab ${tabId} does not answer: it has crashed, its script is stuck, or it shows a dialog that only the person can answer. Reload it with browser_navigate, or close it.`,
  );
}

/** Returns a `catch` handler that turns a `ToolError` with one of these codes into undefined. */
export function ignoreCodes(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof ToolError) || !codes.includes(error.code)) throw error;
  };
}
