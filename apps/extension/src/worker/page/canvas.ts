import { imageDimensionsFromData } from 'image-dimensions';
import type { Box, Size } from '../../shared/geometry.js';
import { dataUrl } from '../base/bridge-files.js';
import type { Page } from './page.js';

export type Format = 'jpeg' | 'png';
export type Canvas = OffscreenCanvasRenderingContext2D;

export interface Picture extends Size {
  /** A `data:` URL, which the bridge turns into image content. */
  image: string;
}

const JPEG_QUALITY = 75;
/** Models scale larger images down, and the coordinates that they report then no longer match the image. */
export const MAX_SIDE = 1400;
export const MAX_PIXELS = 1_150_000;

/** Returns the scale factor, at most 1, that brings a size within the limits. */
export function scaleToFit({ width, height }: Size): number {
  return Math.min(1, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));
}

export function blankCanvas({ width, height }: Size, scale: number): Canvas {
  // The epsilon keeps a rounding error from turning 1400 / 2800 * 2800 into 1399.
  const pixels = (length: number) => Math.max(Math.floor(length * scale + 1e-6), 1);
  // `willReadFrequently` keeps the canvas off the GPU, where a long page would exceed the maximum texture size.
  const canvas = new OffscreenCanvas(pixels(width), pixels(height)).getContext('2d', {
    alpha: false,
    willReadFrequently: true,
  });
  if (!canvas) throw new Error('The worker has no canvas to draw the screenshot on.');
  canvas.imageSmoothingQuality = 'high';
  return canvas;
}

export function roundBox({ x, y, width, height }: Box): Box {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

export function cutOut(source: CanvasImageSource, part: Box, scale: number): Canvas {
  const canvas = blankCanvas(part, scale);
  const { width, height } = canvas.canvas;
  canvas.drawImage(source, part.x, part.y, part.width, part.height, 0, 0, width, height);
  return canvas;
}

export async function withBitmap<Value>(image: string, use: (bitmap: ImageBitmap) => Value): Promise<Value> {
  const bitmap = await createImageBitmap(await (await fetch(image)).blob());
  try {
    return use(bitmap);
  } finally {
    bitmap.close();
  }
}

export async function encode({ canvas }: Canvas, format: Format): Promise<Picture> {
  const blob = await canvas.convertToBlob({ type: `image/${format}`, quality: JPEG_QUALITY / 100 });
  return { image: await dataUrl(blob), width: canvas.width, height: canvas.height };
}

/**
 * Captures the viewport in device pixels. Cropping and scaling happen in the worker, so the page never flickers.
 * @param intermediate The image will be encoded again, so speed matters more than file size.
 */
export async function captureViewport(page: Page, format: Format, { intermediate = false } = {}) {
  const [viewport, { data }] = await Promise.all([
    page.ask(page.top, 'viewport'),
    page.send('Page.captureScreenshot', {
      format,
      quality: format === 'jpeg' ? JPEG_QUALITY : undefined,
      optimizeForSpeed: format === 'jpeg' || intermediate,
    }),
  ]);
  const size = imageDimensionsFromData(
    Uint8Array.from(atob(data.slice(0, 8192)), (character) => character.charCodeAt(0)),
  );
  if (!size) throw new Error('The browser returned a screenshot that is no image.');
  const captured = { image: `data:image/${format};base64,${data}`, width: size.width, height: size.height };
  return { viewport, captured };
}
