import type { WebSocket } from 'ws';
import * as z from 'zod';
import { until } from './until.js';

const SYNC_TIMEOUT_MS = 8000;

const PageInput = z.object({
  type: z.string(),
  trusted: z.boolean(),
  /** `#id`, or else the tag's name. */
  target: z.string(),
  key: z.string().optional(),
});
export type PageInput = z.infer<typeof PageInput>;

const Batch = z.array(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('record'), value: z.unknown().optional() }),
    z.object({ kind: z.literal('input'), input: PageInput }),
    z.object({ kind: z.literal('synced'), round: z.number() }),
    z.object({ kind: z.enum(['open', 'gone']) }),
  ]),
);

interface FixtureDocument {
  url: string;
  socket?: WebSocket;
  state: 'loading' | 'open' | 'gone';
  syncedRound: number;
  fromEarlierTest: boolean;
}

/** Collects what the fixture pages report through `recorder.js`. */
export class PageLog {
  values: unknown[] = [];
  inputs: PageInput[] = [];
  readonly #documents: FixtureDocument[] = [];
  #taken = 0;
  #round = 0;

  /** Notes that a document has fetched the recorder, and returns its id. */
  addDocument(url: string): number {
    return this.#documents.push({ url, state: 'loading', syncedRound: 0, fromEarlierTest: false }) - 1;
  }

  attach(documentId: number, socket: WebSocket): void {
    const document = this.#documents[documentId];
    if (!document) return;
    document.socket = socket;
    socket.on('message', (data) => this.receive(documentId, String(data)));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      // A document that left while still loading sends what it has in a beacon, which may come later.
      if (document.socket === socket && document.state === 'open') document.state = 'gone';
    });
    socket.send(String(this.#round));
  }

  receive(documentId: number, batch: string): void {
    const document = this.#documents[documentId];
    if (!document) return;
    for (const message of Batch.parse(JSON.parse(batch))) {
      if (message.kind === 'record') this.values.push(message.value);
      else if (message.kind === 'input') this.inputs.push(message.input);
      else if (message.kind === 'synced') document.syncedRound = message.round;
      else document.state = message.kind;
    }
  }

  async next(): Promise<unknown> {
    const index = this.#taken++;
    await until(`a page to record value number ${index + 1}`, () => index < this.values.length);
    return this.values[index];
  }

  /** Resolves when all that any page recorded before this call has arrived. */
  async sync(): Promise<void> {
    const round = ++this.#round;
    const live = this.#documents.filter(({ state }) => state !== 'gone');
    for (const { socket } of live) socket?.send(String(round));
    const silent = () => live.filter(({ state, syncedRound }) => state !== 'gone' && syncedRound < round);
    await until('the pages', () => silent().length === 0, SYNC_TIMEOUT_MS).catch(() => {
      // A page that an earlier test left stuck must not fail every later one.
      for (const document of silent()) if (document.fromEarlierTest) document.state = 'gone';
      const urls = silent().map(({ url }) => url);
      if (urls.length > 0) throw new Error(`No answer from ${urls.join(', ')}. Is a dialog open there?`);
    });
  }

  /** Waits for reports that are still on their way, and then clears the log. */
  async reset(): Promise<void> {
    for (const document of this.#documents) document.fromEarlierTest = true;
    await this.sync();
    this.values = [];
    this.inputs = [];
    this.#taken = 0;
  }
}
