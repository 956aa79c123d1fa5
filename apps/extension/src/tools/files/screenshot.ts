import { locate } from '../../acting/targets.js';
import type { Handler } from '../../calls/dispatcher.js';
import { longShot } from '../../images/long-shots.js';
import type { ShotOptions } from '../../images/presenting.js';
import { partShot, viewportShot } from '../../images/screenshots.js';
import { Subject } from '../../images/subject.js';
import { isCut, isEmpty } from '../../page/images/boxes.js';
import { steadily } from '../../reading/steadily.js';
import type { Handle, Page } from '../../tabs/page.js';

export const screenshot: Handler<'browser_screenshot'> = (
  {
    target,
    fullPage,
    offset = 0,
    annotate,
    save,
    format = /\.png\s*$/i.test(String(save)) ? 'png' : 'jpeg',
    tabId,
  },
  call,
  { tabs },
) =>
  tabs.use(call, 'read', { tabId, targets: [target] }, (page) =>
    steadily<object>(page, async () => {
      const options = { format, annotate, save };
      if (target !== undefined) return elementShot(page, await locate(page, target), offset, options);
      return fullPage || offset > 0
        ? longShot(page, undefined, offset, options)
        : viewportShot(page, format, options);
    }),
  );

async function elementShot(page: Page, handle: Handle, offset: number, options: ShotOptions) {
  const subject = await Subject.of(page, handle);
  const { whole, shown } = await subject.measure();
  if (offset > 0 || isEmpty(shown) || isCut(shown, whole)) return longShot(page, handle, offset, options);
  // A sticky header may lie over it.
  await subject.clearView();
  try {
    return await partShot(page, (await subject.measure()).shown, options.format, 1, options);
  } finally {
    await subject.restore();
  }
}
