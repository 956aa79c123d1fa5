import { ToolError } from '@nexus/protocol';
import { DocumentGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { linesSource, type Source } from '../page/cursors.js';
import { readChildIn } from '../page/frame-elements.js';
import { injectedWorld } from '../page/injection.js';
import { type Handle, type Page, wholePage } from '../page/page.js';

const CONVERTER_FILE = 'markdown.js';

/** The text of an element or else of the page's article, with each frame's text in its place. */
export async function openMarkdown(page: Page, root: Handle | undefined, urls: boolean): Promise<Source> {
  const { title, type, leftOut, lines } = await convert(page, root ?? page.top, urls, !root);
  if (type === 'application/pdf')
    return linesSource(title, [
      '# this tab shows a PDF, whose text cannot be read here; browser_download saves it',
    ]);
  const note = `# the article only; target "css=body" adds the ${leftOut} characters around it`;
  return linesSource(title, leftOut > 0 ? [note, ...lines] : lines);
}

async function convert(page: Page, root: Frame | Handle, urls: boolean, article: boolean) {
  const [frame, id] = 'frame' in root ? [root.frame, root.id] : [root, undefined];
  const ask = () => wholePage(page).ask(root, 'markdown', urls, article, id);
  const converted = (await ask()) ?? (await loadConverter(page, frame).then(ask));
  if (!converted) throw new DocumentGone();
  const parts = await Promise.all(
    converted.lines.map((line) =>
      typeof line === 'string' ? line : frameLines(page, frame, line.frame, urls),
    ),
  );
  return { ...converted, lines: parts.flat() };
}

async function frameLines(page: Page, parent: Frame, elementId: number, urls: boolean): Promise<string[]> {
  const reading = await readChildIn(page, parent, elementId, (frame) => convert(page, frame, urls, false));
  if ('absent' in reading) return [`# a frame here ${reading.absent}`];
  const { type, lines } = reading.value;
  return type === 'application/pdf' ? ['# a frame here shows a PDF, whose text cannot be read'] : lines;
}

/** The converter is larger than the agent, and most documents never need it. */
async function loadConverter(page: Page, frame: Frame): Promise<void> {
  const expression = await (await fetch(chrome.runtime.getURL(CONVERTER_FILE))).text();
  const { uniqueId } = await injectedWorld(page, frame);
  const { exceptionDetails } = await page.send(
    'Runtime.evaluate',
    { expression, uniqueContextId: uniqueId },
    frame,
  );
  if (exceptionDetails) {
    const cause = exceptionDetails.exception?.description ?? exceptionDetails.text;
    throw new ToolError('INTERNAL_ERROR', `The Markdown converter did not load: ${cause}`);
  }
}
