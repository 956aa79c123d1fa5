/** The offscreen document that runs pdf.js. A service worker can neither load code on demand nor start a worker. */

import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentLoadingTask,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { isRecord } from '../shared/json.js';
import { PDF_CHANNEL, type PdfFile, type PdfReply, type PdfRequest } from '../shared/pdf-messages.js';
import { pictureOf, textOf } from './page-content.js';

const MAX_OPEN = 4;
/** The document closes itself after this long without a request, which frees its memory. */
const IDLE_MS = 120_000;

const beside = (path: string) => new URL(path, location.href).href;
GlobalWorkerOptions.workerSrc = beside('parser.js');
// pdf.js draws in animation frames, and an offscreen document has none.
window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()));

/** By file id, the least recently used first. */
const open = new Map<string, Promise<PDFDocumentLoadingTask>>();
const channel = new BroadcastChannel(PDF_CHANNEL);
let idle = setTimeout(() => window.close(), IDLE_MS);

channel.onmessage = async ({ data: request }: MessageEvent<PdfRequest>) => {
  clearTimeout(idle);
  idle = setTimeout(() => window.close(), IDLE_MS);
  const outcome = await answer(request).then(
    (answer) => ({ answer }),
    (error: unknown) => {
      const { name, message } = isRecord(error) ? error : {};
      return {
        failure: name === 'PasswordException' ? ('locked' as const) : ('broken' as const),
        cause: String(message),
      };
    },
  );
  channel.postMessage({ id: request.id, ...outcome } satisfies PdfReply);
};

async function answer({ file, question }: PdfRequest) {
  const pdf = await (await load(file)).promise;
  if (question.kind === 'facts') {
    const { info } = await pdf.getMetadata();
    return { pages: pdf.numPages, title: isRecord(info) && typeof info.Title === 'string' ? info.Title : '' };
  }
  const page = await pdf.getPage(question.page);
  return (question.kind === 'text' ? textOf(page) : pictureOf(page, question)).finally(() => page.cleanup());
}

function load({ id, bytes }: PdfFile): Promise<PDFDocumentLoadingTask> {
  const task =
    open.get(id) ??
    bytes.arrayBuffer().then((data) =>
      getDocument({
        data,
        cMapUrl: beside('cmaps/'),
        standardFontDataUrl: beside('standard_fonts/'),
        // The extension's content security policy allows no WebAssembly, so the decoders there are JavaScript.
        wasmUrl: beside('wasm/'),
        useWasm: false,
        useWorkerFetch: true,
        verbosity: 0,
      }),
    );
  open.delete(id);
  open.set(id, task);
  for (const [oldId, old] of [...open].slice(0, -MAX_OPEN)) {
    open.delete(oldId);
    void old.then((each) => each.destroy());
  }
  return task;
}
