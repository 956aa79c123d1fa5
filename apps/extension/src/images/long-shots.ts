import { ToolError } from '@nexus/protocol';
import { isCut, isEmpty } from '../page/images/boxes.js';
import type { Handle, Page } from '../tabs/page.js';
import { cutOut, MAX_PIXELS, MAX_SIDE, type Picture } from './canvas.js';
import { MAX_IMAGE_CHARS, Presenter, type ShotOptions } from './presenting.js';
import { stitch } from './stitching.js';
import { Subject } from './subject.js';

/** Each costs a model about 1,500 tokens. */
const MAX_TILES = 6;
/** Text scaled down further is no longer legible, so a wider area is cut. */
const MAX_WIDTH = 2 * MAX_SIDE;
/** Many viewers open no taller image. */
const MAX_SAVED_HEIGHT = 32_000;

/**
 * An element or the whole page, as a column of legible images. A file gets it in one piece.
 * @param offset How many CSS pixels at its top to leave out.
 */
export async function longShot(page: Page, handle: Handle | undefined, offset: number, options: ShotOptions) {
  const subject = await Subject.of(page, handle);
  const { whole } = await subject.measure();
  if (isEmpty(whole)) throw new ToolError('NOT_ACTIONABLE', 'The target has no area to show.');
  const total = Math.round(whole.height);
  if (offset >= total)
    throw new ToolError('INVALID_ARGUMENTS', `offset ${offset} is past the end: the height is ${total} px.`);
  const width = Math.min(Math.round(whole.width), MAX_WIDTH);
  const scale = Math.min(1, MAX_SIDE / width);
  const tileHeight = Math.min(MAX_SIDE, Math.floor(MAX_PIXELS / Math.ceil(width * scale)));
  const reach = Math.floor((options.save ? MAX_SAVED_HEIGHT : MAX_TILES * tileHeight) / scale);
  const planned = { x: 0, y: offset, width, height: Math.min(total - offset, reach) };
  const plan = {
    size: whole,
    area: planned,
    scale,
    keepsFixed: !handle && offset === 0,
    annotate: options.annotate,
  };
  const { canvas, area, marks, outOfTime } = await stitch(page, subject, plan);
  const presenter = new Presenter(page, options);
  if (options.annotate) presenter.mark(canvas, area, marks);
  await presenter.save(canvas);

  const tileAt = (y: number) => {
    const height = Math.min(tileHeight, canvas.canvas.height - y);
    return presenter.picture(cutOut(canvas.canvas, { x: 0, y, width: canvas.canvas.width, height }, 1));
  };
  const first = await tileAt(0);
  const below: Picture[] = [];
  let [drawn, chars] = [first.height, first.image.length];
  // Who asks for a file needs only a glance at it.
  while (!options.save && drawn < canvas.canvas.height) {
    const tile = await tileAt(drawn);
    chars += tile.image.length;
    if (chars > MAX_IMAGE_CHARS) break;
    below.push(tile);
    drawn += tile.height;
  }

  const shown = drawn === canvas.canvas.height ? area.height : Math.floor(drawn / scale);
  const end = Math.round(area.y + (options.save ? area.height : shown));
  const clipped = !outOfTime && isCut(area, planned);
  const { notes } = presenter;
  if (options.save && shown < area.height) notes.push('the image is only the top of the file');
  if (clipped) notes.push('the page cuts a part off, and scrolling does not reach it');
  const reachable = clipped && area.height < planned.height - 2 ? area.y + area.height : total;
  if (end < reachable - 1)
    notes.push(`${offset} to ${end} of ${total} px; the rest is left out: repeat with offset ${end}`);
  if (width < whole.width - 1)
    notes.push(`only the left ${width} of ${Math.round(whole.width)} px are shown`);
  if (!handle && (await page.ask(page.top, 'scrollsInPane')))
    notes.push(
      'a pane scrolls by itself, and only its part in view is shown; target its content for all of it',
    );
  return presenter.result({ ...first, ...(below.length > 0 && { below }) }, area.y + shown);
}
