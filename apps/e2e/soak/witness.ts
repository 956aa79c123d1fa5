import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { Site } from '@nexus/testkit';
import type { Deed } from './ledger.js';

/** A page whose deed is awaited stays in its handler this long, so that a fault finds it there. */
const HOLD_MS = 15;

/** Serves the page that the clients work on, and writes down each load of it and each deed in it. */
export class Witness {
  readonly deeds: Deed[] = [];
  readonly #site = new Site();
  readonly #awaited = new Map<string, () => void>();

  async start(): Promise<void> {
    const page = await readFile(new URL('./desk.html', import.meta.url));
    await this.#site.start();
    this.#site.route('/desk', async (request, response) => {
      await this.#note(request);
      response.writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'no-store' }).end(page);
    });
    this.#site.route('/deed', async (request, response) => {
      await this.#note(request);
      response.writeHead(204).end();
    });
  }

  stop(): Promise<void> {
    return this.#site.stop();
  }

  /** Each client has a site, and so a process, of its own. */
  address(client: string, desk: string): string {
    return this.#site.url(`/desk?id=${desk}`, { host: `${client}.test` });
  }

  /** Resolves if that deed happens. */
  sees(id: string): Promise<void> {
    return new Promise((resolve) => this.#awaited.set(id, resolve));
  }

  async #note(request: IncomingMessage): Promise<void> {
    const id = new URL(`http://site${request.url}`).searchParams.get('id') ?? '';
    this.deeds.push({ id, at: performance.now() });
    const tell = this.#awaited.get(id);
    if (!tell) return;
    tell();
    await delay(HOLD_MS);
  }
}
