import { escapeRefs, shorten, tidy } from '../../../shared/text.js';
import { timeLeft } from '../../base/deadline.js';
import type { Frame } from '../../browser/frames.js';
import type { Page, Source } from '../../page/page.js';
import { takeLines } from '../parts.js';
import { Pdf } from './document.js';
import { UnreadablePdf } from './reader.js';
import type { PdfPlace } from './target.js';

/** A part ends early rather than take longer, as it would in a long scan. */
const PART_MS = 3000;
const PAGE_LINE = /\n# page \d+$/;

/** The text of a PDF's pages, read one part at a time. */
export class PdfText implements Source {
  readonly title: string;
  readonly #ready: string[] = [];

  private constructor(
    private readonly pdf: Pdf,
    private next: number,
    private readonly last: number,
    private readonly urls: boolean,
  ) {
    this.title = pdf.title;
  }

  static async open(page: Page, { pdfFrame, first, last }: PdfPlace, urls = false): Promise<PdfText> {
    const pdf = await Pdf.open(page, pdfFrame);
    pdf.checkPage(first ?? 1);
    const text = new PdfText(pdf, first ?? 1, Math.min(last ?? pdf.pages, pdf.pages), urls);
    if (first === undefined) text.#ready.push(introduction(pdf));
    return text;
  }

  async take({ call }: Page, maxChars: number) {
    const until = Date.now() + Math.min(PART_MS, timeLeft(call));
    const isFull = () => this.#ready.reduce((sum, line) => sum + line.length + 1, 0) > maxChars;
    while (this.next <= this.last && !isFull()) {
      const number = this.next;
      const read = await this.pdf.text(call, number).catch(orReason);
      this.next++;
      if (typeof read === 'string') this.#ready.push(`# page ${number} cannot be read: ${read}`);
      else {
        const { lines, links, isScan } = read;
        const absence = isScan
          ? ` is a scan or a picture, with no text; browser_screenshot with target "${this.pdf.targetOf(number)}" shows it`
          : ' has no text';
        this.#ready.push(`# page ${number}${lines.length > 0 ? '' : absence}`, ...lines);
        if (this.urls) this.#ready.push(...links.map((url) => `<${escapeRefs(shorten(tidy(url), 500))}>`));
      }
      if (Date.now() >= until) break;
    }
    const text = takeLines(this.#ready, maxChars);
    // A page's number belongs with its first line.
    const orphan = PAGE_LINE.exec(text);
    if (orphan) this.#ready.unshift(orphan[0].trim());
    return { text: text.slice(0, orphan?.index), more: this.#ready.length > 0 || this.next <= this.last };
  }
}

function introduction(pdf: Pdf): string {
  const size = `${pdf.pages} ${pdf.pages === 1 ? 'page' : 'pages'}`;
  return `# a PDF of ${size}; browser_find searches it; browser_get_page_text and browser_screenshot take target "${pdf.targetOf('N')}"`;
}

/** For `catch`: turns an `UnreadablePdf` into its reason. */
export function orReason(error: unknown): string {
  if (error instanceof UnreadablePdf) return error.reason;
  throw error;
}

/** Names a PDF within other content, and gives up to `maxChars` of its text. */
export async function pdfPreview(page: Page, pdfFrame: Frame, maxChars: number): Promise<string[]> {
  const pdf = await Pdf.open(page, pdfFrame).catch(orReason);
  if (typeof pdf === 'string') return [unreadableNote(pdf)];
  if (maxChars === 0) return [introduction(pdf)];
  const { text, more } = await (await PdfText.open(page, { pdfFrame })).take(page, maxChars);
  const rest = `# the PDF goes on; browser_get_page_text with target "pdf=${pdf.number ?? 1}" has all`;
  return [...text.split('\n'), ...(more ? [rest] : [])];
}

export function unreadableNote(reason: string): string {
  return `# a PDF that cannot be read: ${reason}`;
}
