import { ToolError } from '@nexus/protocol';
import { FOREIGN_FRAME } from './cdp.js';
import type { Page } from './page.js';
import { describeDialog, type Tab } from './tab.js';

/** The document went away under a command. Waits catch this and try again on the next one. */
export class DocumentGone extends ToolError {
  constructor() {
    super('STALE_REF', 'The page was replaced meanwhile. Read it again.');
  }
}

/** While a dialog is open, every command to the page hangs. */
export class DialogOpen extends ToolError {
  constructor(tab: Tab) {
    const dialog = tab.dialog ? describeDialog(tab.dialog) : 'a dialog is open';
    super('DIALOG_OPEN', `In tab ${tab.id}, ${dialog}. Answer it with browser_dialog first.`);
  }
}

/** A command got no answer in time. */
export class Unresponsive extends ToolError {
  constructor({ tab, call }: Page, ms: number) {
    const loading = tab.navigation.started && tab.navigation.attempt;
    super(
      'TAB_UNRESPONSIVE',
      loading
        ? `Tab ${tab.id} is still waiting for ${call.gate.shown(loading.url)} to answer. Call again, or navigate elsewhere.`
        : `Tab ${tab.id} did not answer within ${Math.round(ms / 1000)} s: the page is busy or stuck, or shows the print dialog. Call again, reload it with browser_navigate, or close it.`,
    );
  }
}

/** The browser ended the attachment of a tab that is still open. Attaching anew often works. */
export class Detached extends ToolError {
  constructor(tabId: number) {
    super(
      'TAB_UNRESPONSIVE',
      `The browser took the debugger off tab ${tabId}, as it does on its own pages, for a PDF, and when another extension puts a frame into the page. The action may have happened. Call again to attach anew.`,
    );
  }
}

/** The debugger was off for a moment, and is back. */
export class Dropped extends Detached {
  /** @param sent The command had left by then, and only its answer may be lost. */
  constructor(
    tabId: number,
    readonly sent: boolean,
  ) {
    super(tabId);
  }
}

/** Whether a command failed because the debugger was taken off the tab. */
export function isDrop(failure: string): boolean {
  return /detached|not attached|Cannot access/i.test(failure);
}

/** Runs something that only reads, and again on a new attachment if it has to. Each PDF in a page ends one. */
export async function despiteDetaching<Value>(
  page: Page,
  read: (page: Page) => Promise<Value>,
  tries = 4,
): Promise<Value> {
  try {
    return await read(page);
  } catch (error) {
    if (!(error instanceof Detached) || tries === 1) throw error;
    return despiteDetaching(await page.reattach(), read, tries - 1);
  }
}

/** Runs something that changes the page. If the tab crashes or closes under it, the error leaves open how far it got. */
export async function owningUp<Value>(page: Page, change: (page: Page) => Promise<Value>): Promise<Value> {
  const brokenBefore = page.tab.broken;
  try {
    return await change(page);
  } catch (error) {
    if (brokenBefore || error instanceof Detached || error !== page.tab.broken) throw error;
    const { code, message } = ToolError.from(error);
    throw new ToolError(code, `${message} That came during this call, so the action may have happened.`);
  }
}

/** The browser keeps the debugger from a tab. `cause` is in its own words. */
export function debuggerRefused(tabId: number, cause: string): ToolError {
  const remedy = FOREIGN_FRAME.test(cause)
    ? 'Another extension has a frame in the page that could not be taken out. Ask the person to close its popup or turn it off for this site, or reload the tab; then call again.'
    : 'It may show a warning that only the person can answer. Navigate it elsewhere, or use another tab.';
  return new ToolError(
    'TAB_UNRESPONSIVE',
    `The browser keeps the debugger from tab ${tabId} (${cause}). ${remedy}`,
  );
}

/** For `catch`: a document that went away counts as having no answer. */
export function ignoreGone(error: unknown): undefined {
  if (error instanceof DocumentGone) return undefined;
  throw error;
}
