import { ToolError } from '@nexus/protocol';
import type { Action } from '../acting/action.js';
import { turnWheel } from '../input/mouse.js';
import type { Point } from '../page/acting/aim.js';
import type { Extent } from '../page/content/panes.js';
import type { Way } from '../page/content/wheel.js';
import { nesting, ownerOf } from '../tabs/frame-elements.js';
import type { Frame } from '../tabs/frames.js';
import type { Handle, Page } from '../tabs/page.js';
import { readChildIn } from './child-frames.js';

export interface Pane extends Handle {
  title: string;
  /** It is its document's own. */
  isRoot: boolean;
  /** False if the browser has nothing to scroll there. The page's script may still follow the wheel. */
  scrolls: boolean;
}

/** The rest of a screen stays in view, as a sticky header would cover it. */
const SCREEN_SHARE = 0.85;

/** The pane that holds the content of a target or of the view, through any frames. */
export async function findPane(page: Page, way: Way, where: Frame | Handle, frames = true): Promise<Pane> {
  const [frame, target] = 'frame' in where ? [where.frame, where.id] : [where, undefined];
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

/** Turns the wheel over the pane. Returns how far that moved it, and how far it could have. */
export async function wheelPane(
  action: Action,
  pane: Pane,
  way: Way,
  amount: number | 'screen' | 'end',
): Promise<{ moved: number; room: number }> {
  const { page } = action;
  const { point, extent } = await page.ask(pane, 'aimWheel', pane.id, way);
  if (!point) throw covered(pane.title, 'is covered or out of view');
  const room = way.sign > 0 ? extent.after : extent.before;
  const screen = Math.max(Math.round(extent.size * SCREEN_SHARE), 1);
  const wanted = amount === 'screen' ? screen : amount === 'end' ? room + screen : amount;
  // At its end a pane passes the wheel on to the one around it.
  if (pane.scrolls && room === 0 && !pane.isRoot) return { moved: 0, room };
  const distance = way.sign * (pane.scrolls ? Math.min(wanted, room + screen) : wanted);
  const place = { frame: pane.frame, point: await inProcess(page, pane, point) };
  await action.deliver(pane.frame, 'other', undefined, () =>
    turnWheel(page, place, way.axis === 'y' ? { x: 0, y: distance } : { x: distance, y: 0 }),
  );
  const from = pane.scrolls && room > 0 ? extent.before : undefined;
  const { before } = await page.ask(pane, 'paneAtRest', pane.id, way.axis, from);
  return { moved: Math.abs(before - extent.before), room };
}

export function describeExtent({ before, after }: Extent, { axis }: Way): string {
  const [start, end, back, on] =
    axis === 'y'
      ? ['top', 'bottom', 'above', 'below']
      : ['left end', 'right end', 'to the left', 'to the right'];
  return [
    before > 0 ? `${before} px ${back}` : `at the ${start}`,
    after > 0 ? `${after} px ${on}` : `at the ${end}`,
  ].join(', ');
}

/** A point of the pane's document, in the viewport of that document's process. */
async function inProcess(page: Page, pane: Pane, inner: Point): Promise<Point> {
  let [point, tabPoint] = [inner, inner];
  for (const frame of nesting(page, pane.frame)) {
    const owner = await ownerOf(page, frame);
    const outer = await page.ask(owner, 'throughFrame', owner.id, tabPoint);
    if ('obstacle' in outer) throw covered(pane.title, outer.obstacle);
    tabPoint = outer.point;
    if (owner.frame.session === pane.frame.session) point = tabPoint;
  }
  return point;
}

function covered(title: string, obstacle: string): ToolError {
  return new ToolError('NOT_ACTIONABLE', `Nothing was scrolled: ${title} ${obstacle}.`);
}
