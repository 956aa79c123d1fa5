import { Agent, ourSolutions } from '@nexus/tasks';
import { Bridge } from '@nexus/testkit';
import { Connection } from './connection.js';
import { type Contender, findRef } from './contender.js';

const CURSOR = /\n# cut here.*cursor="([^"]+)"$/;
const LARGEST_PART = 50_000;

/** Runs `work` with a bridge of its own, and with a headless browser unless `launch` is false. */
export async function withBridge<T>(launch: boolean, work: (bridge: Bridge) => Promise<T>): Promise<T> {
  const bridge = new Bridge({ launch });
  try {
    await bridge.start();
    return await work(bridge);
  } finally {
    await bridge.dispose();
  }
}

export function withClient<T>(work: (client: Contender, bridge: Bridge) => Promise<T>): Promise<T> {
  return withBridge(true, async (bridge) => {
    const client = await connectNexus(bridge);
    return work(client, bridge).finally(() => client.close());
  });
}

export async function startNexus(): Promise<Contender> {
  const bridge = new Bridge();
  await bridge.start();
  const client = await connectNexus(bridge);
  return { ...client, close: () => client.close().finally(() => bridge.dispose()) };
}

/** One more client of a running bridge, through `nexus-bridge stdio`. */
export async function connectNexus(bridge: Bridge): Promise<Contender> {
  const mcp = await Connection.open(bridge.command('stdio'));
  const refOf: Contender['refOf'] = (control, pageText) =>
    findRef(pageText, control, (title) => `${title} \\[(e\\d+)\\]`);
  return {
    resultLog: mcp.resultLog,
    toolList: () => mcp.toolList(),
    refOf,
    open: (url) => mcp.text('browser_navigate', { url }),
    submit: (pageText, fields, button) =>
      mcp.text('browser_fill_form', {
        fields: fields.map((field) => ({
          target: refOf(field, pageText),
          value: field.role === 'checkbox' ? field.value === 'true' : field.value,
        })),
        submit: refOf(button, pageText),
      }),
    click: (target) => mcp.text('browser_click', { target }),
    fill: (target, value) => mcp.text('browser_fill_form', { fields: [{ target, value }] }),
    evaluate: (code) => mcp.text('browser_javascript', { code }),
    screenshot: () => mcp.image('browser_screenshot'),
    async outline() {
      const parts = [await mcp.text('browser_read_page')];
      const firstPartAt = performance.now();
      for (;;) {
        const cursor = CURSOR.exec(parts.at(-1) ?? '')?.[1];
        if (!cursor) return { text: parts.join('\n'), firstPartAt };
        parts.push(await mcp.text('browser_read_page', { cursor, maxChars: LARGEST_PART }));
      }
    },
    solutions: (request) => ourSolutions(new Agent(mcp, request)),
    close: () => mcp.close(),
  };
}
