import { base64In } from '../files/data-url.js';
import { fileName } from '../files/naming.js';
import type { Box } from '../page/images/boxes.js';
import type { Mark } from '../page/images/marks.js';
import { notesField, tabNotes } from '../reading/notes.js';
import type { Page } from '../tabs/page.js';
import { drawMarks, findMarks, MAX_MARKS } from './annotation.js';
import { type Canvas, encode, type Format, type Picture } from './canvas.js';

/** A result may have 1 MB, and the bridge leaves out images past that. */
export const MAX_IMAGE_CHARS = 800_000;

export interface ShotOptions {
  format: Format;
  annotate?: boolean;
  /** True, or the file's name. */
  save?: boolean | string;
}

/** Turns what was captured into a tool's result. */
export class Presenter {
  readonly notes: string[] = [];
  #marks: Mark[] | undefined;
  #path: string | undefined;

  constructor(
    private readonly page: Page,
    private readonly options: ShotOptions,
  ) {}

  /** Draws refs, if they were asked for. @param area The part of the viewport that the canvas shows. */
  async annotate(canvas: Canvas, area: Box): Promise<void> {
    if (this.options.annotate) this.mark(canvas, area, await findMarks(this.page, area));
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
    return {
      tabId: this.page.tab.id,
      ...images,
      path: this.#path,
      marked: marks?.map(({ title }) => title).join(', '),
      ...notesField([...new Set(this.notes), ...tabNotes(this.page)]),
    };
  }
}
