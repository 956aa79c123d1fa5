import { ToolError } from '@nexus/protocol';
import type { ActionabilityChecks, Obstacle } from '../../injected/actions/actionability.js';
import type { Point } from '../../shared/geometry.js';
import type { Preference } from '../../shared/query.js';
import { parseTarget } from '../../shared/target-syntax.js';
import type { Frame } from '../browser/frames.js';
import { findAndExamine } from '../locator/locate.js';
import { inputPosition, receivingFrameIn } from '../page/frame-elements.js';
import type { Handle, Page } from '../page/page.js';
import { RetryableError, retry } from '../page/retry.js';
import { moveMouse } from './mouse.js';

/** Where to send the mouse. */
export interface ClickPoint {
  frame: Frame;
  /** In the viewport of the frame's own process. */
  point: Point;
  /** In the tab's viewport. */
  tabPoint: Point;
  /** The element there, as results name it. */
  title: string;
  /** It is a secret field. */
  secret?: boolean;
}

/** An element that is ready for input. */
export interface Actionable extends ClickPoint, Handle {
  /** A click opens a popup of the browser's own, outside the page. */
  opensPicker: boolean;
}

export interface ActionabilityOptions extends Partial<ActionabilityChecks> {
  prefer?: Preference;
  /** Tried once if something covers the target. */
  uncover?: () => Promise<void>;
}

class Covered extends RetryableError {}

/** Waits until the target is there, visible, enabled, still and on top. */
export function waitForActionable(
  page: Page,
  target: string | Handle,
  options: ActionabilityOptions = {},
): Promise<Actionable> {
  let hovered = false;
  let { uncover } = options;
  const examine = async (found: Handle) => {
    await page.permit(found.frame);
    const actionable = await checkActionable(page, found, options);
    if (!(actionable instanceof RetryableError) && typeof target === 'string' && 'ref' in parseTarget(target))
      page.call.setSubject(actionable.title);
    if (actionable instanceof Covered && uncover) {
      await uncover();
      uncover = undefined;
    }
    if (actionable instanceof RetryableError && !hovered && !options.underDrag)
      hovered = await hoverToReveal(page, found);
    return actionable;
  };
  return retry(page, () =>
    typeof target === 'string' ? findAndExamine(page, target, options.prefer, examine) : examine(target),
  );
}

async function checkActionable(
  page: Page,
  { frame, document, id }: Handle,
  { enabled = true, underDrag = false }: ActionabilityOptions = {},
): Promise<Actionable | RetryableError> {
  const handle = { frame, document, id };
  const { title, opensPicker, secret, ...readiness } = await page.ask(handle, 'actionability', id, {
    enabled,
    underDrag,
  });
  const blocked = ({ obstacle, covered }: Obstacle) =>
    new (covered ? Covered : RetryableError)(
      () => new ToolError('NOT_ACTIONABLE', `${title} ${obstacle}. No input was sent to it.`),
    );
  if ('obstacle' in readiness) return blocked(readiness);

  const position = await inputPosition(page, frame, readiness.point);
  return 'obstacle' in position ? blocked(position) : { ...handle, ...position, title, opensPicker, secret };
}

/** What is at a point of the tab's viewport, through any frames. `inner` is the point in its own frame. */
export async function hitTest(
  page: Page,
  tabPoint: Point,
): Promise<ClickPoint & { inner: Point; handle?: Handle }> {
  let [frame, inner, point] = [page.top, tabPoint, tabPoint];
  for (;;) {
    const hit = await page.ask(frame, 'elementAt', inner);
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
  const actionable =
    host === null ? undefined : await checkActionable(page, { ...handle, id: host }, { enabled: false });
  if (!actionable || actionable instanceof RetryableError) return false;
  await moveMouse(page, actionable);
  return true;
}
