import { ChangeEmitter } from '../base/concurrency.js';
import type { Cdp, SessionId } from './cdp.js';
import type { Frame, Frames } from './frames.js';
import type { Interception, PausedRequest, Route } from './overrides.js';

export const PDF_TYPE = 'application/pdf';
export const MAX_PDF_BYTES = 50_000_000;

const MAX_UPLOAD_BYTES = 5_000_000;
/** How long a frame's PDF waits for the responses of other frames. */
const SIBLINGS_MS = 2500;
/** An `<embed>` or `<object>` makes its request only once the page has been laid out. */
const LAYOUT_MS = 150;

export interface PdfResponse {
  frameId: string;
  method: string;
  /** The name that the server gave the file. */
  fileName: string | undefined;
  body: Blob | 'too large' | 'lost';
}

/**
 * Keeps the bytes of each PDF that a tab loads. Chrome hands them to its viewer, where no debugger can reach them, and
 * a second request may get another answer. So each document's response is paused, and a PDF's is copied.
 */
export class PdfResponses {
  /** By the id of the document's loader. */
  readonly #responses = new Map<string, PdfResponse>();
  /** The requests for documents whose response has not been seen, or is being copied. */
  readonly #awaited = new Set<string>();
  readonly #changes = new ChangeEmitter();

  constructor(
    private readonly cdp: Cdp,
    private readonly frames: Frames,
    interception: Interception,
    isOffLimits: (address: string) => boolean,
  ) {
    const route: Route = {
      // The debugger is detached when the person opens a file, and that would fail its paused response.
      patterns: [{ urlPattern: 'http*', resourceType: 'Document', requestStage: 'Response' }],
      answer: (paused, session) => {
        const isWanted = showsPdf(paused) && !isOffLimits(paused.request.url);
        if (isWanted) void this.#copy(paused, session);
        else this.#settle(paused.networkId);
        return isWanted;
      },
    };
    void interception.set('pdf', route);
    // A pause would copy the request's body to the extension, which takes seconds for a large upload, or crashes.
    let upload: string | undefined;
    cdp.on('Network.requestWillBeSentExtraInfo', ({ requestId, headers }) => {
      const size = Number(headers['Content-Length'] ?? headers['content-length']);
      if (!(size > MAX_UPLOAD_BYTES) || !this.#awaited.has(requestId)) return;
      upload = requestId;
      void interception.set('pdf', undefined);
    });
    const end = (requestId: string) => {
      this.#settle(requestId);
      if (upload === undefined || this.#awaited.has(upload)) return;
      upload = undefined;
      void interception.set('pdf', route);
    };
    cdp.on('Network.requestWillBeSent', ({ type, requestId, request }) => {
      if (type === 'Document' && request.url.startsWith('http')) this.#awaited.add(requestId);
    });
    cdp.on('Network.loadingFailed', ({ requestId }) => end(requestId));
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id === frames.top.id) this.#awaited.clear();
      end(frame.loaderId);
      for (const [loaderId, { frameId }] of this.#responses)
        if (loaderId !== frame.loaderId && (frameId === frame.id || !frames.get(frameId)))
          this.#responses.delete(loaderId);
    });
  }

  /** Undefined if the frame's document arrived while the debugger was not attached. */
  of({ loaderId = '' }: Frame): PdfResponse | undefined {
    return this.#responses.get(loaderId);
  }

  async #copy(paused: PausedRequest, session: SessionId): Promise<void> {
    const { requestId, networkId = '', frameId, request } = paused;
    const body =
      Number(headerOf(paused, 'content-length')) > MAX_PDF_BYTES
        ? 'too large'
        : await this.cdp
            .send('Fetch.getResponseBody', { requestId }, session)
            .then(({ body, base64Encoded }) => (base64Encoded ? pdfFromBase64(body) : new Blob([body])))
            .catch(() => 'lost' as const);
    const [, quoted, bare] =
      /\bfilename=(?:"([^"]+)"|([^;"]+))/i.exec(headerOf(paused, 'content-disposition')) ?? [];
    this.#responses.set(networkId, { frameId, method: request.method, fileName: quoted ?? bare, body });
    this.#settle(networkId);
    // The viewer's arrival detaches the debugger for a moment, and a response that is then under way would be missed.
    if (frameId !== this.frames.top.id) {
      // The reply takes as long as a busy page needs for its layout. A page with an open dialog gives none.
      await Promise.race([this.cdp.send('Page.getLayoutMetrics').catch(() => {}), delay(SIBLINGS_MS)]);
      await delay(LAYOUT_MS);
      await this.#changes.until(() => this.#awaited.size === 0, SIBLINGS_MS, new AbortController().signal);
    }
    this.cdp.post('Fetch.continueRequest', { requestId }, session);
  }

  #settle(requestId = ''): void {
    if (this.#awaited.delete(requestId)) this.#changes.notify();
  }
}

const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function pdfFromBase64(base64: string): Blob | 'too large' {
  if (base64.length * 0.75 > MAX_PDF_BYTES) return 'too large';
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes]);
}

function headerOf({ responseHeaders = [] }: PausedRequest, wanted: string): string {
  return responseHeaders.find(({ name }) => name.toLowerCase() === wanted)?.value ?? '';
}

function showsPdf(paused: PausedRequest): boolean {
  const isRedirect = Math.floor((paused.responseStatusCode ?? 0) / 100) === 3;
  return (
    !isRedirect &&
    /^\s*(application|text)\/pdf\s*(;|$)/i.test(headerOf(paused, 'content-type')) &&
    !/^\s*attachment/i.test(headerOf(paused, 'content-disposition'))
  );
}
