import type { Protocol } from 'devtools-protocol';
import type { Cdp, SessionId } from '../cdp.js';
import type { Frames } from '../frames.js';
import { isWorkerScript, type Workers } from '../workers.js';
import { BoundedLog, originOf, type Provenance, provenanceOf, truncateForLog } from './bounded-log.js';
import { receivedCookies, sentCookies } from './cookie-lines.js';
import { asHttp, SocketMessages } from './socket-messages.js';

export type HeaderList = [name: string, value: string][];

/** One request and its response. Each hop of a redirect is a separate exchange. */
export interface Exchange {
  serial: number;
  requestId: string;
  loaderId: string;
  /** The process that holds the bodies. */
  session: SessionId;
  provenance: Provenance;
  method: string;
  url: string;
  type: string;
  headers: HeaderList;
  /** `true` if the body has to be fetched separately. */
  body?: string | true;
  response?: { status: number; mimeType: string; headers: HeaderList; cached: boolean; byWorker?: boolean };
  /** Set for a worker's script, for a dedicated worker's requests, and for those of a service or shared worker. */
  worker?: 'script' | 'request' | 'shared';
  /** Set for a WebSocket. */
  messages?: SocketMessages;
  redirected?: true;
  error?: string;
  startedAt: number;
  ms?: number;
  bytes?: number;
  extraInfo: ExtraInfo;
  /** This exchange's index in the lists of `extraInfo`. */
  hop: number;
}

/** Facts about a request that arrive separately from its main events, before or after them. */
interface ExtraInfo {
  /** For each hop, a line for each cookie. */
  sentCookies: string[][];
  setCookies: string[][];
  mockedUrls: string[];
}

const LIMITS = { count: 1000, size: 4_000_000 };
const MAX_URL = 4000;
const MAX_HEADER = 4000;
const MAX_BODY = 20_000;

/** The requests of a page, its frames and its workers. Response bodies are fetched only on demand. */
export class NetworkLog {
  readonly exchanges = new BoundedLog<Exchange>(LIMITS, (exchange) => {
    if (this.#latest.get(exchange.requestId) === exchange) this.#latest.delete(exchange.requestId);
  });
  readonly #latest = new Map<string, Exchange>();
  readonly #extraInfo = new Map<string, ExtraInfo>();
  #serial = 0;

  constructor(
    cdp: Cdp,
    frames: Frames,
    workers: Workers,
    private readonly isKept: (provenance: Provenance) => boolean,
  ) {
    cdp.on('Network.requestWillBeSent', (event, session) => {
      // An emulation attaches to service workers, whose requests come through `addShared` in any case.
      if (workers.isService(session)) return;
      const { requestId, request, type, redirectResponse, timestamp } = event;
      const frameId = workers.frameOf(session) ?? event.frameId;
      const before = this.#latest.get(requestId);
      if (redirectResponse) {
        const response = responseOf(redirectResponse);
        this.#amend(requestId, session, { response, redirected: true }, timestamp);
      }
      this.#latest.delete(requestId);
      if (!request.url.startsWith('http')) return;
      const provenance =
        type === 'Document' && frameId === frames.top.id
          ? { page: originOf(request.url), others: [] }
          : provenanceOf(frames, frameId, session, event.documentURL, request.url);
      if (!provenance || !isKept(provenance)) return;
      const { postData, hasPostData } = request;
      const exchange: Exchange = {
        serial: ++this.#serial,
        requestId,
        loaderId: event.loaderId,
        session,
        provenance,
        method: truncateForLog(request.method, 40),
        url: truncateForLog(request.url, MAX_URL),
        type: event.initiator.type === 'preflight' ? 'preflight' : (type ?? 'other').toLowerCase(),
        headers: headersOf(request.headers),
        body: postData && postData.length <= MAX_BODY ? postData : hasPostData || undefined,
        startedAt: timestamp,
        worker: isWorkerScript(event) ? 'script' : workers.has(session) ? 'request' : undefined,
        extraInfo: this.#extraInfoOf(requestId),
        hop: (before?.hop ?? 0) + Number(event.redirectHasExtraInfo),
      };
      this.#latest.set(requestId, exchange);
      this.#store(exchange);
    });
    cdp.on('Network.responseReceived', ({ requestId, response }, session) =>
      this.#amend(requestId, session, { response: responseOf(response) }),
    );
    cdp.on('Network.loadingFinished', ({ requestId, timestamp, encodedDataLength }, session) =>
      this.#amend(requestId, session, { bytes: encodedDataLength }, timestamp),
    );
    cdp.on('Network.loadingFailed', (event, session) => {
      const cors = event.corsErrorStatus && `CORS: ${event.corsErrorStatus.corsError}`;
      const error = event.canceled
        ? 'cancelled'
        : cors || event.errorText || `blocked: ${event.blockedReason}`;
      this.#amend(event.requestId, session, { error }, event.timestamp);
    });
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => {
      for (const { requestId, session, worker, ms, error } of [...this.#latest.values()])
        if (worker && session === sessionId && ms === undefined && !error)
          this.#amend(requestId, session, { error: 'cancelled' });
    });
    // Only the two ExtraInfo events mention cookies.
    cdp.on('Network.requestWillBeSentExtraInfo', ({ requestId, associatedCookies }) =>
      this.#extraInfoOf(requestId).sentCookies.push(sentCookies(associatedCookies)),
    );
    cdp.on('Network.responseReceivedExtraInfo', (event, session) => {
      const { requestId, statusCode: status } = event;
      this.#extraInfoOf(requestId).setCookies.push(receivedCookies(event));
      // For a shared worker's script, this is the only response event that the tab gets.
      const exchange = this.#latest.get(requestId);
      if (exchange?.worker === 'script' && !exchange.response)
        this.#amend(requestId, session, { response: { status, mimeType: '', headers: [], cached: false } });
    });
    this.#followSockets(cdp, (url, session) => {
      const provenance = provenanceOf(frames, workers.frameOf(session), session, asHttp(url));
      return provenance && isKept(provenance)
        ? { provenance, worker: workers.has(session) ? 'request' : undefined }
        : undefined;
    });
  }

  /** @param sourceOf Returns undefined for a socket that is not to be logged. */
  #followSockets(
    cdp: Cdp,
    sourceOf: (url: string, session: SessionId) => Pick<Exchange, 'provenance' | 'worker'> | undefined,
  ): void {
    cdp.on('Network.webSocketCreated', ({ requestId, url }, session) => {
      const source = sourceOf(url, session);
      if (!source) return;
      this.#latest.set(requestId, {
        ...source,
        serial: ++this.#serial,
        requestId,
        loaderId: '',
        session,
        method: 'GET',
        url: truncateForLog(url, MAX_URL),
        type: 'websocket',
        headers: [],
        messages: new SocketMessages(),
        startedAt: 0,
        extraInfo: this.#extraInfoOf(requestId),
        hop: 0,
      });
      this.#amend(requestId, session, {});
    });
    cdp.on('Network.webSocketWillSendHandshakeRequest', ({ requestId, request, timestamp }, session) =>
      this.#amend(requestId, session, { headers: headersOf(request.headers), startedAt: timestamp }),
    );
    cdp.on(
      'Network.webSocketHandshakeResponseReceived',
      ({ requestId, response: { status, headers } }, session) =>
        this.#amend(requestId, session, {
          response: { status, mimeType: '', headers: headersOf(headers), cached: false },
        }),
    );
    for (const [event, direction] of [
      ['Network.webSocketFrameSent', 'sent'],
      ['Network.webSocketFrameReceived', 'received'],
    ] as const) {
      cdp.on(event, ({ requestId, response }, session) => {
        this.#latest.get(requestId)?.messages?.add(direction, response);
        this.#amend(requestId, session, {});
      });
    }
    cdp.on('Network.webSocketFrameError', ({ requestId, errorMessage }, session) =>
      this.#amend(requestId, session, { error: truncateForLog(errorMessage, 200) || 'no connection' }),
    );
    cdp.on('Network.webSocketClosed', ({ requestId, timestamp }, session) => {
      const startedAt = this.#latest.get(requestId)?.startedAt || timestamp;
      this.#amend(requestId, session, { startedAt }, timestamp);
    });
  }

  /** Logs a request of a service worker or a shared worker, which CDP does not report. */
  addShared(
    requestId: string,
    request: Pick<Exchange, 'provenance' | 'method' | 'url' | 'type' | 'startedAt'>,
  ): void {
    this.#latest.delete(requestId);
    if (!this.isKept(request.provenance)) return;
    this.#latest.set(requestId, {
      ...request,
      method: truncateForLog(request.method, 40),
      url: truncateForLog(request.url, MAX_URL),
      serial: ++this.#serial,
      requestId,
      loaderId: '',
      session: undefined,
      headers: [],
      worker: 'shared',
      extraInfo: this.#extraInfoOf(requestId),
      hop: 0,
    });
    this.#amend(requestId, undefined, {});
  }

  amendShared(
    requestId: string,
    { headers, response, error }: { headers?: Protocol.Network.Headers; response?: Answer; error?: string },
    endedAt?: number,
  ): void {
    const facts = headers
      ? { headers: headersOf(headers) }
      : response
        ? { response: responseOf(response) }
        : { error };
    this.#amend(requestId, undefined, facts, endedAt);
  }

  get(requestId: string): Exchange | undefined {
    return this.#latest.get(requestId);
  }

  noteMocked(requestId: string, url: string): void {
    this.#extraInfoOf(requestId).mockedUrls.push(truncateForLog(url, MAX_URL));
  }

  #extraInfoOf(requestId: string): ExtraInfo {
    const extraInfo = this.#extraInfo.get(requestId) ?? { sentCookies: [], setCookies: [], mockedUrls: [] };
    this.#extraInfo.set(requestId, extraInfo);
    const [oldest] = this.#extraInfo.size > LIMITS.count ? this.#extraInfo.keys() : [];
    if (oldest !== undefined) this.#extraInfo.delete(oldest);
    return extraInfo;
  }

  #amend(requestId: string, session: SessionId, facts: Partial<Exchange>, endedAt?: number): void {
    const exchange = this.#latest.get(requestId);
    if (!exchange) return;
    // A frame's document is requested in its parent's process, but arrives in the frame's own.
    Object.assign(exchange, facts, { session });
    if (endedAt !== undefined) exchange.ms = Math.max(0, Math.round((endedAt - exchange.startedAt) * 1000));
    this.#store(exchange);
  }

  #store(exchange: Exchange): void {
    const { url, body, headers, response, messages } = exchange;
    let size = url.length + (typeof body === 'string' ? body.length : 0) + (messages?.size ?? 0);
    for (const [name, value] of [...headers, ...(response?.headers ?? [])])
      size += name.length + value.length;
    this.exchanges.put(exchange, size, hasFailed(exchange));
  }
}

export function hasFailed({ response, error }: Exchange): boolean {
  return (response?.status ?? 0) >= 400 || (error !== undefined && error !== 'cancelled');
}

type Answer = Pick<
  Protocol.Network.Response,
  'status' | 'mimeType' | 'headers' | 'fromDiskCache' | 'fromServiceWorker'
>;

function responseOf(response: Answer): Exchange['response'] {
  const { status, mimeType, headers, fromDiskCache = false, fromServiceWorker: byWorker } = response;
  return { status, mimeType, headers: headersOf(headers), cached: fromDiskCache, byWorker };
}

function headersOf(headers: Protocol.Network.Headers): HeaderList {
  return Object.entries(headers).map(([name, value]) => [
    name.toLowerCase(),
    truncateForLog(value, MAX_HEADER),
  ]);
}
