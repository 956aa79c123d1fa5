import { imageDimensionsFromData } from 'image-dimensions';
import type { Page } from '../tabs/page.js';
import { type Format, JPEG_QUALITY, type Picture } from './canvas.js';

/**
 * The viewport as it is drawn, in device pixels. Cropping and scaling happen here in the worker, so the page never flickers.
 * A `passing` capture is encoded anew, so its size does not matter.
 */
export async function captureViewport(
  page: Page,
  format: Format,
  { passing = false } = {},
): Promise<Picture> {
  const { data } = await page.send('Page.captureScreenshot', {
    format,
    quality: format === 'jpeg' ? JPEG_QUALITY : undefined,
    optimizeForSpeed: format === 'jpeg' || passing,
  });
  const size = imageDimensionsFromData(
    Uint8Array.from(atob(data.slice(0, 8192)), (character) => character.charCodeAt(0)),
  );
  if (!size) throw new Error('The browser returned a screenshot that is no image.');
  return { image: `data:image/${format};base64,${data}`, width: size.width, height: size.height };
}
