import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

/** A saved page may name outside resources. No browser is to ask for them. */
const ONLY_THIS_SITE = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:";
const RECORD_MS = 5000;

/** Serves the pages on loopback, and keeps the record by which work is checked. */
export class Site {
  readonly #server = createServer((request, response) => void this.#answer(request, response));
  readonly #sockets = new WebSocketServer({ server: this.#server });
  readonly #pages = new Map<string, { body: string | Buffer; type: string }>();
  #records: string[] = [];
  #origin = '';

  async start(): Promise<void> {
    // Pages report over a socket, because a tool would wait for a request, and that would be timed.
    this.#sockets.on('connection', (socket) => {
      socket.on('message', (data) => this.#records.push(String(data))).on('error', () => socket.terminate());
    });
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const address = this.#server.address();
    if (!address || typeof address === 'string') throw new Error('The site got no port.');
    this.#origin = `http://127.0.0.1:${address.port}`;
  }

  /** Browser flags that send every outside request here, where it is refused. They hold no comma. */
  get offlineFlags(): string[] {
    return [`--proxy-server=${this.#origin}`, '--proxy-bypass-list=<-loopback>;127.0.0.1'];
  }

  /** Returns a new address for the page. A form posted there is recorded, and answered with the page. */
  serve(body: string | Buffer, type = 'text/html; charset=utf-8'): string {
    const path = `/page/${this.#pages.size + 1}`;
    this.#pages.set(path, { body, type });
    return this.#origin + path;
  }

  /** Takes all that pages have reported since the last time, once there are `count` entries or time is up. */
  async records(count: number, timeoutMs = RECORD_MS): Promise<string[]> {
    const deadline = Date.now() + timeoutMs;
    while (this.#records.length < count && Date.now() < deadline) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return this.#records.splice(0);
  }

  stop(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#server.close().closeAllConnections();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const page = this.#pages.get(request.url ?? '');
    if (page === undefined) return void response.writeHead(404).end();
    if (request.method === 'POST') this.#records.push(await text(request));
    response.writeHead(200, {
      'Content-Type': page.type,
      'Content-Security-Policy': ONLY_THIS_SITE,
    });
    response.end(page.body);
  }
}
