import {
  BridgeMessage,
  type CallRefused,
  type ExtensionMessage,
  type FileOperation,
  type Hello,
  ToolError,
  type Update,
  type UpdateAnswer,
  type Welcome,
} from '@nexus/protocol';
import { ABNORMAL_CLOSURE, readFrame } from '../frames.js';
import { FileRequests } from './file-requests.js';
import { type CallHandler, RunningCalls } from './running-calls.js';

const NORMAL_CLOSURE = 1000;

export interface SocketEnd {
  /** False if the upgrade never succeeded. */
  opened: boolean;
  code: number;
  reason: string;
}

export type UpdateHandler = (update: Update, welcome: Welcome) => Promise<UpdateAnswer['outcome']>;

export interface BridgeSocketOptions {
  hello: Omit<Hello, 'type'>;
  pingMs: number;
  maxMessageBytes: number;
  onCall: CallHandler;
  onCallRefused(refused: CallRefused): void;
  onUpdate: UpdateHandler | undefined;
  onWelcome(welcome: Welcome): void;
  /** Called at most once, and not after `close()`. */
  onEnd(end: SocketEnd): void;
}

/** Runs one socket to the bridge: sends the hello, keeps the connection alive with pings, and serves calls. */
export class BridgeSocket {
  readonly #calls: RunningCalls;
  readonly #files: FileRequests;
  readonly #pinger: ReturnType<typeof setInterval>;
  readonly #closed = new AbortController();
  #welcome: Welcome | undefined;
  #opened = false;
  #isAlive = false;
  #ended = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly options: BridgeSocketOptions,
  ) {
    const send = (text: string) => socket.send(text);
    this.#files = new FileRequests(send, options.maxMessageBytes);
    this.#calls = new RunningCalls(options.onCall, send, options.maxMessageBytes, this.#files);
    this.#pinger = setInterval(() => this.#ping(), options.pingMs);
    socket.onopen = () => {
      this.#opened = true;
      this.#send({ ...options.hello, type: 'hello' });
    };
    socket.onmessage = ({ data }) => {
      if (!this.#ended && typeof data === 'string') this.#receive(data);
    };
    socket.onclose = ({ code, reason }) => this.#onLost(code, reason);
    // `close` always follows. Implementations for Node throw an error that nobody listens for.
    socket.onerror = () => {};
  }

  close(): void {
    this.#ended = true;
    clearInterval(this.#pinger);
    this.socket.close(NORMAL_CLOSURE);
    this.#closed.abort(new ToolError('EXTENSION_DISCONNECTED', 'The socket to the bridge closed.'));
    this.#calls.abortAll(this.#closed.signal.reason);
  }

  requestFile(operation: FileOperation): Promise<unknown> {
    return this.#files.request(undefined, operation, this.#closed.signal);
  }

  #receive(text: string): void {
    this.#isAlive = true;
    const frame = readFrame(text, BridgeMessage);
    if (frame.kind === 'malformed' && frame.type === 'tool_call' && frame.id !== undefined) {
      const cause = `The bridge sent a malformed call (${frame.problem}). Nothing was done.`;
      this.#calls.refuse(frame.id, new ToolError('BAD_MESSAGE', cause));
    }
    if (frame.kind !== 'message') return;

    const { message } = frame;
    if (message.type === 'ping') {
      this.#send({ type: 'pong' });
    } else if (message.type === 'welcome') {
      this.#welcome = message;
      this.options.onWelcome(message);
    } else if (message.type === 'cancel') {
      this.#calls.abort(message.id, new ToolError('CANCELLED', 'The bridge cancelled the call.'));
    } else if (message.type === 'call_refused') {
      this.options.onCallRefused(message);
    } else if (message.type === 'update') {
      void this.#answerUpdate(message);
    } else if (message.type === 'file_result') {
      this.#files.finish(message);
    } else if (message.type === 'tool_call') {
      // The welcome carries the operator's limits, so nothing may run without it.
      if (this.#welcome) void this.#calls.run(message, this.#welcome);
      else this.#calls.refuse(message.id, new ToolError('BLOCKED', 'The bridge has sent no valid welcome.'));
    }
  }

  async #answerUpdate(update: Update): Promise<void> {
    const answer = this.#welcome && this.options.onUpdate?.(update, this.#welcome);
    const outcome = (await answer?.catch(() => undefined)) ?? 'unavailable';
    if (!this.#ended) this.#send({ type: 'update_answer', outcome });
  }

  /** Chrome stops a service worker after 30 s without a message. Protocol pings do not count. */
  #ping(): void {
    if (this.#isAlive && this.#welcome) {
      this.#isAlive = false;
      this.#send({ type: 'ping' });
      return;
    }
    const missing = this.#welcome ? 'pong' : 'valid welcome';
    this.#onLost(ABNORMAL_CLOSURE, `The bridge sent no ${missing} within ${this.options.pingMs} ms.`);
  }

  #send(message: ExtensionMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  #onLost(code: number, reason: string): void {
    if (this.#ended) return;
    this.close();
    this.options.onEnd({ opened: this.#opened, code, reason });
  }
}
