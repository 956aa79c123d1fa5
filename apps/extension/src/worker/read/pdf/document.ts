import { ToolError } from '@nexus/protocol';
import type { PdfAnswers, PdfFile } from '../../../shared/pdf-messages.js';
import { escapeLineStart, escapeRefs, tidy } from '../../../shared/text.js';
import type { Frame } from '../../browser/frames.js';
import { PDF_TYPE } from '../../browser/pdf-responses.js';
import type { Tab } from '../../browser/tab.js';
import type { Call } from '../../page/call.js';
import { MAX_PIXELS, MAX_SIDE } from '../../page/canvas.js';
import { isFrameVisible } from '../../page/frame-elements.js';
import type { Page } from '../../page/page.js';
import { pdfBytes } from './bytes.js';
import { askReader } from './reader.js';

/** A PDF that a frame shows. Its pages are read on demand, and once. */
export class Pdf {
  readonly #texts = new Map<number, PdfAnswers['text']>();

  /** @param number Its number among the PDFs in the page's frames. The tab's own PDF has none. */
  private constructor(
    private readonly file: PdfFile,
    readonly pages: number,
    readonly title: string,
    readonly number: number | undefined,
  ) {}

  static async open(page: Page, frame: Frame): Promise<Pdf> {
    page.check(frame);
    const { opened } = page.tab.state(TabPdfs);
    const { loaderId } = frame;
    const known = opened.get(frame);
    if (known && known.loaderId === loaderId) return known.pdf;
    const number = numberOf(page, frame);
    const file = { id: crypto.randomUUID(), bytes: await pdfBytes(page, frame) };
    const { pages, title } = await askReader(page.call, file, { kind: 'facts' });
    const pdf = new Pdf(file, pages, tidy(title), number);
    opened.set(frame, { loaderId, pdf });
    page.check(frame);
    return pdf;
  }

  /** The target that names one of its pages. */
  targetOf(page: number | 'N'): string {
    return `${this.number === undefined ? '' : `pdf=${this.number} `}page=${page}`;
  }

  /** The lines are masked here, because a cut or an excerpt could split a secret. */
  async text(call: Call, page: number): Promise<PdfAnswers['text']> {
    const read = this.#texts.get(page) ?? (await askReader(call, this.file, { kind: 'text', page }));
    this.#texts.set(page, read);
    const lines = call.secrets.maskText(read.lines.map(tidy).join('\n')).split('\n').filter(Boolean);
    return { ...read, lines: lines.map((line) => escapeLineStart(escapeRefs(line))) };
  }

  picture(call: Call, page: number): Promise<PdfAnswers['picture']> {
    return askReader(call, this.file, { kind: 'picture', page, maxSide: MAX_SIDE, maxPixels: MAX_PIXELS });
  }

  checkPage(page: number): void {
    if (page < 1 || page > this.pages)
      throw new ToolError(
        'TARGET_NOT_FOUND',
        `The PDF has no page ${page}: its pages are 1 to ${this.pages}.`,
      );
  }
}

class TabPdfs {
  opened = new WeakMap<Frame, { loaderId: string | undefined; pdf: Pdf }>();
  /** The ids of the frames with a PDF, in the order in which they were first named. */
  numbered: string[] = [];

  constructor({ cdp, frames }: Tab) {
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== frames.top.id) return;
      this.opened = new WeakMap();
      this.numbered = [];
    });
  }
}

export const isPdf = (frame: Frame) => frame.mimeType === PDF_TYPE;

export function numberOf(page: Page, frame: Frame): number | undefined {
  if (frame === page.top) return undefined;
  const { numbered } = page.tab.state(TabPdfs);
  return numbered.indexOf(frame.id) + 1 || numbered.push(frame.id);
}

/** The visible frames that show a PDF, and that the call may read. */
export async function pdfFrames(page: Page): Promise<Frame[]> {
  const asked = await page.askAll(page.frames().filter(isPdf), (frame) => isFrameVisible(page, frame));
  return asked.flatMap(({ frame, value }) => (value ? frame : []));
}
