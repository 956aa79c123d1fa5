import type { Mark } from '../../../injected/content/screenshots.js';
import { type Box, into, isEmpty, outOf, overlap, type Placement } from '../../../shared/geometry.js';
import { base64In } from '../../base/bridge-files.js';
import type { Frame } from '../../browser/frames.js';
import { type Canvas, encode, type Format, type Picture } from '../../page/canvas.js';
import { isFrameVisible, ownersOf, toTabPoint } from '../../page/frame-elements.js';
import { markListeners } from '../../page/mouse-listeners.js';
import type { Page } from '../../page/page.js';
import { dataReport } from '../../page/report.js';
import { isPdf, numberOf } from '../../read/pdf/document.js';
import { fileName } from '../file-name.js';

/** A result is limited to 1 MB, and the bridge drops images beyond that. */
export const MAX_IMAGE_CHARS = 800_000;

export interface ShotOptions {
  format: Format;
  annotate?: boolean;
  /** True, or the file's name. */
  save?: boolean | string;
  /** The image was drawn from a PDF, and not captured from the tab. */
  isPdfPage?: boolean;
}

/** Turns what was captured into a tool's result. */
export class ScreenshotOutput {
  readonly notes: string[] = [];
  #marks: Mark[] | undefined;
  #path: string | undefined;

  constructor(
    private readonly page: Page,
    private readonly options: ShotOptions,
  ) {}

  /** Annotates and saves the canvas as the options ask, and encodes it. The canvas shows `area` of the viewport. */
  async finish(canvas: Canvas, area: Box): Promise<Picture> {
    if (this.options.annotate) this.mark(canvas, area, await findMarks(this.page, area));
    await this.save(canvas);
    return this.picture(canvas);
  }

  /** @param area What the canvas shows, in the coordinates of the marks. */
  mark(canvas: Canvas, area: Box, marks: Mark[]): void {
    if (marks.length > MAX_MARKS)
      this.notes.push(`only ${MAX_MARKS} controls are marked; pass a target for others`);
    this.#marks = marks.slice(0, MAX_MARKS);
    const scale = canvas.canvas.width / area.width;
    drawMarks(canvas, this.#marks, { x: -area.x * scale, y: -area.y * scale, scale });
  }

  /** Writes the file, if one was asked for. */
  async save(canvas: Canvas): Promise<void> {
    const { save, format } = this.options;
    if (!save) return;
    const name = await fileName(this.page, format === 'png' ? 'png' : 'jpg', save === true ? '' : save);
    this.#path = await this.page.call.files.saveBase64(name, base64In((await encode(canvas, format)).image));
  }

  async picture(canvas: Canvas): Promise<Picture> {
    const picture = await encode(canvas, this.options.format);
    if (picture.image.length <= MAX_IMAGE_CHARS || this.options.format === 'jpeg') return picture;
    this.notes.push('shown as JPEG, since the PNG is too large for a result');
    return encode(canvas, 'jpeg');
  }

  /** @param bottom Where the images end, in the coordinates of the marks. */
  result<Images extends Picture>(images: Images, bottom = Number.POSITIVE_INFINITY) {
    const marks = this.#marks?.filter(({ box }) => box.y < bottom);
    const data = { ...images, path: this.#path, marked: marks?.map(({ title }) => title).join(', ') };
    const viewers = this.options.isPdfPage ? [] : viewerNotes(this.page);
    return dataReport(this.page, data, [...new Set([...this.notes, ...viewers])]);
  }
}

/** Chrome's PDF viewer belongs to another extension, and is often missing from a capture. */
function viewerNotes(page: Page): string[] {
  const frame = page.frames().find(isPdf);
  if (!frame) return [];
  const number = numberOf(page, frame);
  return [
    `a PDF may be blank here; browser_screenshot with target "${number ? `pdf=${number} ` : ''}page=1" shows it`,
  ];
}

/** More labels than this hide the page. */
export const MAX_MARKS = 300;
const LABEL_HEIGHT = 14;
/** The colours are dark enough for white text. Neighbours differ, so that it is clear which box a label belongs to. */
const COLOURS = ['#c2185b', '#1565c0', '#2e7d32', '#6a1b9a', '#bf360c', '#00695c'];

/** Finds the controls in an area of the tab's viewport, across all frames, sorted from top to bottom. */
export async function findMarks(page: Page, area: Box): Promise<Mark[]> {
  const answers = await page.askAll(page.frames(), (frame) => marksOf(page, frame, area));
  return answers.flatMap(({ value }) => value).sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
}

async function marksOf(page: Page, frame: Frame, area: Box): Promise<Mark[]> {
  if (!(await isFrameVisible(page, frame))) return [];
  const [origin] = await Promise.all([toTabPoint(page, frame, { x: 0, y: 0 }), markListeners(page, frame)]);
  let marks = await page.ask(frame, 'marks', into(origin, area), MAX_MARKS + 1);
  for (const owner of await ownersOf(page, frame)) {
    const place = await page.ask(owner, 'placeOfFrame', owner.id);
    marks = marks.map((mark) => ({ ...mark, box: outOf(place, mark.box) }));
    const boxes = marks.map(({ box }) => box);
    const covered = await page.ask(owner, 'covered', owner.id, boxes);
    marks = marks.filter((_, index) => !covered[index]);
  }
  return marks;
}

/** Draws on the image, never into the page. `place` is the position of the tab's viewport on the canvas. */
function drawMarks(canvas: Canvas, marks: Mark[], place: Placement): void {
  const whole = { x: 0, y: 0, width: canvas.canvas.width, height: canvas.canvas.height };
  const shown = marks
    .map(({ ref, box }, index) => ({
      ref,
      box: overlap(outOf(place, box), whole),
      colour: COLOURS[index % COLOURS.length] ?? '',
    }))
    .filter(({ box }) => !isEmpty(box));
  canvas.lineWidth = 2;
  for (const { box, colour } of shown) {
    canvas.strokeStyle = colour;
    canvas.strokeRect(box.x, box.y, box.width, box.height);
  }
  canvas.font = 'bold 12px sans-serif';
  const taken: Box[] = [];
  for (const { ref, box, colour } of shown) {
    const label = placeLabel(box, Math.ceil(canvas.measureText(ref).width) + 4, whole, taken);
    taken.push(label);
    canvas.fillStyle = colour;
    canvas.fillRect(label.x, label.y, label.width, label.height);
    canvas.fillStyle = '#fff';
    canvas.fillText(ref, label.x + 2, label.y + LABEL_HEIGHT - 3);
  }
}

/** Places a label at the first corner where it covers no other label, outside the box if there is room. */
function placeLabel(box: Box, width: number, whole: Box, taken: Box[]): Box {
  const at = (x: number, y: number) => ({
    x: Math.max(Math.min(x, whole.width - width), 0),
    y: Math.max(Math.min(y, whole.height - LABEL_HEIGHT), 0),
    width,
    height: LABEL_HEIGHT,
  });
  const first = at(box.x - 1, box.y - LABEL_HEIGHT);
  const right = box.x + box.width - width;
  const corners = [
    first,
    at(right, box.y - LABEL_HEIGHT),
    at(box.x - 1, box.y + box.height),
    at(right, box.y),
  ];
  return corners.find((corner) => taken.every((other) => isEmpty(overlap(corner, other)))) ?? first;
}
