import { EventEmitter, once } from 'node:events';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { WebSocket } from 'ws';

type Commands = ProtocolMapping.Commands;

export type Send = <Method extends keyof Commands>(
  method: Method,
  ...params: Commands[Method]['paramsType']
) => Promise<Commands[Method]['returnType']>;

/** A bare DevTools socket. It attaches to nothing by itself, so the tabs behave as if it were not there. */
export class DevToolsConnection {
  readonly #waiting = new Map<number, (reply: string) => void>();
  readonly #events = new EventEmitter();
  #lastId = 0;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (data) => {
      const reply = String(data);
      const { id, method, sessionId } = JSON.parse(reply);
      if (method) this.#events.emit(`${sessionId} ${method}`);
      else this.#waiting.get(id)?.(reply);
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      const reply = JSON.stringify({ error: { message: 'The browser has closed.' } });
      for (const settle of this.#waiting.values()) settle(reply);
    });
  }

  static async open(url: string): Promise<DevToolsConnection> {
    const socket = new WebSocket(url, { perMessageDeflate: false });
    await once(socket, 'open');
    return new DevToolsConnection(socket);
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  close(): void {
    this.socket.close();
  }

  /** Resolves at the session's next event of that name. */
  next(sessionId: string, event: keyof ProtocolMapping.Events): Promise<unknown> {
    return once(this.#events, `${sessionId} ${event}`);
  }

  /** Sends to a session or, with none, to the browser itself. */
  sender(sessionId?: string): Send {
    return (method, ...[params]) =>
      new Promise((resolve, reject) => {
        if (!this.isOpen) throw new Error(`${method}: The browser has closed.`);
        const id = ++this.#lastId;
        this.#waiting.set(id, (reply) => {
          this.#waiting.delete(id);
          const { result, error } = JSON.parse(reply);
          if (error) reject(new Error(`${method}: ${error.message}`));
          else resolve(result);
        });
        this.socket.send(JSON.stringify({ id, method, params, sessionId }));
      });
  }
}
