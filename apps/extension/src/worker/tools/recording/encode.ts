import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Point, Size } from '../../../shared/geometry.js';
import { blankCanvas, type Canvas, type Picture, withBitmap } from '../../page/canvas.js';

export interface RecordedFrame extends Picture {
  caption: string;
  /** Image pixels per CSS pixel. */
  ratio: number;
  /** The URL of the page, followed by those of its iframes. */
  addresses: string[];
  /** The frame was captured just before input, rather than after a call. */
  ahead: boolean;
  /** Where the following input pressed the button and left the pointer, in CSS pixels. */
  pressed?: Point;
  pointer?: Point;
}

export const MAX_GIF_BYTES = 10_000_000;
const MAX_SIDE = 1000;
const CAPTION_HEIGHT = 36;
const MARGIN = 14;
const DARK = '#111827';
const HIGHLIGHT = '#f43f5e';
const DELAY_MS = { ahead: 700, outcome: 1200, last: 2500 };

/** Encodes the frames as a GIF. It stops early at the size limit, or at the time `until`. */
export async function encodeRecording(recorded: RecordedFrame[], until: number) {
  const fitted = recorded.map((frame) => {
    const scale = Math.min(1, MAX_SIDE / Math.max(frame.width, frame.height));
    return { frame, scale, width: Math.round(frame.width * scale), height: Math.round(frame.height * scale) };
  });
  const width = Math.max(...fitted.map((each) => each.width));
  const height = Math.max(...fitted.map((each) => each.height)) + CAPTION_HEIGHT;
  const canvas = blankCanvas({ width, height }, 1);
  const gif = new Gif();
  let frames = 0;
  for (const { frame, scale, ...size } of fitted) {
    // In the worst case, a frame takes 1.5 bytes per pixel.
    if (frames > 0 && (gif.size + 1.5 * width * height > MAX_GIF_BYTES || Date.now() > until)) break;
    await draw(canvas, frame, size, scale * frame.ratio);
    const kind = ++frames === recorded.length ? 'last' : frame.ahead ? 'ahead' : 'outcome';
    gif.add(canvas.getImageData(0, 0, width, height), DELAY_MS[kind]);
  }
  return { bytes: gif.finish(), frames, width, height };
}

/** @param ratio Canvas pixels per CSS pixel. */
async function draw(canvas: Canvas, frame: RecordedFrame, size: Size, ratio: number): Promise<void> {
  const { width, height } = canvas.canvas;
  const left = Math.floor((width - size.width) / 2);
  canvas.fillStyle = DARK;
  canvas.fillRect(0, 0, width, height);
  await withBitmap(frame.image, (bitmap) => canvas.drawImage(bitmap, left, 0, size.width, size.height));
  const placed = ({ x, y }: Point) => ({ x: left + x * ratio, y: y * ratio });
  if (frame.pressed) drawPress(canvas, placed(frame.pressed), placed(frame.pointer ?? frame.pressed));
  if (frame.pointer) drawPointer(canvas, placed(frame.pointer));
  drawCaption(canvas, frame.caption);
}

/** Draws a ring where the button was pressed, and a line to where it was released. */
function drawPress(canvas: Canvas, from: Point, to: Point): void {
  const ring = new Path2D();
  ring.arc(from.x, from.y, 18, 0, 2 * Math.PI);
  canvas.fillStyle = `${HIGHLIGHT}40`;
  canvas.strokeStyle = HIGHLIGHT;
  canvas.lineWidth = 3;
  canvas.fill(ring);
  canvas.stroke(ring);
  canvas.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
}

function drawPointer(canvas: Canvas, { x, y }: Point): void {
  const arrow = new Path2D(`M${x} ${y}v19l4.5-4 3 7 3.5-1.5-3-7h6z`);
  canvas.fillStyle = DARK;
  canvas.strokeStyle = '#fff';
  canvas.lineWidth = 3;
  canvas.lineJoin = 'round';
  canvas.stroke(arrow);
  canvas.fill(arrow);
}

function drawCaption(canvas: Canvas, caption: string): void {
  const { width, height } = canvas.canvas;
  canvas.fillStyle = DARK;
  canvas.fillRect(0, height - CAPTION_HEIGHT, width, CAPTION_HEIGHT);
  canvas.font = '15px sans-serif';
  canvas.textBaseline = 'middle';
  canvas.fillStyle = '#fff';
  const letters = [...caption];
  while (letters.length > 1 && canvas.measureText(letters.join('')).width > width - 2 * MARGIN)
    letters.splice(-2, 2, '…');
  canvas.fillText(letters.join(''), MARGIN, height - CAPTION_HEIGHT / 2);
}

/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

/** Writes frames of equal size. Each stores only the pixels that changed, and has a palette for just those. */
class Gif {
  readonly #encoder = GIFEncoder();
  #shown: Uint32Array | undefined;

  get size(): number {
    return this.#encoder.bytesView().length;
  }

  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const shown = this.#shown;
    const [places, values] = [new Uint32Array(pixels.length), new Uint32Array(pixels.length)];
    let count = 0;
    pixels.forEach((pixel, place) => {
      // The first pixel always counts, since a palette needs a colour.
      if (place > 0 && pixel === shown?.[place]) return;
      places[count] = place;
      values[count++] = pixel;
    });
    const changed = new Uint8Array(values.slice(0, count).buffer);
    const colours = quantize(changed, 255);
    const transparentIndex = colours.length;
    const indices = new Uint8Array(pixels.length).fill(transparentIndex);
    applyPalette(changed, colours).forEach((index, at) => {
      indices[places[at] ?? 0] = index;
    });
    const palette = [...colours, [0, 0, 0]];
    const options = { palette, delay, dispose: KEEP, transparent: !!shown, transparentIndex };
    this.#encoder.writeFrame(indices, width, height, options);
    this.#shown = pixels;
  }

  finish(): Uint8Array {
    this.#encoder.finish();
    return this.#encoder.bytesView();
  }
}
