import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { WebSocketServer } from 'ws';
import * as z from 'zod';

const PAGES = new URL('../../pages/probe/', import.meta.url);
const Results = z.record(
  z.string(),
  z.object({ expected: z.unknown().optional(), outcome: z.unknown().optional() }),
);
export type Results = z.infer<typeof Results>;

const SCRIPT = { 'Content-Type': 'text/javascript' };
const HTML = { 'Content-Type': 'text/html' };
const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'PUT',
  'Access-Control-Max-Age': '600',
};
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
/** A module that exports `add(a, b)`. */
const WASM = Buffer.from(
  '0061736d0100000001070160027f7f017f030201000707010361646400000a09010700200020016a0b',
  'hex',
);
/** One second of silence: a header for 8,000 samples of 8 bits, and the samples. */
const SOUND = Buffer.concat([
  Buffer.from(
    '52494646641f000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000',
    'hex',
  ),
  Buffer.alloc(8000, 128),
]);

/** Serves the probe for one run. Its port makes a new origin, so no run finds the storage or workers of another. */
export class ProbeServer {
  readonly results: Results = {};
  readonly #signals = new Map<string, { promise: Promise<string>; resolve(text: string): void }>();
  readonly #counts = new Map<string, number>();
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch((error) => response.destroy(error));
  });
  readonly #sockets = new WebSocketServer({ server: this.#server });

  /** Returns the probe's address. */
  async start(): Promise<string> {
    this.#sockets.on('connection', (socket) => socket.on('message', (data) => socket.send(String(data))));
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const { port } = z.object({ port: z.number() }).parse(this.#server.address());
    return `http://127.0.0.1:${port}/index.html`;
  }

  stop(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#server.close().closeAllConnections();
  }

  /** A place where the page and the test, or two of the page's requests, wait for each other. */
  signal(key: string) {
    let resolve = (_text: string) => {};
    const promise = new Promise<string>((settle) => {
      resolve = settle;
    });
    const signal = this.#signals.get(key) ?? { promise, resolve };
    this.#signals.set(key, signal);
    return signal;
  }

  #count(key: string, step = 1): string {
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + step);
    return String(this.#counts.get(key));
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method, headers } = request;
    const { pathname, searchParams } = new URL(`http://probe${request.url}`);
    const query = (name: string) => searchParams.get(name) ?? '';
    const send = (content: string | Buffer, more: OutgoingHttpHeaders = {}, status = 200) =>
      response.writeHead(status, { 'Content-Type': 'text/plain', ...more }).end(content);
    const begin = (content: string, type = 'application/octet-stream') =>
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' }).write(content);
    const body = await buffer(request);
    const key = query('key');
    if (query('signal')) this.signal(query('signal')).resolve(String(body));

    switch (pathname) {
      case '/report':
        Object.assign(this.results, Results.parse(JSON.parse(String(body))));
        return send('');
      case '/signal':
        this.signal(key).resolve(String(body));
        return send('');
      case '/await':
        return send(await this.signal(key).promise);
      case '/echo':
        return send(
          JSON.stringify({ method, headers, bytes: body.length, text: String(body.subarray(0, 500)) }),
          CORS,
        );
      case '/stream':
        begin('first');
        await this.signal(key).promise;
        return response.end('second');
      case '/endless':
        response.on('close', () => this.signal(key).resolve('closed'));
        return begin('first');
      case '/events':
        return begin('data: hello\n\n', 'text/event-stream');
      case '/redirect':
        return send('', { Location: query('to') }, Number(query('status')));
      case '/preflights':
        return send(this.#count(key, Number(method === 'OPTIONS')), CORS);
      case '/count':
        if (headers['if-none-match']) return send('', {}, 304);
        return send(this.#count(key), { 'Cache-Control': 'max-age=600', ETag: '"same"' });
      case '/cookie':
        return send('', {
          'Set-Cookie': `probe=${query('value')}; Path=/; Secure; SameSite=None; Partitioned`,
        });
      case '/gzip':
        return send(gzipSync('unpacked'), { 'Content-Encoding': 'gzip' });
      case '/html':
        return send(query('text'), HTML);
      case '/add.wasm':
        return send(WASM, { 'Content-Type': 'application/wasm' });
      case '/image.svg':
        return send('<svg xmlns="http://www.w3.org/2000/svg" width="3" height="3"/>', {
          'Content-Type': 'image/svg+xml',
        });
      case '/sound.wav':
        return send(...part(SOUND, headers.range));
      case '/versioned-worker.js':
        return send(
          `// ${this.#count(pathname)}\n${await readFile(new URL('service-worker.js', PAGES))}`,
          SCRIPT,
        );
    }
    if (headers['service-worker-navigation-preload']) return send('preloaded');
    const file = await readFile(new URL(basename(pathname), PAGES)).catch(() => undefined);
    if (!file) return send('missing', {}, 404);
    return send(file, {
      ...(pathname.endsWith('.js') ? SCRIPT : HTML),
      ...(searchParams.has('isolate') && ISOLATED),
    });
  }
}

function part(sound: Buffer, range = ''): [Buffer, OutgoingHttpHeaders, number] {
  const [, first, last] = /(\d+)-(\d+)?/.exec(range) ?? [];
  const [start, end] = [Number(first ?? 0), Number(last ?? sound.length - 1)];
  const headers = {
    'Content-Type': 'audio/wav',
    'Content-Length': end - start + 1,
    ...(first && { 'Content-Range': `bytes ${start}-${end}/${sound.length}` }),
  };
  return [sound.subarray(start, end + 1), headers, first ? 206 : 200];
}
