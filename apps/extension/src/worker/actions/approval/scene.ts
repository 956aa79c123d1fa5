import { type Box, isEmpty, outOf, overlap, type Size } from '../../../shared/geometry.js';
import type { Scene } from '../../../shared/scene.js';
import { shorten } from '../../../shared/text.js';
import { captureViewport, cutOut, encode, withBitmap } from '../../page/canvas.js';
import { toTabPoint } from '../../page/frame-elements.js';
import type { Handle, Page } from '../../page/page.js';

const MAX_VALUE = 2000;
const COVERED = '••••••';

/** Reads what surrounds a control, with secrets covered. */
export async function readScene(page: Page, control: Handle): Promise<Scene> {
  const { secrets } = page.call;
  const [{ lines, amounts, fields }, outer] = await Promise.all([
    page.ask(control, 'sceneAround', control.id),
    // A payment provider's frame has the button, and the shop's page has the total.
    control.frame === page.top ? [] : page.ask(page.top, 'amountLines'),
  ]);
  const hidden = new Set(fields.flatMap(({ secret, value }) => (secret ? value : [])));
  const nearest = amounts.length > 0 ? amounts : outer.slice(-1).map(({ text }) => text);
  return {
    control: control.id,
    at: Date.now(),
    lines: await Promise.all(
      [...lines, ...outer].map(async (line) => {
        const text = secrets.maskText(line.text);
        return text === line.text
          ? line
          : { ...line, text, digest: await secrets.fingerprint({ text: line.text }) };
      }),
    ),
    amounts: nearest.map((text) => secrets.maskText(text)),
    fields: await Promise.all(
      fields.map(async ({ label, value }) => ({
        label: secrets.maskText(label),
        value: hidden.has(value) ? COVERED : shorten(secrets.maskText(value), MAX_VALUE),
        digest: await secrets.fingerprint({ value }),
      })),
    ),
  };
}

/** The panel is about 300 px wide, and text has to stay readable there. */
const MIN_SIZE: Size = { width: 300, height: 110 };
const MAX_SIZE: Size = { width: 560, height: 320 };
const MARGIN = 14;
const OUTLINE = '#e8590c';

/** A picture of the part of the page around a control, which is outlined in it. */
export async function pictureAround(page: Page, control: Handle): Promise<string | undefined> {
  const [{ box, around }, origin, { viewport, captured }] = await Promise.all([
    page.ask(control, 'sceneAround', control.id),
    toTabPoint(page, control.frame, { x: 0, y: 0 }),
    captureViewport(page, 'png', { intermediate: true }),
  ]);
  const view = { x: 0, y: 0, width: viewport.width, height: viewport.height };
  const [outlined = box, ...others] = [box, ...around].map((part) => outOf(origin, part));
  const [first, ...rest] = [outlined, ...others]
    .map((part) => overlap(part, view))
    .filter((part) => !isEmpty(part));
  if (!first) return undefined;
  const part = overlap(framed(rest.reduce(grow, first), view), view);
  const ratio = captured.width / viewport.width;
  const pixels = outOf({ x: 0, y: 0, scale: ratio }, part);
  const zoom = Math.min(1, (2 * MAX_SIZE.width) / pixels.width);
  const canvas = await withBitmap(captured.image, (bitmap) => cutOut(bitmap, pixels, zoom));
  canvas.scale(ratio * zoom, ratio * zoom);
  canvas.strokeStyle = OUTLINE;
  canvas.lineWidth = 3;
  canvas.roundRect(
    outlined.x - part.x - 4,
    outlined.y - part.y - 4,
    outlined.width + 8,
    outlined.height + 8,
    6,
  );
  canvas.stroke();
  return (await encode(canvas, 'jpeg')).image;
}

/** Extends a box towards another, as far as `MAX_SIZE` allows. What comes before a button matters most. */
function grow(box: Box, other: Box): Box {
  const along = (start: 'x' | 'y', side: keyof Size) => {
    const end = box[start] + box[side];
    const from = Math.min(box[start], Math.max(other[start], end - MAX_SIZE[side]));
    const to = Math.max(end, Math.min(other[start] + other[side], from + MAX_SIZE[side]));
    return [from, to - from] as const;
  };
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, width, height };
}

/** Adds a margin, and moves the box into the viewport. */
function framed(box: Box, view: Box): Box {
  const along = (start: 'x' | 'y', side: keyof Size) => {
    const length = Math.max(box[side] + 2 * MARGIN, MIN_SIZE[side]);
    const centred = box[start] - (length - box[side]) / 2;
    return [Math.max(Math.min(centred, view[side] - length), 0), length] as const;
  };
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, width, height };
}
