import { ToolError } from '@nexus/protocol';
import { parseUrl } from '../../../shared/addresses.js';
import type { Frame } from '../../browser/frames.js';
import { PDF_TYPE } from '../../browser/pdf-responses.js';
import type { Page } from '../../page/page.js';
import { pdfBytes } from '../../read/pdf/bytes.js';
import { UnreadablePdf } from '../../read/pdf/reader.js';
import { fileName } from '../file-name.js';

/** Saves the bytes of the PDF that a frame shows. The browser's own download would request its address again. */
export async function savePdf(page: Page, frame: Frame) {
  const bytes = await pdfBytes(page, frame).catch((error: unknown) => {
    if (!(error instanceof UnreadablePdf)) throw error;
    throw new ToolError('DOWNLOAD_FAILED', `The PDF was not saved: ${error.reason}.`);
  });
  const name = await fileName(page, 'pdf', page.tab.pdfResponses.of(frame)?.fileName ?? nameIn(frame.url));
  const path = await page.call.files.save(name, new Uint8Array(await bytes.arrayBuffer()));
  return { path, bytes: bytes.size, mimeType: PDF_TYPE };
}

function nameIn(address: string): string {
  const name = (address.startsWith('http') && parseUrl(address)?.pathname.split('/').at(-1)) || 'document';
  return new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? name;
}
