import type { Chunk, ReadOptions, SentLine } from '../../injected/outline/readers.js';
import { unseenNotes } from '../../shared/text.js';
import type { Frame } from '../browser/frames.js';
import { PDF_TYPE } from '../browser/pdf-responses.js';
import { readChildIn } from '../page/frame-elements.js';
import { markListeners } from '../page/mouse-listeners.js';
import { elementIdOf, frameOf, type Handle, type Page, type Source } from '../page/page.js';
import { continueLine, linesSource, takeLines } from './parts.js';
import { orReason, PdfText, pdfPreview, unreadableNote } from './pdf/text.js';

const MAX_PDF_PREVIEW_CHARS = 800;

type Options = Omit<ReadOptions, 'root'>;

interface Level {
  /** This is a handle, not a frame, so that requests fail once the frame has another document. */
  where: Handle;
  indent: string;
  lines: SentLine[];
  reader: number | undefined;
  /** How many of `lines` come after the first loading indicator. */
  afterLoading?: number;
}

/** The outline of a page or element, read one part at a time. The content of iframes is inlined. */
export class Outline implements Source {
  title = '';
  contentType = '';
  /** Whether the part that was last taken shows that the page is still loading. */
  showsLoading = false;
  readonly #levels: Level[] = [];
  readonly #ready: string[] = [];
  #warned = false;
  #unseen = 0;
  /** The text of the tab's PDF, which stands in for an outline. */
  #pdf: PdfText | undefined;

  private constructor(private readonly options: Options) {}

  static async open(page: Page, root: Frame | Handle, options: Options, maxChars: number): Promise<Outline> {
    const outline = new Outline(options);
    const { title, type } = await outline.#enter(page, root, '', maxChars);
    return Object.assign(outline, { title, contentType: type });
  }

  /** Opens an outline and takes its first part. */
  static async begin(page: Page, root: Frame | Handle, maxChars: number, options: Options = {}) {
    const outline = await Outline.open(page, root, options, maxChars);
    return { outline, ...(await outline.take(page, maxChars)) };
  }

  async take(page: Page, maxChars: number) {
    if (this.#pdf) return this.#pdf.take(page, maxChars);
    let size = this.#ready.reduce((sum, line) => sum + line.length + 1, 0);
    let loadingLine = Number.POSITIVE_INFINITY;
    for (let level = this.#levels.at(-1); level && size <= maxChars; level = this.#levels.at(-1)) {
      const line = level.lines.pop();
      if (line === undefined) {
        if (level.reader === undefined) this.#levels.pop();
        else this.#load(level, await page.ask(level.where, 'readMore', level.reader, maxChars - size));
        continue;
      }
      const text = level.indent + (typeof line === 'string' ? line : line.text);
      if (level.lines.length === level.afterLoading) loadingLine = Math.min(loadingLine, this.#ready.length);
      this.#ready.push(text);
      size += text.length + 1;
      if (typeof line === 'string') continue;
      const indent = `${/^ */.exec(text)?.[0]} `;
      const reading = await readChildIn(page, level.where.frame, line.frame, (frame) =>
        this.#enter(page, frame, indent, maxChars - size),
      );
      if ('absent' in reading) this.#ready.push(`# this frame ${reading.absent}`);
    }
    const unread = this.#levels.some(({ lines, reader }) => lines.length > 0 || reader !== undefined);
    if (!unread && (this.options.filter ?? 'all') === 'all') {
      this.#ready.push(...unseenNotes(this.#unseen));
      this.#unseen = 0;
    }
    const count = this.#ready.length;
    const text = takeLines(this.#ready, maxChars);
    // An overlong first line is split and stays in `#ready`, but it still counts as taken.
    this.showsLoading = loadingLine < Math.max(count - this.#ready.length, 1);
    return { text, more: this.#ready.length > 0 || unread };
  }

  async #enter(page: Page, root: Frame | Handle, indent: string, maxChars: number) {
    const frame = frameOf(root);
    await markListeners(page, frame);
    const options = { ...this.options, root: elementIdOf(root) };
    const chunk = await page.ask(root, 'read', options, Math.max(maxChars, 0));
    // A PDF's document contains nothing but the frame of Chrome's viewer.
    if (chunk.type === PDF_TYPE) {
      await this.#enterPdf(page, frame);
      return { ...chunk, title: this.#pdf?.title || chunk.title };
    }
    const level: Level = { where: page.handle(frame, 0), indent, lines: [], reader: undefined };
    this.#levels.push(level);
    this.#load(level, chunk);
    return chunk;
  }

  async #enterPdf(page: Page, pdfFrame: Frame): Promise<void> {
    const wantsText = (this.options.filter ?? 'all') === 'all';
    if (pdfFrame !== page.top || !wantsText) {
      this.#ready.push(...(await pdfPreview(page, pdfFrame, wantsText ? MAX_PDF_PREVIEW_CHARS : 0)));
      return;
    }
    const text = await PdfText.open(page, { pdfFrame }).catch(orReason);
    if (typeof text === 'string') this.#ready.push(unreadableNote(text));
    else this.#pdf = text;
  }

  #load(level: Level, { lines, reader, missedContent, loadingLine, unseen = 0 }: Chunk): void {
    this.#unseen += unseen;
    level.afterLoading = loadingLine === undefined ? undefined : lines.length - 1 - loadingLine;
    Object.assign(level, { lines: lines.reverse(), reader });
    if (!missedContent || this.#warned) return;
    this.#warned = true;
    this.#ready.push(
      '# the page changed since the last part, so some of it is missing; read it again for its present state',
    );
  }
}

const MAX_VIEW_CHARS = 30_000;
const MAX_SHOWN_CHARS = 4000;
const MAX_BRIEF_CHARS = 300;

export interface View {
  title: string;
  lines: string[];
}

/** Reads the outline of what is in the viewport. */
export async function readView(page: Page, root: Frame | Handle): Promise<View> {
  const { outline, text, more } = await Outline.begin(page, root, MAX_VIEW_CHARS, { filter: 'viewport' });
  const rest = more ? ['# and more; browser_read_page with filter "viewport" has all'] : [];
  return { title: outline.title, lines: [...(text ? text.split('\n') : []), ...rest] };
}

/** Returns the lines from the first new one to the last. A known line between them is kept: it is part of a new row. */
export function newInView(page: Page, before: View, { title, lines }: View): string[] {
  const known = new Set(before.lines);
  const isNew = (line: string) => !known.has(line);
  const fresh = lines.slice(Math.max(lines.findIndex(isNew), 0), lines.findLastIndex(isNew) + 1);
  if (fresh.length === 0) return [];
  const text = takeLines(fresh, page.call.step?.brief ? MAX_BRIEF_CHARS : MAX_SHOWN_CHARS);
  if (fresh.length === 0) return [text];
  return [text, continueLine(page, linesSource(title, fresh))];
}
