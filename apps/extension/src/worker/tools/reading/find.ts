import { ToolError } from '@nexus/protocol';
import { byMerit, type Hit, MAX_HITS } from '../../../shared/query.js';
import { askVisible, unresponsiveNotes } from '../../page/frame-elements.js';
import { markListeners } from '../../page/mouse-listeners.js';
import { wholePage } from '../../page/page.js';
import { pageReport } from '../../page/report.js';
import { isPdf, Pdf } from '../../read/pdf/document.js';
import { searchPdfs } from '../../read/pdf/search.js';
import type { Handler } from '../handler.js';

/** If some results match every word, only this many partial matches are listed. */
const MAX_PARTIAL = 3;
const MIN_SHARE_OF_BEST = 0.5;

export const browser_find: Handler<'browser_find'> = async ({ query }, call, { tabs }) => {
  if (!/[\p{L}\p{N}]/u.test(query))
    throw new ToolError('INVALID_ARGUMENTS', 'The query has no words. Give some, such as: search field.');
  return tabs.read(call, async (page) => {
    // A tab's own PDF that cannot be read is an error, not a search without hits.
    if (isPdf(page.top)) await Pdf.open(page, page.top);
    const { answers, silent } = await askVisible(page, async (frame) => {
      await markListeners(page, frame);
      return wholePage(page).ask(frame, 'search', query, call.withData);
    });
    const inPdfs = await searchPdfs(page, query);
    const found = [...answers, inPdfs];
    const wholes = found.reduce((sum, answer) => sum + answer.wholes, 0);
    const ranked = found.flatMap(({ hits }) => hits).sort(byMerit);
    const lines =
      ranked.length === 0 && isPdf(page.top) ? ['# nothing in the PDF matches'] : listHits(ranked, wholes);
    const matches = ranked.flatMap(({ whole, match, line }) => (whole && match ? { ...match, line } : []));
    const report = pageReport(page, await page.ask(page.top, 'title'), lines.join('\n'));
    return {
      ...report,
      events: [...unresponsiveNotes(silent), ...inPdfs.notes],
      ...(call.withData && { matches: matches.slice(0, MAX_HITS) }),
    };
  });
};

function listHits(ranked: Hit[], wholes: number): string[] {
  const [best] = ranked;
  if (!best)
    return ['# nothing visible matches; a long list may hold only its rows in view, so scroll or extract it'];
  const whole = ranked.filter((hit) => hit.whole).slice(0, MAX_HITS);
  const partial = ranked
    .filter((hit) => !hit.whole && hit.score >= best.score * MIN_SHARE_OF_BEST)
    .slice(0, Math.min(MAX_HITS - whole.length, wholes > 0 ? MAX_PARTIAL : MAX_HITS));
  return [
    ...whole.map(({ line }) => line),
    ...(wholes > whole.length ? [`# and ${wholes - whole.length} more; add words to narrow it`] : []),
    ...(partial.length > 0 ? ['# with only some of the words:'] : []),
    ...partial.map(({ line }) => line),
  ];
}
