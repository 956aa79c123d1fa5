import { approvalTargetAt } from '../../page/access.js';
import type { Page } from '../../page/page.js';
import { PartialFailure, pageHeading, pageReport, type ToolReport } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import { nextPart, type Part } from '../../read/parts.js';
import type { Handler } from '../handler.js';
import { Extraction } from './extract/extraction.js';
import { readPart } from './read-part.js';

const MAX_CHARS = 16_000;

export const browser_extract: Handler<'browser_extract'> = (args, call, { tabs }) => {
  const position = args.cursor ? tabs.cursors.get(args.cursor) : undefined;
  if (!position)
    return tabs.use(call, args.next === undefined ? 'read' : 'act', async (page) => {
      const extraction = await retryOnNavigation(page, async () => {
        const started = await Extraction.start(page, args);
        await started.advance(page);
        return started;
      });
      return report(page, extraction, await nextPart(page, extraction, MAX_CHARS));
    });

  const { source, tabId, address } = position;
  if (!(source instanceof Extraction))
    return readPart(call, tabs, { ...args, maxChars: MAX_CHARS }, (page) => Extraction.start(page, args));
  const clicks = source.willClick && !position.given;
  // The arguments did not show the gate that this call clicks.
  if (clicks) call.gate.admitCall({ changes: true });
  return tabs.use(call, { use: clicks ? 'act' : 'read', tabId, borrowed: true }, async (page) => {
    await call.gate.requestSite(approvalTargetAt(address, 'The page of that cursor'));
    page.check();
    if (!position.given) await source.advance(page);
    position.given ??= await nextPart(page, source, MAX_CHARS);
    return report(page, source, position.given);
  });
};

function report(page: Page, extraction: Extraction, { text, cursor }: Part): ToolReport {
  const { tab, call } = page;
  const { title, url, failure, warning } = extraction;
  // A call that lists steps is taken for a batch, whose steps name the tab's mocks and emulation themselves.
  if (call.meta.steps) call.notes.push(...tab.overrides.takeNotes());
  const parts = {
    body: text,
    cursor,
    ...(!extraction.isFinished && { unfinished: true }),
    ...(call.withData && extraction.data()),
  };
  // The next step of a batch would find the tab on some page in the middle.
  if (parts.unfinished && call.step?.brief && extraction.turnsPages)
    throw new PartialFailure('TIMEOUT', 'The time ran out before the last page. The cursor goes on.', {
      ...pageReport(page, title, text),
      ...parts,
    });
  if (!failure) return { ...pageReport(page, title, text), ...parts, notes: warning ? [warning] : [] };
  extraction.failure = undefined;
  // The tab may now be at an address that the client is not allowed to see.
  const first = { tabId: tab.id, page: { ...pageHeading(title, url), notes: [] } };
  throw new PartialFailure(failure.code, `${failure.message} The rows before that follow.`, {
    ...first,
    ...parts,
  });
}
