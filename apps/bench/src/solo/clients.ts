import { median } from 'simple-statistics';
import { assertShows, WorkNotDone } from '../checks.js';
import { openControls } from '../comparisons/actions.js';
import type { Contender } from '../contenders/contender.js';
import { connectNexus, withBridge } from '../contenders/nexus.js';
import { type Figure, ownFigure } from '../figures.js';
import { SAVE } from '../pages.js';
import type { Site } from '../site.js';

const CLIENTS = 8;
const INTERVAL_MS = 2000;
const INTERVALS = 3;

async function clicker(site: Site, client: Contender): Promise<() => Promise<void>> {
  const { word, pageText } = await openControls(site, client);
  const ref = client.refOf(SAVE, pageText);
  let clicks = 0;
  // Each page has a word of its own, so a result from another client's tab would show.
  return async () => assertShows(await client.click(ref), `Saved ${word}-${++clicks}`);
}

async function clicksPerSecond(site: Site, clickers: (() => Promise<void>)[]): Promise<number> {
  const startedAt = performance.now();
  let done = 0;
  await Promise.all(
    clickers.map(async (click) => {
      for (; performance.now() - startedAt < INTERVAL_MS; done++) await click();
    }),
  );
  const seconds = (performance.now() - startedAt) / 1000;
  const { length } = await site.records(done);
  if (length !== done) throw new WorkNotDone(`The pages recorded ${length} of ${done} clicks.`);
  return done / seconds;
}

export function clients(site: Site): Promise<Figure[]> {
  return withBridge(true, async (bridge) => {
    const all: Contender[] = [];
    try {
      const clickers = [];
      while (all.length < CLIENTS) {
        const client = await connectNexus(bridge);
        all.push(client);
        clickers.push(await clicker(site, client));
      }
      const one: number[] = [];
      const eight: number[] = [];
      while (one.length < INTERVALS) {
        one.push(await clicksPerSecond(site, clickers.slice(0, 1)));
        eight.push(await clicksPerSecond(site, clickers));
      }
      return [
        ownFigure('One client: clicks a second', one),
        ownFigure('Eight clients on eight tabs: clicks a second', eight),
        ownFigure('The second over the first', median(eight) / median(one), { above: 1 }),
      ];
    } finally {
      await Promise.all(all.map((client) => client.close()));
    }
  });
}
