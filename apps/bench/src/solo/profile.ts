import { BackDoor, EXTENSION_ORIGIN } from '@nexus/testkit';
import { mean } from 'simple-statistics';
import * as z from 'zod';
import { click, fill, form, navigate } from '../comparisons/actions.js';
import { OURS } from '../contenders/index.js';
import { withClient } from '../contenders/nexus.js';
import { type Figure, ownFigure } from '../figures.js';
import type { Site } from '../site.js';
import { RECORDER, Span, splitByPhase } from './timeline.js';

/** Where the time of a row goes. These are means, so that they add up. */
export function profile(site: Site, rounds: number): Promise<Figure[]> {
  return withClient(async (client, bridge) => {
    const worker = await new BackDoor(bridge.home).attach(`${EXTENSION_ORIGIN}/worker`);
    await worker.evaluate(RECORDER);
    const figures: Figure[] = [];
    for (const [work, comparison] of Object.entries({ form, click, navigate, fill })) {
      const round = await comparison(site).prepare(client, OURS);
      await round();
      const all: Record<string, number>[] = [];
      while (all.length < rounds) {
        await worker.evaluate('spans.length = 0');
        const ms = z.number().parse((await round()).ms);
        all.push(splitByPhase(z.array(Span).parse(await worker.evaluate('spans')), ms));
      }
      for (const phase of Object.keys(all[0] ?? {})) {
        const ms = mean(all.map((shares) => shares[phase] ?? 0));
        if (ms > 0) figures.push(ownFigure(`Of ${work}, ${phase}: mean ms`, ms));
      }
    }
    return figures;
  });
}
