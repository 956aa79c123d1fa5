import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import type { Point } from '../../shared/geometry.js';
import type { Page } from '../page/page.js';
import type { Action } from './action.js';
import type { ClickPoint } from './actionability.js';
import { type Vetted, vetPress } from './approval/clicks.js';
import { inputPoint, type MousePoint, moveMouse, sendMouse } from './mouse.js';

/**
 * Drags from a point to a destination, and fails if the page does not accept the drop.
 * @param start If it has an `id`, the press must hit that element.
 * @param locateAgain Finds the start again after the person has been asked for approval.
 */
export async function dragFrom(
  action: Action,
  start: ClickPoint & { id?: number },
  locateAgain: () => Promise<ClickPoint & { id?: number }>,
  destination: (from: ClickPoint) => Promise<DragEnd & { title: string }>,
): Promise<void> {
  if (start.secret)
    throw new ToolError('BLOCKED', `${start.title} holds a secret, which may not be dragged out of it.`);
  // A drag needs approval like a click: one that ends where it began is a click, and "slide to pay" is a drag.
  const vetted = await vetPress(action, start, locateAgain);
  const from = vetted.position;
  let accepted = true;
  let onto = '';
  action.summary = `began to drag ${from.title}`;
  const delivery = await action.deliver(from.frame, 'press', from.id, async () => {
    accepted = await dragMouse(action.page, vetted, async () => {
      const to = await destination(from);
      await action.begin(to.frame);
      onto = to.title;
      action.summary = `dragged ${from.title} to ${onto}`;
      return to;
    });
  });
  if (delivery === 'deflected')
    throw new ToolError('NOT_ACTIONABLE', `${from.title} moved away under the pointer. Nothing was dragged.`);
  // A sortable list moves its item during the drag and may never accept the drop, so any change counts as success.
  if (accepted) return;
  if ((await action.page.ask(from.frame, 'settledChanges')).changes.some(({ ambient }) => !ambient)) return;
  throw new ToolError('NOT_ACTIONABLE', `${onto} does not accept a drop of ${from.title}.`);
}

interface DragEnd extends MousePoint {
  tabPoint: Point;
}

const STEPS = 8;
/** Drag libraries start a drag only after the pointer has moved a few pixels. */
const FIRST_STEPS_PX = [3, 7, 12];
/** Some libraries start a drag only after the button has been held for a moment. */
const HOLD_MS = 350;

/**
 * Drags with the left button. An HTML5 drag would hand the pointer to the operating system, so it is intercepted:
 * Chrome gives us the drag's data, and we dispatch the remaining drag events ourselves.
 * @param destination Called once the drag has started, since pages change their layout at that moment.
 * @returns False if it was an HTML5 drag that nothing at the destination accepted.
 */
async function dragMouse(
  page: Page,
  { position: from }: Vetted<DragEnd>,
  destination: () => Promise<DragEnd>,
): Promise<boolean> {
  const pointer = new HeldPointer(page, from);
  // Only the main frame's CDP session gets `Input.dragIntercepted`, whichever frame the drag starts in.
  await page.send('Input.setInterceptDrags', { enabled: true });
  const stopListening = page.on('Input.dragIntercepted', ({ data }) => {
    pointer.drag = data;
  });
  try {
    await moveMouse(page, from);
    await Promise.all([page.ask(from.frame, 'nextChange', HOLD_MS), pointer.press()]);
    for (const step of FIRST_STEPS_PX)
      await pointer.moveTo({ x: from.tabPoint.x + step, y: from.tabPoint.y + step / 3 });
    const to = await destination();
    pointer.setDestination(to);
    const [start, end] = [pointer.position, to.tabPoint];
    for (let step = 1; step <= STEPS; step++) {
      await pointer.moveTo({
        x: start.x + ((end.x - start.x) * step) / STEPS,
        y: start.y + ((end.y - start.y) * step) / STEPS,
      });
    }
    // A drop target must get a `dragover` before the drop, and a sortable list must first finish its animation.
    await page.ask(to.frame, 'waitForRest');
    await pointer.moveTo(end);
    return await pointer.release();
  } finally {
    pointer.cancel();
    stopListening();
    page.post('Input.setInterceptDrags', { enabled: false });
  }
}

/** The pointer during a drag. Mouse events go to the frame that was pressed, and drag events to the destination's. */
class HeldPointer {
  /** In the tab's viewport. */
  position: Point;
  /** The data of the HTML5 drag that the pointer has started. */
  drag: Protocol.Input.DragData | undefined;
  #to: DragEnd;
  #down = false;
  #entered = false;

  constructor(
    private readonly page: Page,
    private readonly from: DragEnd,
  ) {
    this.position = from.tabPoint;
    this.#to = from;
  }

  press(): Promise<void> {
    this.#down = true;
    const event = { type: 'mousePressed', button: 'left', buttons: 1, clickCount: 1, force: 0.5 } as const;
    return sendMouse(this.page, this.from, event);
  }

  setDestination(to: DragEnd): void {
    this.#entered &&= to.frame.session === this.#to.frame.session;
    this.#to = to;
  }

  async moveTo(position: Point): Promise<void> {
    const { page } = this;
    this.position = position;
    if (!this.drag) {
      const event = { type: 'mouseMoved', button: 'left', buttons: 1, force: 0.5 } as const;
      await sendMouse(page, this.#relativeTo(this.from), event);
    }
    if (this.drag) {
      await this.#sendDrag(this.#entered ? 'dragOver' : 'dragEnter');
      this.#entered = true;
    }
    await page.ask(this.#to.frame, 'nextFrame');
  }

  async release(): Promise<boolean> {
    const { page } = this;
    if (!this.drag) {
      this.#down = false;
      const event = { type: 'mouseReleased', button: 'left', buttons: 0, clickCount: 1 } as const;
      await sendMouse(page, this.#relativeTo(this.from), event);
      return true;
    }
    await page.ask(this.#to.frame, 'expectDrop');
    this.#down = false;
    await this.#sendDrag('drop');
    return page.abortOnNavigation().ask(this.#to.frame, 'sawDrop');
  }

  /** Ends an unfinished drag, so that the button does not stay down and the item is not dropped along the way. */
  cancel(): void {
    if (!this.#down) return;
    const { page, drag } = this;
    const { point, frame } = this.from;
    if (drag) {
      page.post('Input.dispatchDragEvent', { type: 'dragCancel', ...point, data: drag }, frame);
      return;
    }
    const held = { ...point, button: 'left' } as const;
    page.post('Input.dispatchMouseEvent', { ...held, type: 'mouseMoved', buttons: 1 }, frame);
    page.post('Input.dispatchMouseEvent', { ...held, type: 'mouseReleased', clickCount: 0 }, frame);
  }

  async #sendDrag(type: 'dragEnter' | 'dragOver' | 'drop'): Promise<void> {
    const { drag: data } = this;
    const { frame, point } = this.#relativeTo(this.#to);
    if (data)
      await this.page.input(
        'Input.dispatchDragEvent',
        { type, ...(await inputPoint(this.page, frame, point)), data },
        frame,
      );
  }

  #relativeTo({ frame, point, tabPoint }: DragEnd): MousePoint {
    const { x, y } = this.position;
    return { frame, point: { x: x + point.x - tabPoint.x, y: y + point.y - tabPoint.y } };
  }
}
