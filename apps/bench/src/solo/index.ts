import { OURS } from '../contenders/index.js';
import type { Figure } from '../figures.js';
import type { Options } from '../options.js';
import type { Site } from '../site.js';
import { memory, overhead, startupTime } from './bridge.js';
import { clients } from './clients.js';
import { growth, largeClick } from './growth.js';
import { idle } from './idle.js';
import { profile } from './profile.js';

/**
 * The rows that measure only this project, with no other tool to compare with. Each starts a bridge of its
 * own.
 */
export const SOLO: Record<string, (site: Site, rounds: number) => Promise<Figure[]>> = {
  'large-click': largeClick,
  growth,
  clients,
  overhead,
  listen: (_site, rounds) => startupTime(rounds),
  memory,
  idle,
  profile,
};

export async function runSolo(site: Site, { rows, contenders, rounds }: Options): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, measure] of Object.entries(SOLO)) {
    if (!rows.includes(name) || !contenders.includes(OURS)) continue;
    console.error(`Measuring ${name}`);
    const failed = (error: unknown) => [{ label: name, samples: { [OURS]: String(error) } }];
    figures.push(...(await measure(site, rounds).catch(failed)));
  }
  return figures;
}
