import type { ServerResponse } from 'node:http';

const EVENT_STREAM = 'text/event-stream';

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): void {
  const bytes = Buffer.from(JSON.stringify(body));
  response.writeHead(status, {
    ...headers,
    'Content-Type': 'application/json',
    'Content-Length': bytes.length,
  });
  response.end(bytes);
}

/**
 * The response to one POST. It is plain JSON, unless a notification comes first and the caller accepts a
 * stream.
 */
export class Reply {
  /**
   * A caller gets a stream only if its Accept header names that type, so a plain curl request always gets
   * JSON.
   */
  readonly canStream: boolean;
  readonly #mustStream: boolean;

  constructor(
    private readonly response: ServerResponse,
    accept = '',
  ) {
    this.canStream = accept.toLowerCase().includes(EVENT_STREAM);
    this.#mustStream = this.canStream && !/application\/(json|\*)|\*\/\*/i.test(accept);
  }

  notify(notification: object): void {
    if (this.canStream && !this.response.writableEnded) this.#writeEvent(notification);
  }

  /** With no responses, because each request was cancelled, the answer is an empty stream. */
  end(responses: readonly object[], asBatch: boolean): void {
    if (responses.length > 0 && !this.#mustStream && !this.response.headersSent) {
      sendJson(this.response, 200, asBatch ? responses : responses[0]);
      return;
    }
    this.#openStream();
    for (const response of responses) this.#writeEvent(response);
    this.response.end();
  }

  #writeEvent(message: object): void {
    this.#openStream();
    this.response.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
  }

  #openStream(): void {
    if (this.response.headersSent) return;
    this.response.writeHead(200, { 'Content-Type': EVENT_STREAM, 'Cache-Control': 'no-cache' });
  }
}
