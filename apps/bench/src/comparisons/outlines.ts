import { assertOutlineCovers } from '../checks.js';
import type { Contender } from '../contenders/contender.js';
import type { Content, Floor } from '../contenders/floor.js';
import { FLOOR, OURS } from '../contenders/index.js';
import { freshWord, tablePage } from '../pages.js';
import { type Comparison, type Sample, timed, tokensIn } from '../rounds.js';
import type { Site } from '../site.js';

/** An accessibility tree leaves out a little, such as `aria-hidden` text. Ours may leave out nothing. */
const PEER_SHARE = 0.9;

/** Reads the open page to its end. */
export async function wholeOutline(contender: Contender, name: string, content: Content): Promise<Sample> {
  const { result, startedAt, sample } = await timed(contender, () => contender.outline());
  assertOutlineCovers(
    result.text,
    name === FLOOR ? { ...content, controls: 0 } : content,
    name === OURS ? 1 : PEER_SHARE,
  );
  return { ...sample, firstPartMs: result.firstPartAt ? result.firstPartAt - startedAt : sample.ms };
}

async function outlineOf(url: string, floor: Floor): Promise<Comparison['prepare']> {
  const content = await floor.contentOf(url);
  return async (contender, name) => {
    await (contender.load ?? contender.open)(url);
    return () => wholeOutline(contender, name, content);
  };
}

export async function page(
  site: Site,
  floor: Floor,
  title: string,
  html: string | Buffer,
): Promise<Comparison> {
  return {
    lines: [{ label: `Whole outline of ${title}: tokens`, measure: 'tokens', target: { ratio: 0.5 } }],
    maxRounds: 1,
    prepare: await outlineOf(site.serve(html), floor),
  };
}

export async function table(site: Site, floor: Floor): Promise<Comparison> {
  return {
    lines: [
      { label: 'Whole outline of 5,000 rows: tokens', measure: 'tokens', target: { ratio: 0.4 } },
      { label: 'Whole outline of 5,000 rows: ms', measure: 'ms', target: { ratio: 0.4 } },
      { label: 'Its first part: ms', measure: 'firstPartMs', target: { ratio: 0.05 } },
    ],
    maxRounds: 3,
    prepare: await outlineOf(site.serve(tablePage(freshWord(), 5000)), floor),
  };
}

export const toolList = (): Comparison => ({
  lines: [{ label: 'Tool list and instructions: tokens', measure: 'tokens', target: { atMost: 3900 } }],
  maxRounds: 1,
  prepare: (contender) => async () =>
    contender.toolList ? { tokens: tokensIn(await contender.toolList()) } : {},
});
