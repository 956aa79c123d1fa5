import { cpus } from 'node:os';
import { findTestBrowser } from '@nexus/testkit';
import { COMPARISONS, runComparisons } from './comparisons/index.js';
import { CONTENDERS } from './contenders/index.js';
import { readOptions, usage } from './options.js';
import { Site } from './site.js';
import { runSolo, SOLO } from './solo/index.js';
import { table } from './table.js';

async function main(): Promise<number> {
  const choices = { rows: Object.keys({ ...COMPARISONS, ...SOLO }), contenders: Object.keys(CONTENDERS) };
  const options = readOptions(process.argv.slice(2), choices);
  if (!options) {
    console.log(usage(choices));
    return 0;
  }
  const browser = findTestBrowser();

  const site = new Site();
  await site.start();
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, ${browser}`);
  console.log(`Medians of up to ${options.rounds} rounds, ± half the interquartile range.`);
  let failed = false;
  for (const run of [() => runComparisons(site, browser, options), () => runSolo(site, options)]) {
    const figures = await run();
    if (figures.length > 0) console.log(`\n${table(figures)}`);
    failed ||= figures.some(({ samples }) => Object.values(samples).some((each) => typeof each === 'string'));
  }
  site.stop();
  return failed ? 1 : 0;
}

// Exiting runs the hooks that end bridges and browsers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
process.exit(
  await main().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    return 1;
  }),
);
