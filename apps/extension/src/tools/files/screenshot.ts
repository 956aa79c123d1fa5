import { locate } from '../../acting/targets.js';
import type { Handler } from '../../calls/dispatcher.js';
import { partShot, viewportShot } from '../../images/screenshots.js';
import { steadily } from '../../reading/steadily.js';
import { toTabPoint } from '../../tabs/frame-elements.js';

export const screenshot: Handler<'browser_screenshot'> = (
  { target, format = 'jpeg', tabId },
  call,
  { tabs },
) =>
  tabs.use(call, 'read', { tabId, targets: [target] }, async (page) => {
    if (target === undefined) return steadily(page, () => viewportShot(page, format));
    const handle = await locate(page, target);
    await page.ask(handle, 'reveal', handle.id);
    const box = await page.ask(handle, 'box', handle.id);
    const { x, y, scale } = await toTabPoint(page, handle.frame, box);
    return partShot(page, { x, y, width: box.width * scale, height: box.height * scale }, format);
  });
