import { ToolError } from '@nexus/protocol';
import { byMerit, type Hit, MAX_HITS } from '../../../shared/query.js';
import { askVisible, unresponsiveNotes } from '../../page/frame-elements.js';
import { markListeners } from '../../page/mouse-listeners.js';
import { wholePage } from '../../page/page.js';
import { pageReport } from '../../page/report.js';
import type { Handler } from '../handler.js';

/** If some results match every word, only this many partial matches are listed. */
const MAX_PARTIAL = 3;
const MIN_SHARE_OF_BEST = 0.5;

export const browser_find: Handler<'browser_find'> = async ({ query }, call, { tabs }) => {
  if (!/[\p{L}\p{N}]/u.test(query))
    throw new ToolError('INVALID_ARGUMENTS', 'The query has no words. Give some, such as: search field.');
  return tabs.read(call, async (page) => {
    const { answers, silent } = await askVisible(page, async (frame) => {
      await markListeners(page, frame);
      return wholePage(page).ask(frame, 'search', query, call.withData);
    });
    const wholes = answers.reduce((sum, answer) => sum + answer.wholes, 0);
    const ranked = answers.flatMap(({ hits }) => hits).sort(byMerit);
    const lines = listHits(ranked, wholes);
    const matches = ranked.flatMap(({ whole, match, line }) => (whole && match ? { ...match, line } : []));
    const report = pageReport(page, await page.ask(page.top, 'title'), lines.join('\n'));
    return {
      ...report,
      events: unresponsiveNotes(silent),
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
