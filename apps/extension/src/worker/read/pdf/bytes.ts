import { DocumentGone } from '../../browser/errors.js';
import type { Frame } from '../../browser/frames.js';
import { MAX_PDF_BYTES, pdfFromBase64 } from '../../browser/pdf-responses.js';
import type { Page } from '../../page/page.js';
import { UnreadablePdf } from './reader.js';

const FETCH_MS = 15_000;

/** The files whose response was missed, and that a document has read again. */
class Recovered {
  readonly byFrame = new WeakMap<Frame, { loaderId: string | undefined; body: Blob }>();
}

/** The bytes of the PDF that a frame shows. It throws rather than return what may be another file. */
export async function pdfBytes(page: Page, frame: Frame): Promise<Blob> {
  page.check(frame);
  const response = page.tab.pdfResponses.of(frame);
  const posted = response ? response.method !== 'GET' : frame === page.top && page.tab.navigation.posted;
  const recovered = page.tab.state(Recovered).byFrame;
  const { loaderId } = frame;
  const known = recovered.get(frame);
  if (known && known.loaderId === loaderId) return known.body;
  const copy = page.tab.pdfBlobs.of(frame.url);
  let body = response?.body ?? (copy && (await page.guard(copy, FETCH_MS))) ?? 'lost';
  if (body === 'lost' && !posted) {
    const found = await page.askWithin(FETCH_MS, frame, 'ownFile', MAX_PDF_BYTES);
    if (frame.loaderId !== loaderId) throw new DocumentGone();
    if (found) body = found.base64 === undefined ? 'too large' : pdfFromBase64(found.base64);
    if (body instanceof Blob) recovered.set(frame, { loaderId, body });
  }
  if (body instanceof Blob) return body;
  const canRequest = !posted && frame.url.startsWith('http');
  const address = frame === page.top ? 'its address' : page.call.gate.displayAddress(frame.url);
  const remedy = (tool: string) =>
    canRequest
      ? `${tool} with ${address} requests it anew, unless it answered a form or its link works only once`
      : "the person can save it from the browser's viewer";
  throw new UnreadablePdf(
    body === 'too large'
      ? `it is larger than the limit of ${MAX_PDF_BYTES / 1e6} MB; ${remedy('browser_download')}`
      : `only the browser's viewer still has its bytes; ${remedy('opening a tab')}`,
  );
}
