import { blankCanvas, type Canvas, withBitmap } from '../images/canvas.js';
import type { Point } from '../page/acting/aim.js';
import type { Size } from '../page/images/boxes.js';
import { Gif } from './gif.js';
import type { Still } from './recording.js';

export const MAX_GIF_BYTES = 10_000_000;
const MAX_SIDE = 1000;
const CAPTION_HEIGHT = 36;
const MARGIN = 14;
const INK = '#111827';
const MARK = '#f43f5e';
const DELAY_MS = { ahead: 700, outcome: 1200, last: 2500 };

/** Makes a GIF of the stills, or of as many as its size limit and the time `until` allow. */
export async function develop(stills: Still[], until: number) {
  const fitted = stills.map((still) => {
    const scale = Math.min(1, MAX_SIDE / Math.max(still.width, still.height));
    return { still, scale, width: Math.round(still.width * scale), height: Math.round(still.height * scale) };
  });
  const width = Math.max(...fitted.map((each) => each.width));
  const height = Math.max(...fitted.map((each) => each.height)) + CAPTION_HEIGHT;
  const canvas = blankCanvas({ width, height }, 1);
  const gif = new Gif();
  let frames = 0;
  for (const { still, scale, ...size } of fitted) {
    // A frame of noise takes up to a byte and a half for each pixel.
    if (frames > 0 && (gif.size + 1.5 * width * height > MAX_GIF_BYTES || Date.now() > until)) break;
    await draw(canvas, still, size, scale * still.ratio);
    const kind = ++frames === stills.length ? 'last' : still.ahead ? 'ahead' : 'outcome';
    gif.add(canvas.getImageData(0, 0, width, height), DELAY_MS[kind]);
  }
  return { bytes: gif.finish(), frames, width, height };
}

/** @param ratio Pixels of the canvas for each CSS pixel. */
async function draw(canvas: Canvas, still: Still, size: Size, ratio: number): Promise<void> {
  const { width, height } = canvas.canvas;
  const left = Math.floor((width - size.width) / 2);
  canvas.fillStyle = INK;
  canvas.fillRect(0, 0, width, height);
  await withBitmap(still.image, (bitmap) => canvas.drawImage(bitmap, left, 0, size.width, size.height));
  const placed = ({ x, y }: Point) => ({ x: left + x * ratio, y: y * ratio });
  if (still.pressed) drawPress(canvas, placed(still.pressed), placed(still.pointer ?? still.pressed));
  if (still.pointer) drawPointer(canvas, placed(still.pointer));
  drawCaption(canvas, still.caption);
}

/** A ring where the button went down, and a line to where it came up. */
function drawPress(canvas: Canvas, from: Point, to: Point): void {
  const ring = new Path2D();
  ring.arc(from.x, from.y, 18, 0, 2 * Math.PI);
  canvas.fillStyle = `${MARK}40`;
  canvas.strokeStyle = MARK;
  canvas.lineWidth = 3;
  canvas.fill(ring);
  canvas.stroke(ring);
  canvas.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
}

function drawPointer(canvas: Canvas, { x, y }: Point): void {
  const arrow = new Path2D(`M${x} ${y}v19l4.5-4 3 7 3.5-1.5-3-7h6z`);
  canvas.fillStyle = INK;
  canvas.strokeStyle = '#fff';
  canvas.lineWidth = 3;
  canvas.lineJoin = 'round';
  canvas.stroke(arrow);
  canvas.fill(arrow);
}

function drawCaption(canvas: Canvas, caption: string): void {
  const { width, height } = canvas.canvas;
  canvas.fillStyle = INK;
  canvas.fillRect(0, height - CAPTION_HEIGHT, width, CAPTION_HEIGHT);
  canvas.font = '15px sans-serif';
  canvas.textBaseline = 'middle';
  canvas.fillStyle = '#fff';
  const letters = [...caption];
  while (letters.length > 1 && canvas.measureText(letters.join('')).width > width - 2 * MARGIN)
    letters.splice(-2, 2, '…');
  canvas.fillText(letters.join(''), MARGIN, height - CAPTION_HEIGHT / 2);
}
