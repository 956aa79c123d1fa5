import type { Protocol } from 'devtools-protocol';
import { CANCELLED_TWIST } from '../../shared/cancelled-release.js';
import { distance, type Point, towards } from '../../shared/geometry.js';
import type { HeldButton } from '../browser/pointer.js';
import type { Page } from '../page/page.js';
import type { ClickPoint } from './actionability.js';
import type { Vetted } from './approval/clicks.js';
import { inputPoint, type MousePoint, moveMouse, sendMouse } from './mouse.js';

export const MAX_STEPS = 8;
const MIN_STEP_PX = 4;
/** Drag libraries start a drag only after the pointer has moved a few pixels. */
const FIRST_STEPS_PX = [3, 7, 12];

/**
 * The pointer while its left button is down, which may last for several calls. Mouse events go to the frame that was
 * pressed, and drag events to the destination's. An HTML5 drag would hand the pointer to the operating system, so it
 * is intercepted: Chrome gives us the drag's data, and we dispatch the remaining drag events ourselves.
 */
export class HeldPointer implements HeldButton {
  readonly from: ClickPoint;
  readonly clientId: string;
  /** In the tab's viewport. */
  position: Point;
  /** The data of the HTML5 drag that the pointer has started. */
  drag: Protocol.Input.DragData | undefined;
  #to: ClickPoint;
  #down = false;
  #entered = false;
  #stopListening = () => {};

  /** @param page Replace it when another call goes on with this pointer. */
  constructor(
    public page: Page,
    readonly vetted: Vetted<ClickPoint>,
  ) {
    this.from = this.#to = vetted.position;
    this.position = this.from.tabPoint;
    this.clientId = page.call.client.id;
  }

  /** Moves to the start. From here on, `release` or `letGo` must follow. */
  async approach(): Promise<void> {
    const { page } = this;
    page.tab.pointer.held = this;
    // Only the main frame's CDP session gets `Input.dragIntercepted`, whichever frame the drag starts in.
    this.#stopListening = page.on('Input.dragIntercepted', ({ data }) => {
      this.drag = data;
    });
    await Promise.all([
      page.send('Input.setInterceptDrags', { enabled: true }),
      page.ask(this.from.frame, 'blockClickIfCancelled'),
    ]);
    await moveMouse(page, this.from);
  }

  press(): Promise<void> {
    this.#down = true;
    const event = { type: 'mousePressed', button: 'left', buttons: 1, clickCount: 1, force: 0.5 } as const;
    return sendMouse(this.page, this.from, event);
  }

  /** Takes the first few small steps towards a point, unless the pointer has left its start already. */
  async setOff(heading: Point): Promise<void> {
    const start = this.from.tabPoint;
    if (this.position !== start) return;
    for (const step of FIRST_STEPS_PX)
      if (step < distance(start, heading)) await this.moveTo(towards(start, heading, step));
  }

  setDestination(to: ClickPoint): void {
    this.#entered &&= to.frame.session === this.#to.frame.session;
    this.#to = to;
  }

  /** Moves in a straight line. */
  async glideTo(end: Point, maxSteps = MAX_STEPS): Promise<void> {
    const [start, length] = [this.position, distance(this.position, end)];
    const steps = Math.min(Math.ceil(length / MIN_STEP_PX), maxSteps);
    for (let step = 1; step < steps; step++) await this.moveTo(towards(start, end, (length * step) / steps));
    if (steps > 0) await this.moveTo(end);
  }

  async moveTo(position: Point): Promise<void> {
    const { page } = this;
    this.position = page.tab.pointer.position = position;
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

  /** Returns false if it was an HTML5 drag that nothing at the destination accepted. */
  async release(): Promise<boolean> {
    const { page } = this;
    try {
      if (!this.drag) {
        page.tab.person.throwIfInterrupted();
        this.#down = false;
        const event = { type: 'mouseReleased', button: 'left', buttons: 0, clickCount: 1 } as const;
        await sendMouse(page, this.#relativeTo(this.from), event);
        return true;
      }
      await page.ask(this.#to.frame, 'expectDrop');
      this.#down = false;
      await this.#sendDrag('drop');
      return await page.abortOnNavigation().ask(this.#to.frame, 'sawDrop');
    } finally {
      this.cancel();
    }
  }

  /** Ends an unfinished drag at its start, so that the item is not dropped along the way. */
  cancel(): void {
    const { point, frame, tabPoint } = this.from;
    if (this.#down && !this.drag && this.position !== tabPoint)
      this.page.post(
        'Input.dispatchMouseEvent',
        { ...point, type: 'mouseMoved', button: 'left', buttons: 1 },
        frame,
      );
    this.position = tabPoint;
    void this.letGo();
  }

  async letGo(): Promise<void> {
    const { cdp, pointer } = this.page.tab;
    if (pointer.held !== this) return;
    pointer.held = undefined;
    this.#stopListening();
    const { drag: data } = this;
    const { point, frame } = this.#relativeTo(data ? this.#to : this.from);
    const release = { ...point, type: 'mouseReleased', button: 'left', twist: CANCELLED_TWIST } as const;
    const sent =
      this.#down &&
      (data
        ? cdp.send('Input.dispatchDragEvent', { type: 'dragCancel', ...point, data }, this.from.frame.session)
        : cdp.send('Input.dispatchMouseEvent', release, frame.session));
    this.#down = false;
    cdp.post('Input.setInterceptDrags', { enabled: false });
    // A failure only means that the frame has gone.
    await Promise.allSettled([sent]);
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

  #relativeTo({ frame, point, tabPoint }: ClickPoint): MousePoint {
    const { x, y } = this.position;
    return {
      frame,
      point: { x: x + (point.x - tabPoint.x), y: y + (point.y - tabPoint.y) },
      tabPoint: this.position,
    };
  }
}
