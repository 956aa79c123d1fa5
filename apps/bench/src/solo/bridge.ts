import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Bridge } from '@nexus/testkit';
import pidusage from 'pidusage';
import { WebSocket } from 'ws';
import { assertShows } from '../checks.js';
import { connectNexus, withBridge } from '../contenders/nexus.js';
import { type Figure, ownFigure } from '../figures.js';
import { freshWord } from '../pages.js';

const TIMED_CALLS = 2000;
const LONG_RUN = 100_000;
const STAGES = 20;
const AT_ONCE = 8;

type Evaluate = (code: string) => Promise<string>;

export async function pidOf({ home, port }: Bridge): Promise<number> {
  return JSON.parse(await readFile(join(home, 'run', `${port}.json`), 'utf8')).pid;
}

/**
 * Runs `work` with a fake extension that echoes each call's code at once, so that only the bridge is
 * measured.
 */
function withEchoExtension<T>(work: (bridge: Bridge) => Promise<T>): Promise<T> {
  return withBridge(false, async (bridge) => {
    const socket = new WebSocket(bridge.brokerUrl, { origin: 'chrome-extension://echo' });
    socket.on('message', (data) => {
      const { type, id, args } = JSON.parse(String(data));
      if (type === 'tool_call')
        socket.send(JSON.stringify({ type: 'tool_result', id, ok: true, result: args.code }));
    });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', version: '0.0.0' }));
    await bridge.untilConnected();
    return work(bridge).finally(() => socket.terminate());
  });
}

/** Plain requests, because the SDK's HTTP client costs more than the bridge. */
function overHttp({ url, token }: Bridge): Evaluate {
  const agent = new Agent({ keepAlive: true });
  const headers = {
    Authorization: `Bearer ${token}`,
    'Content-Type': 'application/json',
    Accept: 'application/json',
  };
  let id = 0;
  return async (code) => {
    const params = { name: 'browser_javascript', arguments: { code } };
    const sent = request(`${url}/mcp?client=bench`, { method: 'POST', agent, headers });
    sent.end(JSON.stringify({ jsonrpc: '2.0', id: ++id, method: 'tools/call', params }));
    return text((await once(sent, 'response'))[0]);
  };
}

async function timeCalls(evaluate: Evaluate, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    const word = freshWord();
    const startedAt = performance.now();
    const result = await evaluate(word);
    times.push(performance.now() - startedAt);
    assertShows(result, word);
  }
  return times;
}

export function overhead(): Promise<Figure[]> {
  return withEchoExtension(async (bridge) => {
    const http = await timeCalls(overHttp(bridge), TIMED_CALLS);
    const client = await connectNexus(bridge);
    const stdio = await timeCalls(client.evaluate, TIMED_CALLS).finally(() => client.close());
    return [
      ownFigure('A call through the bridge, over HTTP: ms', http, { atMost: 2 }),
      ownFigure('A call through the bridge, over stdio: ms', stdio, { atMost: 2 }),
    ];
  });
}

export async function startupTime(rounds: number): Promise<Figure[]> {
  const times: number[] = [];
  while (times.length < rounds) {
    const startedAt = performance.now();
    await withBridge(false, async (bridge) => {
      await bridge.health();
      times.push(performance.now() - startedAt);
    });
  }
  return [ownFigure('From start to the first answer: ms', times, { atMost: 600 })];
}

export function memory(): Promise<Figure[]> {
  return withEchoExtension(async (bridge) => {
    const pid = await pidOf(bridge);
    const evaluate = overHttp(bridge);
    const sizes: number[] = [];
    while (sizes.length < STAGES) {
      await Promise.all(
        Array.from({ length: AT_ONCE }, () => timeCalls(evaluate, LONG_RUN / STAGES / AT_ONCE)),
      );
      sizes.push((await pidusage(pid)).memory / 1e6);
    }
    const quarter = STAGES / 4;
    const growth = Math.max(...sizes.slice(-quarter)) / Math.max(...sizes.slice(quarter, 2 * quarter));
    return [
      ownFigure('Bridge over 100,000 calls: most resident MB', Math.max(...sizes), { atMost: 120 }),
      ownFigure('The same: last quarter over second quarter', growth, { atMost: 1.05 }),
    ];
  });
}
