import { readPdfBlob } from '../../page-functions/pdf-blob.js';
import { unwrapBlob } from '../../shared/addresses.js';
import type { Cdp } from './cdp.js';
import type { Frame, Frames, World } from './frames.js';
import { MAX_PDF_BYTES, pdfFromBase64 } from './pdf-responses.js';

const MAX_COPIES = 8;

/**
 * Copies the PDF behind a `blob:` URL when a page opens it, because pages often revoke the URL once it has loaded.
 * All tabs share the copies: the tab that opens a PDF is often not the one that shows it.
 */
export class PdfBlobs {
  readonly #copies = new Map<string, () => Promise<Blob | 'too large' | undefined>>();

  watch(cdp: Cdp, frames: Frames, isOffLimits: (address: string) => boolean): void {
    const copy = (url: string, opener: Frame | undefined) => {
      if (!opener || !url.startsWith('blob:') || isOffLimits(unwrapBlob(url)) || this.#copies.has(keyOf(url)))
        return;
      const read = () => readBlob(cdp, frames.worldOf(opener), url).catch(() => undefined);
      const first = read();
      this.#copies.set(keyOf(url), async () => (await first) ?? read());
      for (const oldest of [...this.#copies.keys()].slice(0, -MAX_COPIES)) this.#copies.delete(oldest);
    };
    cdp.on('Page.windowOpen', ({ url }) => copy(url, frames.top));
    cdp.on('Page.frameRequestedNavigation', ({ url, frameId }) => {
      const frame = frames.get(frameId);
      copy(url, frames.get(frame?.parentId) ?? frame);
    });
  }

  of(url: string) {
    return this.#copies.get(keyOf(url))?.();
  }

  clear(): void {
    this.#copies.clear();
  }
}

const keyOf = (url: string) => url.replace(/#.*/s, '');

/** It runs in the extension's own world, so that the page sees nothing of it. */
async function readBlob(cdp: Cdp, world: World | undefined, url: string) {
  if (!world) return undefined;
  const call = {
    functionDeclaration: String(readPdfBlob),
    arguments: [url, MAX_PDF_BYTES, MAX_COPIES].map((value) => ({ value })),
    uniqueContextId: world.uniqueId,
    awaitPromise: true,
    returnByValue: true,
  };
  const { value } = (await cdp.send('Runtime.callFunctionOn', call, world.session)).result;
  return typeof value === 'string' ? pdfFromBase64(value) : undefined;
}
