import { isDeepStrictEqual } from 'node:util';
import { tabOf, type usePilot } from '@nexus/testkit';
import { expect } from 'vitest';
import { ProbeServer, type Results } from './server.js';

type Pilot = ReturnType<typeof usePilot>;
export type Position = 'in front' | 'in the background';
export type Calls = [tool: string, input: Record<string, unknown>][];

/** What an agent does to look at a page. */
const READING: Calls = [
  ['browser_read_page', {}],
  ['browser_find', { query: 'Save' }],
  ['browser_get_page_text', {}],
  ['browser_screenshot', {}],
  ['browser_javascript', { code: 'document.title' }],
  ['browser_network', {}],
];

interface Visit {
  /** Runs while the probe waits, before it looks for traces and starts to navigate. */
  halfway(): Promise<unknown>;
  close(): Promise<unknown>;
}

async function run(position: Position, open: (url: string) => Promise<Visit>): Promise<Results> {
  const server = new ProbeServer();
  try {
    const { halfway, close } = await open(`${await server.start()}?${new URLSearchParams({ position })}`);
    await server.signal('checked').promise;
    await halfway();
    server.signal('read').resolve('');
    await server.signal('done').promise;
    await close();
    return server.results;
  } finally {
    server.stop();
  }
}

/** Runs the probe in a tab that no debugger is attached to. */
export function runPlain({ backDoor }: Pilot, position: Position): Promise<Results> {
  return run(position, async (url) => {
    const background = position === 'in the background';
    const { targetId } = await backDoor.send('Target.createTarget', { url, background });
    const requirePlain = async () => {
      const { port } = new URL(url);
      const targets = (await backDoor.targets()).filter((target) => target.url.includes(`:${port}/`));
      expect(targets.map((target) => target.targetId)).toContain(targetId);
      expect(targets.filter(({ attached }) => attached)).toEqual([]);
    };
    return { halfway: requirePlain, close: () => backDoor.send('Target.closeTarget', { targetId }) };
  });
}

/** Runs the probe in a new tab of the agent's, after the calls that set it up. */
export function runAsAgent(
  { ok, backDoor, site }: Pilot,
  position: Position,
  setup: Calls = [],
): Promise<Results> {
  return run(position, async (url) => {
    const start = site.route('/start', (_, response) => response.end('Start'));
    const tabId = tabOf(await ok('browser_tabs', { action: 'open', url: start }));
    if (position === 'in front') await backDoor.inWorker(`chrome.tabs.update(${tabId}, { active: true })`);
    const callAll = async (calls: Calls) => {
      for (const [tool, input] of calls) await ok(tool, { ...input, tabId });
    };
    await callAll([...setup, ['browser_navigate', { url }]]);
    // The probe's step back through the history looks like the person's, for which a call would stop once.
    return {
      halfway: () => callAll(READING),
      close: () => backDoor.inWorker(`chrome.tabs.remove(${tabId})`),
    };
  });
}

/** The checks whose outcome is not the working one. */
export function failures(results: Results): Results {
  const failed = ({ expected, outcome }: Results[string]) =>
    expected === undefined
      ? outcome === undefined || String(outcome).startsWith('failed')
      : !isDeepStrictEqual(outcome, expected);
  return Object.fromEntries(Object.entries(results).filter(([, result]) => failed(result)));
}

/** The checks whose outcomes differ, with both. */
export function differences(
  plain: Results,
  agent: Results,
): Record<string, { plain: unknown; agent: unknown }> {
  const pairs = Object.keys({ ...plain, ...agent }).map(
    (name) => [name, { plain: plain[name]?.outcome, agent: agent[name]?.outcome }] as const,
  );
  return Object.fromEntries(pairs.filter(([, pair]) => !isDeepStrictEqual(pair.plain, pair.agent)));
}
