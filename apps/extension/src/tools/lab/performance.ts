import { go } from '../../acting/going.js';
import { within } from '../../calls/call.js';
import type { Handler } from '../../calls/dispatcher.js';
import { paint } from '../../images/subject.js';
import { caveats, summaryLines } from '../../measuring/summary.js';
import { traced } from '../../measuring/tracing.js';
import { noteLines } from '../../reading/notes.js';
import { shownPage } from '../../reading/parts.js';
import { steadily } from '../../reading/steadily.js';
import type { Page } from '../../tabs/page.js';

/** A load counts as over after this long without a paint, shift, long task or finished request. */
const QUIET_MS = 1000;
const REST_MS = 5000;
/** How long a page is traced that is not reloaded. */
const SAMPLE_MS = 2000;

export const performance: Handler<'browser_performance'> = ({ reload, save, tabId }, call, { tabs }) =>
  tabs.use(call, reload ? 'history' : 'read', { tabId }, async (page) => {
    await page.enter();
    const notes: string[] = [];
    const observe = async () => {
      if (reload) notes.push(...(await loadAnew(page)));
      else if (save) {
        // A page at rest would leave no event that names its frame.
        await steadily(page, () => paint(page));
        await page.until(() => false, SAMPLE_MS);
        notes.push(`traced the page as it is for ${SAMPLE_MS / 1000} s; reload: true traces its load`);
      }
    };
    const saved = save ? await traced(page, observe) : await observe();
    const vitals = await steadily(page, async () => {
      // An interaction is measured once the frame after it has been shown.
      await paint(page);
      return page.ask(page.top, 'vitals');
    });
    if (page.tab.frames.all().length > 1)
      notes.push('paints, shifts, input and requests inside frames are not counted');
    const lines = [
      ...summaryLines(vitals, call),
      ...noteLines([...caveats(vitals), ...notes, ...(saved ?? [])]),
    ];
    return shownPage(page, vitals.title, lines.join('\n'));
  });

/** Returns what the result has to say of the load. */
async function loadAnew(page: Page): Promise<string[]> {
  const { loads } = page.top;
  const { serial } = page.tab.requests;
  const arrival = await go(page, 'reload');
  page.check();
  if (page.top.loads === loads)
    return ['the reload has not arrived: these are the measures of the page before'];
  await page.until(() => page.tab.requests.openSince(serial).length === 0, REST_MS);
  const rested = await steadily(page, () =>
    page.ask(page.top, 'cameToRest', QUIET_MS, within(page.call, REST_MS)),
  );
  // Of the arrival, only its notes: errors and redirects. The outline is not asked for.
  const told = arrival
    .split('\n')
    .filter((line) => /^# (?:HTTP|uncaught|redirected|request failed)/.test(line));
  return [
    ...told.map((line) => line.slice(2)),
    ...(rested ? [] : ['the page had not come to rest; call again for more']),
  ];
}
