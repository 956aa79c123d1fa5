import { ToolError } from '@nexus/protocol';
import type { ActionabilityChecks, Obstacle } from '../../injected/actions/actionability.js';
import type { Point } from '../../shared/geometry.js';
import type { Preference } from '../../shared/query.js';

import type { Frame } from '../browser/frames.js';
import { findAndExamine } from '../locator/locate.js';
import { inputPosition, receivingFrameIn } from '../page/frame-elements.js';
import type { Handle, Page } from '../page/page.js';
import { RetryableError, retry } from '../page/retry.js';
import { moveMouse } from './mouse.js';

export interface ClickPoint {
  frame: Frame;
  /** Relative to the viewport of the outermost frame in the same renderer process. */
  point: Point;
  /** Relative to the tab's viewport. */
  tabPoint: Point;
  /** How results describe the element at this point. */
  title: string;
  /** The element is a secret field, such as a password input. */
  secret?: boolean;
  /** Clicking the element opens a native picker, which the browser draws outside the page. */
  opensPicker?: boolean;
}

/** An element that is ready for input. */
export type Actionable = ClickPoint & Handle;

export interface ActionabilityOptions extends Partial<ActionabilityChecks> {
  prefer?: Preference;
  /** Called once if another element covers the target. */
  uncover?: () => Promise<void>;
}

/** An element cannot take input yet. */
class Obstructed extends RetryableError {
  constructor(
    title: string,
    readonly cause: Obstacle,
  ) {
    super(() => new ToolError('NOT_ACTIONABLE', `${title} ${cause.obstacle}. No input was sent to it.`));
  }
}

/** Waits until the target is attached, visible, enabled, stable and not covered by another element. */
export function waitForActionable(
  page: Page,
  target: string | Handle,
  options: ActionabilityOptions = {},
): Promise<Actionable> {
  let hovered = false;
  let { uncover } = options;
  const examine = async (found: Handle) => {
    await page.approveAction(found.frame);
    const actionable = await checkActionable(page, found, options);

    const cause = actionable instanceof Obstructed ? actionable.cause : undefined;
    if (cause?.covered && uncover) {
      await uncover();
      uncover = undefined;
    }
    if (cause?.concealed && !hovered && !options.underDrag) hovered = await hoverToReveal(page, found);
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
  if ('obstacle' in readiness) return new Obstructed(title, readiness);

  const position = await inputPosition(page, frame, readiness.point);
  return 'obstacle' in position
    ? new Obstructed(title, position)
    : { ...handle, ...position, title, opensPicker, secret };
}

/** Finds the element at a point of the tab's viewport, inside iframes too. `inner` is the point in its frame. */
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
        opensPicker: hit?.opensPicker,
        handle: hit ? page.handle(frame, hit.id) : undefined,
      };
    const place = await page.ask(frame, 'placeOfFrame', hit.id);
    inner = { x: (inner.x - place.x) / place.scale, y: (inner.y - place.y) / place.scale };
    if (child.session !== frame.session) point = inner;
    frame = child;
  }
}

export interface Focus extends Pick<ClickPoint, 'opensPicker'> {
  frame: Frame;
  handle?: Handle;
  title?: string;
  secret?: boolean;
  editable?: 'line' | 'lines';
}

/** Finds the focused element, inside iframes too. */
export async function focusedIn(page: Page, frame = page.top): Promise<Focus> {
  const focused = await page.ask(frame, 'focused');
  const child = focused?.frame ? await receivingFrameIn(page, frame, focused.id) : undefined;
  if (child) return focusedIn(page, child);
  if (!focused) return { frame };
  const { id, title, secret, editable, opensPicker } = focused;
  return { frame, handle: page.handle(frame, id), title, secret, editable, opensPicker };
}

async function hoverToReveal(page: Page, handle: Handle): Promise<boolean> {
  const host = await page.ask(handle, 'hoverHost', handle.id);
  const actionable =
    host === null ? undefined : await checkActionable(page, { ...handle, id: host }, { enabled: false });
  if (!actionable || actionable instanceof RetryableError) return false;
  await page.announce({ kind: 'hover', handle: actionable });
  await moveMouse(page, actionable);
  return true;
}
