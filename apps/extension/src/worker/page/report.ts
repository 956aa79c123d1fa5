import { type ResultData, ToolError } from '@nexus/protocol';
import { shorten } from '../../shared/text.js';
import type { Page } from './page.js';

/** What a handler returns. The dispatcher writes it as text, or as JSON if it has `data`. */
export interface ToolReport extends Omit<ResultData, 'steps'> {
  data?: object;
  /** A `data:` URL that follows the text. */
  image?: string;
  steps?: StepReport[];
  /** `body` is the start of a page at which the call has arrived. */
  hasArrived?: boolean;
}

export interface StepReport {
  number: number;
  name: string;
  report: ToolReport | undefined;
  error?: string;
}

/** A failure after which the client still needs to see what the call achieved. */
export class PartialFailure extends ToolError {
  constructor(
    code: string,
    message: string,
    readonly report: ToolReport | undefined,
  ) {
    super(code, message);
  }

  static override from(thrown: unknown): PartialFailure {
    if (thrown instanceof PartialFailure) return thrown;
    const { code, message } = ToolError.from(thrown);
    return new PartialFailure(code, message, undefined);
  }
}

/** The report for content read from the page. `notes` are listed before the tab's events. */
export function pageReport(page: Page, title: string, body: string, notes = loadingNotes(page)): ToolReport {
  const { tab } = page;
  tab.reportedUrl = tab.url;
  return {
    tabId: tab.id,
    page: { ...pageHeading(title, tab.url), notes: [...notes, ...takeEvents(page)] },
    body,
  };
}

export function pageHeading(title: string, url: string) {
  return { title: shorten(title, 120), url: shorten(url, 300) };
}

export function loadingNotes({ tab }: Page): string[] {
  return tab.navigation.phase === 'loading' ? ['the page is still loading'] : [];
}

/** The report for structured data. The tab's events are added to the notes. */
export function dataReport(page: Page, data: object, notes: string[] = []): ToolReport {
  return { tabId: page.tab.id, data, notes: [...notes, ...takeEvents(page)] };
}

/** Returns the tab's events that have not been reported yet, including a change of address. */
export function takeEvents({ tab, call }: Page, { errors = true } = {}): string[] {
  const events = tab.takeEvents(call.gate, { errors });
  if (tab.reportedUrl !== undefined && tab.reportedUrl !== tab.url)
    events.unshift(`now at ${shorten(tab.url, 300)}`);
  tab.reportedUrl = tab.url;
  return events;
}
