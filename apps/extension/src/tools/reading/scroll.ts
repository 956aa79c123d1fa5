import { ToolError } from '@nexus/protocol';
import { Action } from '../../acting/action.js';
import { takeBaseline, waitForEffects } from '../../acting/aftermath.js';
import { arrive, stillWaiting } from '../../acting/arrival.js';
import { earlierLines } from '../../acting/change-lines.js';
import { locate } from '../../acting/targets.js';
import type { Handler } from '../../calls/dispatcher.js';
import { noteLines, tabNotes } from '../../reading/notes.js';
import { describeExtent, findPane, wheelPane } from '../../reading/scrolling.js';
import { newInView, readView } from '../../reading/view.js';
import type { Handle, Page } from '../../tabs/page.js';

const WAYS = {
  down: { axis: 'y', sign: 1 },
  bottom: { axis: 'y', sign: 1 },
  up: { axis: 'y', sign: -1 },
  top: { axis: 'y', sign: -1 },
  right: { axis: 'x', sign: 1 },
  left: { axis: 'x', sign: -1 },
} as const;

export const scroll: Handler<'browser_scroll'> = ({ direction, amount, target, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId, targets: [target] }, async (page) => {
    const handle = target === undefined ? undefined : await locate(page, target);
    const reveals = handle && !direction && !amount && !(await page.ask(handle, 'isPane', handle.id));
    const way = WAYS[direction ?? 'down'];
    const pane = await findPane(page, way, handle ?? page.top);
    const viewed = pane.isRoot || !pane.scrolls ? pane.frame : pane;
    const action = new Action(page);
    action.watch = false;
    const baseline = await beginLooking(action, pane);
    const before = await readView(page, viewed);

    const toEnd = direction === 'top' || direction === 'bottom';
    const { moved, room } = reveals
      ? await reveal(page, handle)
      : await wheelPane(action, pane, way, toEnd ? 'end' : (amount ?? 'screen'));
    const aftermath = await waitForEffects(action, baseline);
    const header = `# tab ${page.tab.id}: `;
    if (aftermath.kind === 'leaving') return `${header}scrolled\n${stillWaiting(page)}`;
    if (aftermath.kind === 'new-page')
      return `${header}scrolled\n${await arrive(page, baseline.requestSerial)}`;

    const fresh = newInView(page, before, await readView(page, viewed));
    await page.askAll(baseline.frames, (frame) => page.ask(frame, 'commit'));
    if (room > 0 && moved === 0 && fresh.length === 0 && pane.scrolls) {
      throw new ToolError(
        'NOT_ACTIONABLE',
        `The wheel did not move ${pane.title}: the page holds it still, or the window is minimised. Give something further on as the target, with no direction.`,
      );
    }
    const position = describeExtent(await page.ask(pane, 'extent', pane.id, way.axis), way);
    const name = toEnd ? (way.sign > 0 ? 'down' : 'up') : (direction ?? 'down');
    let summary = `scrolled ${pane.title} ${name} ${moved} px; ${position}`;
    if (reveals) summary = `${(await page.ask(handle, 'describe', handle.id)).title} is in view; ${position}`;
    else if (!pane.scrolls)
      summary = `turned the wheel ${name} over ${pane.title}, which has nothing to scroll that way`;
    else if (moved === 0) summary = `${pane.title} did not move; ${position}`;
    const loading = aftermath.openRequests.length > 0 || aftermath.effects.some(({ value }) => value.busy);
    return [
      header + summary,
      ...(fresh.length > 0 ? fresh : ['# nothing new came into view']),
      ...noteLines([...tabNotes(page), ...(loading ? ['the page is still loading; more may follow'] : [])]),
      ...(await earlierLines(page, baseline.earlier, baseline.earlierNotes)),
    ].join('\n');
  });

/** Scrolling is a way to read, so unlike `Action.begin` this asks no leave for a frame of another site. */
async function beginLooking(action: Action, { frame }: Handle) {
  action.frames.add(frame);
  action.baseline = await takeBaseline(action.page, frame);
  return action.baseline;
}

async function reveal(page: Page, handle: Handle): Promise<{ moved: number; room: number }> {
  await page.ask(handle, 'reveal', handle.id);
  return { moved: 0, room: 0 };
}
