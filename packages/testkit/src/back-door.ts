import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Protocol } from 'devtools-protocol';
import { DevToolsConnection, type Send } from './devtools-connection.js';
import { until } from './until.js';

/** Follows from the `key` in the extension's manifest. */
export const EXTENSION_ORIGIN = 'chrome-extension://bbbfihgnekgogjacjhpbcgohmnonigfc';

type Target = Protocol.Target.TargetInfo;

/** A DevTools session on one page, frame or worker. */
export interface Session {
  send: Send;
  /** The awaited value of an expression. What it throws is thrown here. */
  evaluate(expression: string): Promise<unknown>;
  /** Resolves once the page's process has died. */
  crash(): Promise<void>;
  detach(): Promise<void>;
  /** Closes the tab. */
  close(): Promise<void>;
}

/**
 * A DevTools connection to the browser that bypasses the extension. Tests use it to act as the user or to
 * inspect the browser.
 */
export class BackDoor {
  #connection: DevToolsConnection | undefined;

  /** @param home The bridge's `NEXUS_HOME`. */
  constructor(private readonly home: string) {}

  /** Sends a command to the browser itself. */
  readonly send: Send = async (method, ...params) => (await this.#connect()).sender()(method, ...params);

  async targets(): Promise<Target[]> {
    return (await this.send('Target.getTargets', {})).targetInfos;
  }

  /** Waits for a page, cross-site frame or worker whose URL starts with `urlStart`, and attaches to it. */
  async attach(urlStart: string): Promise<Session> {
    const find = async () => (await this.targets()).find(({ url }) => url.startsWith(urlStart));
    return this.#attach((await until(urlStart, find)).targetId);
  }

  /** Opens a tab as the person would, and waits until it has loaded. */
  async openPage(url: string): Promise<Session> {
    const { targetId } = await this.send('Target.createTarget', { url });
    const page = await this.#attach(targetId);
    const loaded = `document.readyState === 'complete' && ${url === 'about:blank'} === (document.URL === 'about:blank')`;
    // The tab's first, empty document can vanish under an evaluation.
    await until(`${url} to load`, () => page.evaluate(loaded).catch(() => false));
    return page;
  }

  openExtensionPage(path: string): Promise<Session> {
    return this.openPage(`${EXTENSION_ORIGIN}/${path}`);
  }

  /** The extension's service worker, if it is running. */
  async worker(): Promise<Target | undefined> {
    const targets = await this.targets();
    return targets.find(({ type, url }) => type === 'service_worker' && url.startsWith(EXTENSION_ORIGIN));
  }

  /** The awaited value of an expression in the extension's worker, once that runs. */
  readonly inWorker = async (expression: string): Promise<unknown> => {
    const worker = await this.attach(`${EXTENSION_ORIGIN}/worker`);
    return worker.evaluate(expression).finally(() => worker.detach());
  };

  /** Stops the worker as Chrome does with an idle one. The next event starts a new one. */
  async stopWorker(): Promise<void> {
    const { targetId } = await until('the worker', () => this.worker());
    await this.send('Target.closeTarget', { targetId });
  }

  async closeBrowser(): Promise<void> {
    const connection = await this.#connect();
    // The browser may be gone before its answer is out.
    await Promise.allSettled([connection.sender()('Browser.close')]);
    await until('the browser to close', () => !connection.isOpen);
  }

  async #attach(targetId: string): Promise<Session> {
    const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
    const connection = await this.#connect();
    const send = connection.sender(sessionId);
    return {
      send,
      async evaluate(expression) {
        const options = { expression, awaitPromise: true, returnByValue: true };
        const { result, exceptionDetails: thrown } = await send('Runtime.evaluate', options);
        if (thrown) throw new Error(thrown.exception?.description ?? thrown.text);
        return result.value;
      },
      async crash() {
        const crashed = connection.next(sessionId, 'Inspector.targetCrashed');
        // The command is refused during a navigation, and never answered when it works.
        const refused = () => send('Page.crash').catch(() => false);
        await until('the page to crash', () => Promise.race([crashed, refused()]));
      },
      detach: () => this.send('Target.detachFromTarget', { sessionId }),
      close: async () => {
        await this.send('Target.closeTarget', { targetId });
        await until('the tab to close', async () =>
          (await this.targets()).every((each) => each.targetId !== targetId),
        );
      },
    };
  }

  async #connect(): Promise<DevToolsConnection> {
    if (!this.#connection?.isOpen) {
      const [port, path] = (await readFile(join(this.home, 'profile', 'DevToolsActivePort'), 'utf8')).split(
        '\n',
      );
      this.#connection = await DevToolsConnection.open(`ws://127.0.0.1:${port}${path}`);
    }
    return this.#connection;
  }
}
