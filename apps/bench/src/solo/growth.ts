import { setTimeout } from 'node:timers/promises';
import { BackDoor, EXTENSION_ORIGIN } from '@nexus/testkit';
import { median } from 'simple-statistics';
import * as z from 'zod';
import { WorkNotDone } from '../checks.js';
import { prepareClick } from '../comparisons/actions.js';
import { wholeOutline } from '../comparisons/outlines.js';
import type { Contender } from '../contenders/contender.js';
import { Content } from '../contenders/floor.js';
import { OURS } from '../contenders/index.js';
import { withClient } from '../contenders/nexus.js';
import { type Figure, ownFigure } from '../figures.js';
import { visibleContent } from '../in-page.js';
import { controlsPage, tablePage } from '../pages.js';
import type { Round } from '../rounds.js';
import type { Site } from '../site.js';

/** Ten times the rows may cost ten times as much, plus a fifth for measurement noise. */
const LINEAR_GROWTH = { atMost: 12 };
const READS = 3;
const LOAD_MS = 180_000;

async function repeat(rounds: number, round: Round): Promise<number[]> {
  const times: number[] = [];
  for (let done = 0; done < rounds; done++) times.push(z.number().parse((await round()).ms));
  return times;
}

export function largeClick(site: Site, rounds: number): Promise<Figure[]> {
  return withClient(async (client) => {
    const small = await repeat(rounds, await prepareClick(site, client, controlsPage));
    const large = await repeat(rounds, await prepareClick(site, client, (word) => tablePage(word, 5000)));
    return [
      ownFigure('Click on a small page: ms', small),
      ownFigure('Click on 5,000 rows: ms', large),
      ownFigure('The second over the first', median(large) / median(small), { atMost: 3 }),
    ];
  });
}

/** The JavaScript heaps of the tab, which holds the injected script, and of the extension's worker. */
async function heapMegabytes(backDoor: BackDoor): Promise<number> {
  let bytes = 0;
  for (const start of ['http://127.0.0.1', `${EXTENSION_ORIGIN}/worker`]) {
    const session = await backDoor.attach(start);
    await session.send('HeapProfiler.collectGarbage');
    bytes += (await session.send('Runtime.getHeapUsage')).usedSize;
    await session.detach();
  }
  return bytes / 1e6;
}

/** Laying out 50,000 rows can keep a page from answering for longer than a call waits. The error says to call again. */
function retryWhileBusy(client: Contender): Contender {
  const ignoreBusy = (error: unknown) => {
    if (!String(error).includes('TAB_UNRESPONSIVE')) throw error;
  };
  async function open(url: string): Promise<string> {
    await client.open(url).catch(ignoreBusy);
    for (const until = Date.now() + LOAD_MS; Date.now() < until; await setTimeout(200)) {
      const state = await client.evaluate('document.readyState').catch(ignoreBusy);
      if (state?.includes('complete')) return (await client.outline()).text;
    }
    throw new WorkNotDone('The page did not finish loading.');
  }
  return { ...client, open };
}

function costsAt(site: Site, rows: number) {
  return withClient(async (client, bridge) => {
    const backDoor = new BackDoor(bridge.home);
    const click = await prepareClick(site, retryWhileBusy(client), (word) => tablePage(word, rows));
    const tab = await backDoor.attach('http://127.0.0.1');
    const content = Content.parse(await tab.evaluate(`(${visibleContent})()`));
    await tab.detach();
    const reads = await repeat(READS, () => wholeOutline(client, OURS, content));
    const heap = await heapMegabytes(backDoor);
    return { 'whole outline, ms': reads, 'heap after it, MB': [heap], 'click, ms': await repeat(5, click) };
  });
}

export async function growth(site: Site): Promise<Figure[]> {
  const small = await costsAt(site, 5000);
  const large = await costsAt(site, 50_000);
  return (['whole outline, ms', 'heap after it, MB', 'click, ms'] as const).flatMap((cost) => [
    ownFigure(`5,000 rows: ${cost}`, small[cost]),
    ownFigure(`50,000 rows: ${cost}`, large[cost]),
    ownFigure('The second over the first', median(large[cost]) / median(small[cost]), LINEAR_GROWTH),
  ]);
}
