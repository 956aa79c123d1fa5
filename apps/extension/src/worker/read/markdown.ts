import { unseenNotes } from '../../shared/text.js';
import { DocumentGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { readChildIn } from '../page/frame-elements.js';
import { installScript } from '../page/injection.js';
import { elementIdOf, frameOf, type Handle, type Page, type Source, wholePage } from '../page/page.js';
import { linesSource } from './parts.js';
import { isPdf } from './pdf/document.js';
import { pdfPreview } from './pdf/text.js';

/** The converter is loaded on demand: it is larger than the injected script, and most documents never need it. */
const CONVERTER_FILE = 'markdown.js';
const MAX_PDF_PREVIEW_CHARS = 8000;

/** Converts an element, or by default the page's article, to Markdown. The text of iframes is inlined. */
export async function openMarkdown(page: Page, root: Handle | undefined, urls: boolean): Promise<Source> {
  const { title, leftOut, lines, unseen } = await convert(page, root ?? page.top, urls, !root);
  const note = `# the article only; target "css=body" adds the ${leftOut} characters around it`;
  return linesSource(title, [...(leftOut > 0 ? [note] : []), ...lines, ...unseenNotes(unseen)]);
}

async function convert(page: Page, root: Frame | Handle, urls: boolean, article: boolean) {
  const frame = frameOf(root);
  const ask = () => wholePage(page).ask(root, 'markdown', urls, article, elementIdOf(root));
  const converted = (await ask()) ?? (await installScript(page, frame, CONVERTER_FILE).then(ask));
  if (!converted) throw new DocumentGone();
  const parts = await Promise.all(
    converted.lines.map((line) =>
      typeof line === 'string' ? line : frameLines(page, frame, line.frame, urls),
    ),
  );
  return { ...converted, lines: parts.flat() };
}

async function frameLines(page: Page, parent: Frame, elementId: number, urls: boolean): Promise<string[]> {
  const reading = await readChildIn(page, parent, elementId, async (frame) => {
    if (isPdf(frame)) return pdfPreview(page, frame, MAX_PDF_PREVIEW_CHARS);
    const { lines, unseen } = await convert(page, frame, urls, false);
    return [...lines, ...unseenNotes(unseen)];
  });
  return 'absent' in reading ? [`# a frame here ${reading.absent}`] : reading.value;
}
