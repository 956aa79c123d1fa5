import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Contender } from '../contenders/contender.js';
import { type Floor, startFloor } from '../contenders/floor.js';
import { CONTENDERS, FLOOR } from '../contenders/index.js';
import type { Figure } from '../figures.js';
import type { Options } from '../options.js';
import { articlePage, freshWord } from '../pages.js';
import { type Comparison, compare } from '../rounds.js';
import type { Site } from '../site.js';
import { TASKS } from '../tasks/index.js';
import { click, evaluate, fill, form, navigate, screenshot } from './actions.js';
import { page, table, toolList } from './outlines.js';

type Row = (site: Site, floor: Floor, options: Options) => Comparison | Promise<Comparison | Comparison[]>;

async function pages(site: Site, floor: Floor, { savedPages }: Options): Promise<Comparison[]> {
  const all = savedPages ?? [{ name: 'a generated article', html: articlePage(freshWord(), 300) }];
  const comparisons: Comparison[] = [];
  for (const { name, html } of all) comparisons.push(await page(site, floor, name, html));
  return comparisons;
}

export const COMPARISONS: Record<string, Row> = {
  ...TASKS,
  form,
  click,
  navigate,
  fill,
  evaluate,
  screenshot,
  pages,
  table,
  tools: toolList,
};

/** Starts every chosen contender with a browser of its own, and runs the chosen rows. */
export async function runComparisons(site: Site, browser: string, options: Options): Promise<Figure[]> {
  const rows = Object.entries(COMPARISONS).filter(([name]) => options.rows.includes(name));
  if (rows.length === 0) return [];
  const scratch = await mkdtemp(join(tmpdir(), 'bench-'));
  const contenders = new Map<string, Contender>();
  try {
    for (const [name, start] of Object.entries(CONTENDERS)) {
      if (!options.contenders.includes(name)) continue;
      contenders.set(name, await start({ site, browser, folder: await mkdtemp(join(scratch, name)) }));
    }
    const floor = await startFloor();
    contenders.set(FLOOR, floor);
    const figures: Figure[] = [];
    for (const [name, row] of rows) {
      console.error(`Measuring ${name}`);
      for (const comparison of [await row(site, floor, options)].flat()) {
        figures.push(...(await compare(comparison, contenders, options.rounds)));
      }
    }
    return figures;
  } finally {
    await Promise.allSettled([...contenders.values()].map((contender) => contender.close()));
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
