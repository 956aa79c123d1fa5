import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import type { Point } from '../../shared/geometry.js';
import type { Page } from '../page/page.js';
import type { Action } from './action.js';
import type { ClickPoint } from './actionability.js';
import { type Vetted, vetPress } from './approval/clicks.js';
import { inputPoint, type MousePoint, moveMouse, sendMouse } from './mouse.js';

/**
 * Drags from a spot to a destination, and fails if the page did not take the drop.
 * @param start With an `id`, the press must hit that element.
 * @param locateAgain Finds the start anew after a question to the person.
 */
export async function dragFrom(
  action: Action,
  start: ClickPoint & { id?: number },
  locateAgain: () => Promise<ClickPoint & { id?: number }>,
  destination: (from: ClickPoint) => Promise<DragEnd & { title: string }>,
): Promise<void> {
  if (start.secret)
    throw new ToolError('BLOCKED', `${start.title} holds a secret, which may not be dragged out of it.`);
  // A drag that ends where it began is a click, and "slide to pay" is a drag.
  const vetted = await vetPress(action, start, locateAgain);
  const from = vetted.spot;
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
  // A sortable list moves its item on the way, and may never ask for the drop itself.
  if (accepted) return;
  if ((await action.page.ask(from.frame, 'settledChanges')).changes.some(({ ambient }) => !ambient)) return;
  throw new ToolError('NOT_ACTIONABLE', `${onto} does not accept a drop of ${from.title}.`);
}

/** A place, and where it lies in the tab's viewport. */
interface DragEnd extends MousePoint {
  tabPoint: Point;
}

const STEPS = 8;
/** Libraries start a drag only after the pointer has left a small radius. */
const FIRST_STEPS_PX = [3, 7, 12];
/** Some start it only after the button has been held still for a moment. */
const HOLD_MS = 350;

/**
 * Drags with the left button. If the page starts an HTML5 drag, the system would take the pointer over, so
 * Chrome hands us the drag's data and we deliver the rest as drag events.
 *
 * @param destination Asked for once the drag is under way, since pages lay themselves out anew for it.
 * @returns False if it was an HTML5 drag that nothing at the destination accepted.
 */
async function dragMouse(
  page: Page,
  { spot: from }: Vetted<DragEnd>,
  destination: () => Promise<DragEnd>,
): Promise<boolean> {
  const pointer = new HeldPointer(page, from);
  // Only the top frame's session hears of a drag, wherever it starts.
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
    pointer.headFor(to);
    const [start, end] = [pointer.position, to.tabPoint];
    for (let step = 1; step <= STEPS; step++) {
      await pointer.moveTo({
        x: start.x + ((end.x - start.x) * step) / STEPS,
        y: start.y + ((end.y - start.y) * step) / STEPS,
      });
    }
    // A target accepts a drop only after a `dragover` of its own, and a list first finishes making room.
    await page.ask(to.frame, 'waitForRest');
    await pointer.moveTo(end);
    return await pointer.release();
  } finally {
    pointer.abandon();
    stopListening();
    page.post('Input.setInterceptDrags', { enabled: false });
  }
}

/** The pointer while its button is down. Mouse events stay with the frame that was pressed; drag events do not. */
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

  headFor(to: DragEnd): void {
    this.#entered &&= to.frame.session === this.#to.frame.session;
    this.#to = to;
  }

  async moveTo(position: Point): Promise<void> {
    const { page } = this;
    this.position = position;
    if (!this.drag) {
      const event = { type: 'mouseMoved', button: 'left', buttons: 1, force: 0.5 } as const;
      await sendMouse(page, this.#seenFrom(this.from), event);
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
      await sendMouse(page, this.#seenFrom(this.from), event);
      return true;
    }
    await page.ask(this.#to.frame, 'expectDrop');
    this.#down = false;
    await this.#sendDrag('drop');
    return page.abortOnNavigation().ask(this.#to.frame, 'sawDrop');
  }

  /** The button must not stay down after a failure, nor drop the item wherever it happens to be. */
  abandon(): void {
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
    const { frame, point } = this.#seenFrom(this.#to);
    if (data)
      await this.page.input(
        'Input.dispatchDragEvent',
        { type, ...(await inputPoint(this.page, frame, point)), data },
        frame,
      );
  }

  #seenFrom({ frame, point, tabPoint }: DragEnd): MousePoint {
    const { x, y } = this.position;
    return { frame, point: { x: x + point.x - tabPoint.x, y: y + point.y - tabPoint.y } };
  }
}
