import { ToolError } from '@nexus/protocol';
import type { ScrollDirection } from '../../../injected/actions/wheel.js';
import type { Extent } from '../../../injected/dom/panes.js';
import { Action } from '../../actions/action.js';
import { earlierChanges } from '../../actions/changes.js';
import { turnWheel } from '../../actions/mouse.js';
import { takeBaseline, waitForEffects } from '../../actions/wait-for-effects.js';
import { stillLoadingReport, waitForLoad } from '../../actions/wait-for-load.js';
import type { Frame } from '../../browser/frames.js';
import { locate } from '../../locator/locate.js';
import { inputPosition, ownerOf, readChildIn } from '../../page/frame-elements.js';
import { elementIdOf, frameOf, type Handle, type Page } from '../../page/page.js';
import { takeEvents } from '../../page/report.js';
import { newInView, readView } from '../../read/outline.js';
import { isPdf } from '../../read/pdf/document.js';
import type { Handler } from '../handler.js';

const DIRECTIONS = {
  down: { axis: 'y', sign: 1 },
  bottom: { axis: 'y', sign: 1 },
  up: { axis: 'y', sign: -1 },
  top: { axis: 'y', sign: -1 },
  right: { axis: 'x', sign: 1 },
  left: { axis: 'x', sign: -1 },
} as const;

export const browser_scroll: Handler<'browser_scroll'> = ({ direction, amount, target }, call, { tabs }) =>
  tabs.use(call, 'act', async (page) => {
    if (isPdf(page.top))
      throw new ToolError(
        'NOT_ACTIONABLE',
        `Tab ${page.tab.id} shows a PDF, which needs no scrolling: browser_get_page_text and browser_screenshot take a target such as page=2.`,
      );
    const handle = target === undefined ? undefined : await locate(page, target);
    const intoView = handle && !direction && !amount && !(await page.ask(handle, 'isPane', handle.id));
    const way = DIRECTIONS[direction ?? 'down'];
    const pane = await findPane(page, way, handle ?? page.top);
    const viewed = pane.isRoot || !pane.scrolls ? pane.frame : pane;
    const action = new Action(page);
    // Scrolling only reads, so this skips `Action.begin`, which would need approval for the frame's site.
    action.frames.add(pane.frame);
    const baseline = await takeBaseline(page, pane.frame);
    action.baseline = baseline;
    const before = await readView(page, viewed);

    const toEnd = direction === 'top' || direction === 'bottom';
    if (intoView) await page.ask(handle, 'scrollIntoView', handle.id);
    const { moved, room } = intoView
      ? { moved: 0, room: 0 }
      : await wheelPane(action, pane, way, toEnd ? 'end' : (amount ?? 'screen'));
    const outcome = await waitForEffects(action, baseline, { watch: false });
    if (outcome.kind === 'leaving') return { ...stillLoadingReport(page), summary: 'scrolled' };
    if (outcome.kind === 'new-page')
      return { ...(await waitForLoad(page, baseline.requestSerial)), summary: 'scrolled' };

    const fresh = newInView(page, before, await readView(page, viewed));
    await page.askAll(baseline.frames, (frame) => page.ask(frame, 'commitSnapshot'));
    if (room > 0 && moved === 0 && fresh.length === 0 && pane.scrolls) {
      throw new ToolError(
        'NOT_ACTIONABLE',
        `The wheel did not move ${pane.title}: the page holds it still, or the window is minimised. Give something further on as the target, with no direction.`,
      );
    }
    const position = describeExtent(await page.ask(pane, 'extent', pane.id, way.axis), way);
    const name = toEnd ? (way.sign > 0 ? 'down' : 'up') : (direction ?? 'down');
    let summary = `scrolled ${pane.title} ${name} ${moved} px; ${position}`;
    if (intoView)
      summary = `${(await page.ask(handle, 'describe', handle.id)).title} is in view; ${position}`;
    else if (!pane.scrolls)
      summary = `turned the wheel ${name} over ${pane.title}, which has nothing to scroll that way`;
    else if (moved === 0) summary = `${pane.title} did not move; ${position}`;
    const loading = outcome.openRequests.length > 0 || outcome.effects.some(({ value }) => value.busy);
    return {
      tabId: page.tab.id,
      summary,
      body: fresh.join('\n') || '# nothing new came into view',
      events: [...takeEvents(page), ...(loading ? ['the page is still loading; more may follow'] : [])],
      earlier: await earlierChanges(page, baseline),
    };
  });

interface Pane extends Handle {
  title: string;
  /** The pane is the document's root scroller. */
  isRoot: boolean;
  /** False if the pane has no overflow to scroll. The page's script may still handle wheel events. */
  scrolls: boolean;
}

/** Scrolling by a screen leaves some overlap, since a sticky header may cover part of the viewport. */
const SCREEN_SHARE = 0.85;

/** Finds the scroll container for a target, or for the viewport, inside iframes too. */
async function findPane(
  page: Page,
  way: ScrollDirection,
  where: Frame | Handle,
  frames = true,
): Promise<Pane> {
  const [frame, target] = [frameOf(where), elementIdOf(where)];
  const { id, kind, title, isRoot } = await page.ask(where, 'pane', way, frames, target);
  if (kind !== 'frame') {
    // A frame as tall as its content is scrolled by the page around it.
    if (kind === 'still' && target !== undefined && frame !== page.top) {
      const outer = await findPane(page, way, await ownerOf(page, frame), false);
      if (outer.scrolls) return outer;
    }
    return { ...page.handle(frame, id), title, isRoot, scrolls: kind === 'pane' };
  }
  const inner = await readChildIn(page, frame, id, (child) => findPane(page, way, child));
  return 'value' in inner && inner.value.scrolls ? inner.value : findPane(page, way, where, false);
}

/** Sends a wheel event over the pane. Returns how far it scrolled, and how far it could have scrolled. */
async function wheelPane(
  action: Action,
  pane: Pane,
  way: ScrollDirection,
  amount: number | 'screen' | 'end',
): Promise<{ moved: number; room: number }> {
  const { page } = action;
  const { point, extent } = await page.ask(pane, 'wheelPoint', pane.id, way);
  if (!point) throw blockedError(pane.title, 'is covered or out of view');
  const room = way.sign > 0 ? extent.after : extent.before;
  const screen = Math.max(Math.round(extent.size * SCREEN_SHARE), 1);
  const wanted = amount === 'screen' ? screen : amount === 'end' ? room + screen : amount;
  // A pane that is scrolled to its end would pass the wheel event on to its parent (scroll chaining).
  if (pane.scrolls && room === 0 && !pane.isRoot) return { moved: 0, room };
  const distance = way.sign * (pane.scrolls ? Math.min(wanted, room + screen) : wanted);
  const position = await inputPosition(page, pane.frame, point);
  if ('obstacle' in position) throw blockedError(pane.title, position.obstacle);
  const place = { frame: pane.frame, point: position.point };
  await action.deliver(pane.frame, 'other', undefined, () =>
    turnWheel(page, place, way.axis === 'y' ? { x: 0, y: distance } : { x: distance, y: 0 }),
  );
  const from = pane.scrolls && room > 0 ? extent.before : undefined;
  const { before } = await page.ask(pane, 'paneAtRest', pane.id, way.axis, from);
  return { moved: Math.abs(before - extent.before), room };
}

function describeExtent({ before, after }: Extent, { axis }: ScrollDirection): string {
  const [start, end, back, on] =
    axis === 'y'
      ? ['top', 'bottom', 'above', 'below']
      : ['left end', 'right end', 'to the left', 'to the right'];
  return [
    before > 0 ? `${before} px ${back}` : `at the ${start}`,
    after > 0 ? `${after} px ${on}` : `at the ${end}`,
  ].join(', ');
}

function blockedError(title: string, obstacle: string): ToolError {
  return new ToolError('NOT_ACTIONABLE', `Nothing was scrolled: ${title} ${obstacle}.`);
}
