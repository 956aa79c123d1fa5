import { type Box, outOf, type Point } from '../../../shared/geometry.js';
import type { Frame } from '../../browser/frames.js';
import { frameIn, ownersOf } from '../../page/frame-elements.js';
import { elementIdOf, type Handle, type Page } from '../../page/page.js';

/** What a screenshot shows: an element in any frame, or the whole page. */
export class CaptureArea {
  /** @param owners The `<iframe>` elements around the area, innermost first. */
  private constructor(
    private readonly page: Page,
    private readonly where: Frame | Handle,
    private readonly owners: Handle[],
  ) {}

  static async of(page: Page, handle?: Handle): Promise<CaptureArea> {
    if (!handle) return new CaptureArea(page, page.top, []);
    return new CaptureArea(page, handle, await ownersOf(page, handle.frame));
  }

  /** Returns the area's box and its visible part, relative to the tab's viewport. */
  async measure(): Promise<{ whole: Box; shown: Box }> {
    const { page, where } = this;
    let whole = await page.ask(where, 'wholeBox', elementIdOf(where));
    let shown = await page.ask(where, 'shownPart', whole, elementIdOf(where));
    for (const owner of this.owners) {
      const place = await page.ask(owner, 'placeOfFrame', owner.id);
      whole = outOf(place, whole);
      shown = await page.ask(owner, 'shownPart', outOf(place, shown), owner.id);
    }
    return { whole, shown };
  }

  /**
   * Scrolls every pane and frame to show the area from a point on. `{ x: 0, y: 0.5 }` is halfway down its left edge.
   */
  async showFrom(share: Point): Promise<void> {
    const { page, where } = this;
    const { x, y, width, height } = await page.ask(where, 'wholeBox', elementIdOf(where));
    const corner = { x: x + width * share.x, y: y + height * share.y };
    let point = await page.ask(where, 'scrollToCorner', corner, elementIdOf(where));
    for (const owner of this.owners) {
      const place = await page.ask(owner, 'placeOfFrame', owner.id);
      const inParent = outOf(place, { ...point, width: 0, height: 0 });
      point = await page.ask(owner, 'scrollToCorner', inParent, owner.id);
    }
  }

  async clearView(): Promise<void> {
    for (const where of [this.where, ...this.owners])
      await this.page.ask(where, 'clearView', elementIdOf(where));
  }

  /** Undoes `showFrom` and `clearView`, as far as the page can still be reached. */
  async restore(): Promise<void> {
    await Promise.allSettled(
      [this.where, ...this.owners].map((where) => this.page.ask(where, 'restoreView')),
    );
  }
}

/** Waits until what was scrolled into view has been painted. A cross-site iframe paints only once it is in view. */
export async function waitForPaint(page: Page, frame = page.top): Promise<void> {
  const children = await Promise.all(
    (await page.ask(frame, 'waitForPaint')).map((id) => frameIn(page, frame, id)),
  );
  const open = children.flatMap((child) => (child && page.allows(child) ? child : []));
  await page.askAll(open, (child) => waitForPaint(page, child));
}
