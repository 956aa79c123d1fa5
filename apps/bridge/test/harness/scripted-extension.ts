import { once } from 'node:events';
import { BridgeMessage } from '@nexus/protocol';
import { type ClientOptions, WebSocket } from 'ws';
import type { Bridge } from './bridge-process.js';

/** One pixel. */
export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

/** A real socket whose every message the test sends by hand. */
export async function openSocket(url: string, options: ClientOptions = {}) {
  const socket = new WebSocket(url, options);
  const unread: BridgeMessage[] = [];
  socket.on('message', (data) => unread.push(BridgeMessage.parse(JSON.parse(data.toString()))));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const send = (message: object) => socket.send(JSON.stringify(message));

  async function next<T extends BridgeMessage['type']>(type: T) {
    const fits = (message: BridgeMessage): message is Extract<BridgeMessage, { type: T }> =>
      message.type === type;
    for (;;) {
      const message = unread.find(fits);
      if (message) {
        unread.splice(unread.indexOf(message), 1);
        return message;
      }
      await once(socket, 'message');
    }
  }

  return {
    unread,
    closed,
    send,
    sendText: (text: string) => socket.send(text),
    next,
    /** Answers the next call, and returns that call. */
    async answer(result: unknown, error?: { code: string; message: string }) {
      const call = await next('tool_call');
      send({ type: 'tool_result', id: call.id, ok: !error, result, error });
      return call;
    },
    /** Resolves once everything that the bridge sent before now has arrived. */
    async drain() {
      send({ type: 'ping' });
      await next('pong');
    },
    close() {
      socket.close();
      return closed;
    },
  };
}

export async function connectExtension(bridge: Pick<Bridge, 'brokerUrl'>, hello: object = {}) {
  const extension = await openSocket(bridge.brokerUrl, { origin: 'chrome-extension://scripted' });
  extension.send({ type: 'hello', version: '9.8.7', ...hello });
  return { ...extension, welcome: await extension.next('welcome') };
}
