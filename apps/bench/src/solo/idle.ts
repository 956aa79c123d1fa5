import { setTimeout } from 'node:timers/promises';
import { BackDoor } from '@nexus/testkit';
import pidusage from 'pidusage';
import { prepareClick } from '../comparisons/actions.js';
import { connectNexus, withBridge } from '../contenders/nexus.js';
import { type Figure, ownFigure } from '../figures.js';
import type { Site } from '../site.js';
import { pidOf } from './bridge.js';

/** Longer than a tab is kept drawing after a call. */
const SETTLE_MS = 35_000;
/** Long enough to include one of the pings that keep the worker alive. */
const IDLE_MS = 20_000;

/** Processor time after some work, with the client still connected and its tab still attached. */
export function idle(site: Site): Promise<Figure[]> {
  return withBridge(true, async (bridge) => {
    const client = await connectNexus(bridge);
    try {
      await (await prepareClick(site, client))();
      const pid = await pidOf(bridge);
      const backDoor = new BackDoor(bridge.home);
      const used = async () => {
        const { processInfo } = await backDoor.send('SystemInfo.getProcessInfo');
        const renderers = processInfo.filter(({ type }) => type === 'renderer');
        return { bridge: (await pidusage(pid)).ctime, renderers };
      };
      await setTimeout(SETTLE_MS);
      const before = await used();
      await setTimeout(IDLE_MS);
      const after = await used();
      const seconds = after.renderers.reduce(
        (sum, { id, cpuTime }) =>
          sum + cpuTime - (before.renderers.find((each) => each.id === id)?.cpuTime ?? 0),
        0,
      );
      const percent = (ms: number) => (ms / IDLE_MS) * 100;
      return [
        ownFigure('Idle bridge: % of a core', percent(after.bridge - before.bridge), { atMost: 0.5 }),
        ownFigure('Idle extension and tabs: % of a core', percent(seconds * 1000), { atMost: 0.5 }),
      ];
    } finally {
      await client.close();
    }
  });
}
