import { mustEndWith, mustPicture, mustRecord, mustShow } from '../checks.js';
import type { Contender } from '../contenders/contender.js';
import * as pages from '../pages.js';
import { type Comparison, type Round, timed } from '../rounds.js';
import type { Site } from '../site.js';

/** Opens a page that has the recording controls, and waits until it can report. */
export async function openControls(site: Site, contender: Contender, html = pages.controlsPage) {
  const word = pages.freshWord();
  await site.records(0);
  const seen = await contender.open(site.serve(html(word)));
  await mustRecord(site, ['ready']);
  return { word, seen };
}

export async function clicking(site: Site, contender: Contender, html = pages.controlsPage): Promise<Round> {
  const { word, seen } = await openControls(site, contender, html);
  const ref = contender.refOf(pages.SAVE, seen);
  let clicks = 0;
  return async () => {
    const { result, sample } = await timed(contender, () => contender.click(ref));
    await mustRecord(site, [`click ${++clicks}`]);
    mustShow(result, `Saved ${word}-${clicks}`);
    return sample;
  };
}

export const form = (site: Site): Comparison => ({
  lines: [
    { label: 'Six-field form: calls and file reads', measure: 'calls', target: { atMost: 2 } },
    { label: 'Six-field form: ms', measure: 'ms', target: { ratio: 0.75 } },
    { label: 'Six-field form: result tokens', measure: 'tokens', target: { ratio: 0.5 } },
  ],
  prepare: (contender) => async () => {
    const number = pages.freshWord();
    const fields = pages.formFields(pages.freshWord());
    const url = site.serve(pages.formPage(site.serve(pages.confirmationPage(number))));
    await site.records(0);
    const { result, sample } = await timed(contender, async () =>
      contender.submit(await contender.open(url), fields, pages.SUBMIT, 'Welcome aboard'),
    );
    await mustRecord(site, [String(new URLSearchParams(fields.map(({ name, value }) => [name, value])))]);
    mustShow(result, number);
    return sample;
  },
});

export const click = (site: Site): Comparison => ({
  lines: [{ label: 'Click and see the result: ms', measure: 'ms', target: { ratio: 0.75 } }],
  prepare: (contender) => clicking(site, contender),
});

export const navigate = (site: Site): Comparison => ({
  lines: [{ label: 'Navigate and see the page: ms', measure: 'ms', target: { ratio: 0.9 } }],
  prepare: (contender) => async () => {
    const word = pages.freshWord();
    const url = site.serve(pages.articlePage(word));
    const { result, sample } = await timed(contender, () => contender.open(url));
    for (const text of [word, 'arrivals at pier 5']) mustShow(result, text);
    return sample;
  },
});

export const fill = (site: Site): Comparison => ({
  lines: [{ label: 'Fill one field: ms', measure: 'ms', target: { ratio: 1 } }],
  async prepare(contender) {
    const ref = contender.refOf(pages.NOTE, (await openControls(site, contender)).seen);
    return async () => {
      const value = pages.freshWord();
      const { sample } = await timed(contender, () => contender.fill(ref, value));
      await mustEndWith(site, `note ${value}`);
      return sample;
    };
  },
});

export const evaluate = (site: Site): Comparison => ({
  lines: [{ label: 'Evaluate: ms', measure: 'ms', target: { ratio: 0.75 } }],
  async prepare(contender) {
    await openControls(site, contender);
    return async () => {
      const word = pages.freshWord();
      const code = `record('${word}') ?? document.title + '${word}'`;
      const { result, sample } = await timed(contender, () => contender.evaluate(code));
      await mustRecord(site, [word]);
      mustShow(result, `Notes${word}`);
      return sample;
    };
  },
});

export const screenshot = (site: Site): Comparison => ({
  lines: [{ label: 'Screenshot: ms', measure: 'ms', target: { ratio: 1 } }],
  async prepare(contender) {
    await contender.open(site.serve(pages.articlePage(pages.freshWord())));
    let previous: Buffer | undefined;
    return async () => {
      await contender.evaluate(`document.querySelector('h1').textContent = '${pages.freshWord()}'`);
      const { result, sample } = await timed(contender, () => contender.screenshot());
      mustPicture(result, previous);
      previous = result;
      return sample;
    };
  },
});
