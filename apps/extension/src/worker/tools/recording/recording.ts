import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import type { Point } from '../../../shared/geometry.js';
import { shorten, tidy } from '../../../shared/text.js';
import type { Override } from '../../browser/overrides.js';
import type { Tab } from '../../browser/tab.js';
import type { Page } from '../../page/page.js';
import { captureViewport, type Picture } from '../screenshots/canvas.js';

export interface RecordedFrame extends Picture {
  caption: string;
  /** Pixels of the picture for each CSS pixel. */
  ratio: number;
  /** What it shows: the page's address, then those of its frames. */
  addresses: string[];
  /** Taken just before input, and not as the outcome of a call. */
  ahead: boolean;
  /** What the pointer did next, in CSS pixels. */
  pressed?: Point;
  pointer?: Point;
}

export const MAX_FRAMES = 100;
/** Of the pictures that wait in the worker's memory. */
const MAX_CHARS = 64_000_000;
const FRAMES_MS = 2000;
const KEY = 'recording';

/**
 * Pictures of a tab before each input and after each call. They are screenshots, not a screencast: so each passes the
 * gate and has its closed frames hidden, and what the person does between calls is not filmed.
 */
export class Recording implements Override {
  readonly note = 'recording a GIF';
  readonly frames: RecordedFrame[] = [];
  /** How many pictures are missing, by cause. */
  readonly missed = { full: 0, unseen: 0 };
  #chars = 0;
  /** The picture that the pointer is drawn on. */
  #marked: RecordedFrame | undefined;

  static of(tab: Tab): Recording | undefined {
    const active = tab.overrides.get(KEY);
    return active instanceof Recording ? active : undefined;
  }

  static start(tab: Tab): void {
    tab.overrides.set(KEY, new Recording());
  }

  static end(tab: Tab): void {
    tab.overrides.delete(KEY);
  }

  /** Waits for a call's work, and takes its outcome if the tab is being recorded. A result's first line is its caption. */
  static async afterCall(page: Page, work: Promise<unknown>): Promise<void> {
    const [outcome] = await Promise.allSettled([work]);
    await Recording.of(page.tab)?.takeOutcome(page, captionOf(outcome));
  }

  async beforeInput(page: Page, summary: string): Promise<void> {
    this.#dropIdle();
    this.#marked = await this.#take(page, summary, true, true);
  }

  notePointer(
    { type }: Pick<Protocol.Input.DispatchMouseEventRequest, 'type'>,
    point: Point | undefined,
  ): void {
    if (!this.#marked || !point) return;
    this.#marked.pointer = point;
    if (type === 'mousePressed') this.#marked.pressed ??= point;
  }

  async takeOutcome(page: Page, caption: string): Promise<void> {
    // Input without a pointer shows only in the caption.
    const acted = this.#marked !== undefined && !this.#marked.pointer;
    this.#dropIdle();
    await this.#take(page, caption, acted, false);
  }

  /** A picture before input is worth keeping only if it shows the pointer or something new. */
  #dropIdle(): void {
    const marked = this.#marked;
    this.#marked = undefined;
    if (!marked || marked.pointer || marked.image !== this.frames.at(-2)?.image) return;
    this.frames.pop();
    this.#chars -= marked.image.length;
  }

  /** @param evenIfSame Keeps it although it looks like the one before. */
  async #take(
    page: Page,
    caption: string,
    evenIfSame: boolean,
    ahead: boolean,
  ): Promise<RecordedFrame | undefined> {
    if (this.frames.length >= MAX_FRAMES || this.#chars >= MAX_CHARS) {
      this.missed.full++;
      return undefined;
    }
    const view = await viewOf(page).catch(() => undefined);
    if (!view) {
      this.missed.unseen++;
      return undefined;
    }
    if (!evenIfSame && view.image === this.frames.at(-1)?.image) return undefined;
    const words = page.call.secrets.maskText(caption).replace(/ \[e\d+\]/g, '');
    const frame = { ...view, caption: shorten(tidy(words), 200), ahead };
    this.frames.push(frame);
    this.#chars += frame.image.length;
    return frame;
  }
}

async function viewOf(page: Page) {
  // A frame that is not yet known could not be hidden.
  if (!(await page.until(() => page.tab.frames.complete, FRAMES_MS))) return undefined;
  // A navigation that is under way would hold the call up.
  const present = page.abortOnNavigation();
  const [{ width }, picture] = await Promise.all([
    present.ask(page.top, 'viewport'),
    captureViewport(present, 'png', { intermediate: true }),
  ]);
  const addresses = page.frames().map((frame) => page.tab.frames.addressOf(frame));
  return { ...picture, ratio: picture.width / width, addresses };
}

function captionOf(outcome: PromiseSettledResult<unknown>): string {
  if (outcome.status === 'rejected') return `failed: ${ToolError.from(outcome.reason).code}`;
  return (typeof outcome.value === 'string' && /^# tab \d+:? (.*)/.exec(outcome.value)?.[1]) || '';
}
