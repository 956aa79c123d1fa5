import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Policy } from '@nexus/protocol';
import { onTestFinished, vi } from 'vitest';
import { type ClientOptions, WebSocket } from 'ws';
import { type CallRequest, type LinkEvent, LinkServer, type LinkServerOptions } from '../src/server/index.js';

export const policy: Policy = { allowSites: [], blockSites: [], readOnly: false, approvals: 'auto' };

export const request: CallRequest = {
  name: 'browser_click',
  args: { target: 'e1' },
  timeoutMs: 60_000,
  client: { id: 'cli', name: 'cli' },
  confirm: false,
  readOnly: false,
};

/** Timers move only when the test says so. Sockets stay real. */
export function holdTimers(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** Things that arrive over time, to be awaited in order. */
export class Inbox<Item> {
  readonly all: Item[] = [];
  #read = 0;
  #wake = () => {};

  readonly push = (item: Item): void => {
    this.all.push(item);
    this.#wake();
  };

  async next(wanted: (item: Item) => boolean = () => true): Promise<Item> {
    for (;;) {
      const item = this.all[this.#read];
      if (item === undefined) {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
        continue;
      }
      this.#read++;
      if (wanted(item)) return item;
    }
  }
}

/** Either end of a socket, played by the test. */
export function scripted(socket: WebSocket) {
  const inbox = new Inbox<{ type: string; id?: string }>();
  socket.on('message', (data) => inbox.push(JSON.parse(data.toString())));
  const closed = new Promise<{ code: number; reason: string }>((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: reason.toString() })),
  );
  const send = (message: object) => socket.send(JSON.stringify(message));
  /** Resolves once the other end has read all that was sent before. */
  const sync = async () => {
    send({ type: 'ping' });
    await inbox.next(({ type }) => type === 'pong');
  };
  return { socket, inbox, closed, send, sync };
}

export function urlOf(address: { port: number } | string | null): string {
  if (typeof address !== 'object' || address === null) throw new Error('The server is not listening.');
  return `ws://127.0.0.1:${address.port}/`;
}

export async function startLink(options: Partial<LinkServerOptions> = {}) {
  const events = new Inbox<LinkEvent>();
  const link = new LinkServer({
    version: '9.9.9',
    policy,
    guard: () => undefined,
    onEvent: events.push,
    ...options,
  });
  const http = createServer().on('upgrade', (...upgrade) => link.handleUpgrade(...upgrade));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = urlOf(http.address());
  const sockets: WebSocket[] = [];
  onTestFinished(async () => {
    for (const socket of sockets) socket.terminate();
    await link.close();
    http.close();
  });

  async function connect(socketOptions?: ClientOptions) {
    const end = scripted(new WebSocket(url, socketOptions));
    sockets.push(end.socket);
    await once(end.socket, 'open');
    return end;
  }
  async function greet(hello: object = {}, socketOptions?: ClientOptions) {
    const end = await connect(socketOptions);
    end.send({ type: 'hello', version: '1.0.0', ...hello });
    await end.inbox.next();
    return end;
  }
  return { link, events, url, connect, greet };
}
