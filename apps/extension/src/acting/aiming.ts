import { ToolError } from '@nexus/protocol';
import { moveMouse } from '../input/mouse.js';
import type { Point } from '../page/acting/aim.js';
import type { Needs, Obstacle } from '../page/acting/readiness.js';
import type { Preference } from '../page/targets/query.js';
import { nesting, ownerOf, receivingFrameIn } from '../tabs/frame-elements.js';
import type { Frame } from '../tabs/frames.js';
import type { Handle, Page } from '../tabs/page.js';
import { lookAt, NotYet, persist } from './targets.js';

/** Where to send the mouse. */
export interface Spot {
  frame: Frame;
  /** In the viewport of the frame's own process: through the top one, clicks on a new frame are often lost. */
  point: Point;
  /** In the tab's viewport. */
  tabPoint: Point;
  /** The element there, as results name it. */
  title: string;
  /** It is a secret field. */
  secret?: boolean;
}

/** An element that is ready for input. */
export interface Aimed extends Spot, Handle {
  /** A click opens a popup of the browser's own, outside the page. */
  opensPicker: boolean;
}

export interface AimOptions extends Partial<Needs> {
  prefer?: Preference;
  /** Tried once if something covers the target. */
  uncover?: () => Promise<void>;
}

class Covered extends NotYet {}

/** Waits until the target is there, visible, enabled, still and on top. */
export function aimAt(page: Page, target: string | Handle, options: AimOptions = {}): Promise<Aimed> {
  let hovered = false;
  let { uncover } = options;
  const examine = async (found: Handle) => {
    await page.permit(found.frame);
    const aimed = await tryAim(page, found, options);
    if (!(aimed instanceof NotYet) && /^e\d+$/.test(String(target)))
      page.call.describe({ subject: aimed.title });
    if (aimed instanceof Covered && uncover) {
      await uncover();
      uncover = undefined;
    }
    if (aimed instanceof NotYet && !hovered && !options.underDrag) hovered = await hoverToReveal(page, found);
    return aimed;
  };
  return persist(page, () =>
    typeof target === 'string' ? lookAt(page, target, options.prefer, examine) : examine(target),
  );
}

async function tryAim(
  page: Page,
  { frame, document, id }: Handle,
  { enabled = true, underDrag = false }: AimOptions = {},
): Promise<Aimed | NotYet> {
  const handle = { frame, document, id };
  const { title, opensPicker, secret, ...readiness } = await page.ask(handle, 'readiness', id, {
    enabled,
    underDrag,
  });
  const blocked = ({ obstacle, covered }: Obstacle) =>
    new (covered ? Covered : NotYet)(
      () => new ToolError('NOT_ACTIONABLE', `${title} ${obstacle}. No input was sent to it.`),
    );
  if ('obstacle' in readiness) return blocked(readiness);

  let [point, tabPoint] = [readiness.point, readiness.point];
  for (const inner of nesting(page, frame)) {
    const owner = await ownerOf(page, inner);
    const outer = await page.ask(owner, 'throughFrame', owner.id, tabPoint);
    if ('obstacle' in outer) return blocked(outer);
    tabPoint = outer.point;
    if (owner.frame.session === frame.session) point = tabPoint;
  }
  return { ...handle, point, tabPoint, title, opensPicker, secret };
}

/** What is at a point of the tab's viewport, through any frames. `inner` is the point in its own frame. */
export async function spotAt(page: Page, tabPoint: Point): Promise<Spot & { inner: Point; handle?: Handle }> {
  let [frame, inner, point] = [page.top, tabPoint, tabPoint];
  for (;;) {
    const hit = await page.ask(frame, 'at', inner);
    const child = hit?.frame ? await receivingFrameIn(page, frame, hit.id) : undefined;
    if (!hit || !child)
      return {
        frame,
        point,
        tabPoint,
        inner,
        title: hit?.title ?? 'the page',
        secret: hit?.secret,
        handle: hit ? page.handle(frame, hit.id) : undefined,
      };
    const place = await page.ask(frame, 'placeOfFrame', hit.id);
    inner = { x: (inner.x - place.x) / place.scale, y: (inner.y - place.y) / place.scale };
    if (child.session !== frame.session) point = inner;
    frame = child;
  }
}

export interface Focus {
  frame: Frame;
  handle?: Handle;
  title?: string;
  secret?: boolean;
  editable?: 'line' | 'lines';
}

/** The element that has the keyboard, through any frames. */
export async function focusedIn(page: Page, frame = page.top): Promise<Focus> {
  const focused = await page.ask(frame, 'focused');
  const child = focused?.frame ? await receivingFrameIn(page, frame, focused.id) : undefined;
  if (child) return focusedIn(page, child);
  if (!focused) return { frame };
  const { id, title, secret, editable } = focused;
  return { frame, handle: page.handle(frame, id), title, secret, editable };
}

async function hoverToReveal(page: Page, handle: Handle): Promise<boolean> {
  const host = (await page.ask(handle, 'isVisible', handle.id))
    ? null
    : await page.ask(handle, 'hoverHost', handle.id);
  const aimed = host === null ? undefined : await tryAim(page, { ...handle, id: host }, { enabled: false });
  if (!aimed || aimed instanceof NotYet) return false;
  await moveMouse(page, aimed);
  return true;
}
