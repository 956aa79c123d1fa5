import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { lookup } from 'mrmime';
import { WebSocketServer } from 'ws';
import { bundle } from './bundle.js';
import { type PageInput, PageLog } from './page-log.js';

type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

interface HostOption {
  /** `127.0.0.1` by default. Each `*.test` name is another site to the browser. */
  host?: string;
}

/** A web server on loopback whose pages have `record(value)` and report their clicks and keys. */
export class Site {
  readonly #pageLog = new PageLog();
  readonly #routes = new Map<string, Handler>();
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch((error) => response.destroy(error));
  });
  readonly #sockets = new WebSocketServer({ server: this.#server, path: '/__recorder' });

  async start(): Promise<void> {
    const recorder = await readFile(new URL('./recorder.js', import.meta.url), 'utf8');
    this.#routes.set('/__recorder.js', (request, response) => {
      const id = this.#pageLog.addDocument(request.headers.referer ?? 'a page');
      response.writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' });
      response.end(`${recorder}\nstartRecorder(${id});`);
    });
    this.#routes.set('/__recorder', async (request, response) => {
      this.#pageLog.receive(documentId(request), await text(request));
      response.writeHead(204).end();
    });
    this.#routes.set('/favicon.ico', (_, response) => response.writeHead(204).end());
    this.#sockets.on('connection', (socket, request) => this.#pageLog.attach(documentId(request), socket));
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  async stop(): Promise<void> {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
  }

  url(path: string, { host = '127.0.0.1' }: HostOption = {}): string {
    const address = this.#server.address();
    if (!address || typeof address === 'string')
      throw new Error('The site has no address until a test or hook runs.');
    return `http://${host}:${address.port}${path}`;
  }

  /** Serves a page, whole or just its body, and returns its URL. */
  page(
    html: string,
    options: HostOption & { path?: string; status?: number; headers?: OutgoingHttpHeaders } = {},
  ): string {
    const { path = `/page-${this.#routes.size}`, status = 200, headers } = options;
    return this.route(path, (_, response) => this.sendPage(response, html, status, headers), options);
  }

  /** Answers `path` on every host, whatever the query, and returns its URL. */
  route(path: string, handler: Handler, options?: HostOption): string {
    this.#routes.set(path, handler);
    return this.url(path, options);
  }

  /** Serves the files of a folder, and returns its URL with a closing slash. */
  folder(dir: string, options?: HostOption): string {
    const prefix = `/folder-${this.#routes.size}/`;
    const serveFile: Handler = async (request, response) => {
      const file = join(dir, decodeURI(parseUrl(request).pathname.slice(prefix.length)));
      const content = await readFile(file).catch(() => undefined);
      if (!content) return notFound(response);
      const type = lookup(file) ?? 'application/octet-stream';
      if (type === 'text/html') return this.sendPage(response, new TextDecoder().decode(content));
      response.writeHead(200, { 'Content-Type': type }).end(content);
    };
    return this.route(prefix, serveFile, options);
  }

  /** Bundles a script with its npm packages and styles, serves it in a page with `<div id="app">`, and returns its URL. */
  async app(entry: URL, options?: HostOption): Promise<string> {
    const { script, styles } = await bundle(entry);
    const source = this.route(
      `/app-${this.#routes.size}.js`,
      (_, response) =>
        response.writeHead(200, { 'Content-Type': 'text/javascript; charset=utf-8' }).end(script),
      options,
    );
    return this.page(
      `<style>${styles}</style><div id="app"></div><script src="${source}"></script>`,
      options,
    );
  }

  /** For a route's handler: answers with a page that records. */
  sendPage(response: ServerResponse, html: string, status = 200, headers: OutgoingHttpHeaders = {}): void {
    const body = html.replace(/^\s*<!doctype[^>]*>/i, '');
    response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8', ...headers });
    response.end(`<!doctype html><script src="/__recorder.js"></script>${body}`);
  }

  /** Waits for the next recorded value that this method has not yet returned. */
  next(): Promise<unknown> {
    return this.#pageLog.next();
  }

  /** All values recorded so far in this test. None is still on its way, so absence can be asserted. */
  async records(): Promise<unknown[]> {
    await this.#pageLog.sync();
    return [...this.#pageLog.values];
  }

  /** All clicks and key presses so far in this test, complete like `records`. */
  async inputs(): Promise<PageInput[]> {
    await this.#pageLog.sync();
    return [...this.#pageLog.inputs];
  }

  /** Forgets what was recorded. */
  reset(): Promise<void> {
    return this.#pageLog.reset();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = parseUrl(request);
    const handler =
      this.#routes.get(pathname) ?? this.#routes.get(/^\/folder-\d+\//.exec(pathname)?.[0] ?? '');
    await (handler ? handler(request, response) : notFound(response));
  }
}

function notFound(response: ServerResponse): void {
  response.writeHead(404, { 'Content-Type': 'text/html' }).end('<!doctype html><h1>Not found</h1>');
}

function parseUrl(request: IncomingMessage): URL {
  return new URL(`http://site${request.url}`);
}

function documentId(request: IncomingMessage): number {
  return Number(parseUrl(request).searchParams.get('document'));
}
