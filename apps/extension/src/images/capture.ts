import { imageDimensionsFromData } from 'image-dimensions';
import { dataUrl } from '../files/data-url.js';
import type { Page } from '../tabs/page.js';

export type Format = 'jpeg' | 'png';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export interface Picture extends Size {
  /** A `data:` URL, which the bridge turns into image content. */
  image: string;
}

const JPEG_QUALITY = 75;
/** Models scale anything larger down, after which its coordinates no longer match what they report. */
const MAX_SIDE = 1400;
const MAX_PIXELS = 1_150_000;

/** The factor, at most 1, that brings a size within the limits. */
export function fitting({ width, height }: Size): number {
  return Math.min(1, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));
}

/** The viewport as it is drawn, in device pixels. Cropping and scaling happen here in the worker, so the page never flickers. */
export async function captureViewport(page: Page, format: Format): Promise<Picture> {
  const { data } = await page.send('Page.captureScreenshot', {
    format,
    quality: format === 'jpeg' ? JPEG_QUALITY : undefined,
    optimizeForSpeed: format === 'jpeg',
  });
  page.check();
  const size = imageDimensionsFromData(
    Uint8Array.from(atob(data.slice(0, 8192)), (character) => character.charCodeAt(0)),
  );
  if (!size) throw new Error('The browser returned a screenshot that is no image.');
  return { image: `data:image/${format};base64,${data}`, width: size.width, height: size.height };
}

/** A part of a picture, scaled by `zoom` as far as the limits allow. */
export async function reframe(
  picture: Picture,
  format: Format,
  part: Box = { ...picture, x: 0, y: 0 },
  zoom = 1,
): Promise<Picture> {
  const scale = zoom * fitting({ width: part.width * zoom, height: part.height * zoom });
  if (scale === 1 && part.width === picture.width && part.height === picture.height) return picture;
  const [width, height] = [
    Math.max(Math.floor(part.width * scale), 1),
    Math.max(Math.floor(part.height * scale), 1),
  ];
  const bitmap = await createImageBitmap(await (await fetch(picture.image)).blob());
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The worker has no canvas to scale the screenshot on.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, part.x, part.y, part.width, part.height, 0, 0, width, height);
  bitmap.close();
  return {
    image: await dataUrl(
      await canvas.convertToBlob({ type: `image/${format}`, quality: JPEG_QUALITY / 100 }),
    ),
    width,
    height,
  };
}
