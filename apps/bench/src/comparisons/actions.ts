import { assertLastRecord, assertRecorded, assertScreenshot, assertShows } from '../checks.js';
import type { Contender } from '../contenders/contender.js';
import * as pages from '../pages.js';
import { type Comparison, type Round, timed } from '../rounds.js';
import type { Site } from '../site.js';

/** Opens a page that has the recording controls, and waits until it can report. */
export async function openControls(site: Site, contender: Contender, html = pages.controlsPage) {
  const word = pages.freshWord();
  await site.records(0);
  const pageText = await contender.open(site.serve(html(word)));
  await assertRecorded(site, ['ready']);
  return { word, pageText };
}

export async function prepareClick(
  site: Site,
  contender: Contender,
  html = pages.controlsPage,
): Promise<Round> {
  const { word, pageText } = await openControls(site, contender, html);
  const ref = contender.refOf(pages.SAVE, pageText);
  let clicks = 0;
  return async () => {
    const { result, sample } = await timed(contender, () => contender.click(ref));
    await assertRecorded(site, [`click ${++clicks}`]);
    assertShows(result, `Saved ${word}-${clicks}`);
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
    await assertRecorded(site, [String(new URLSearchParams(fields.map(({ name, value }) => [name, value])))]);
    assertShows(result, number);
    return sample;
  },
});

export const click = (site: Site): Comparison => ({
  lines: [{ label: 'Click and see the result: ms', measure: 'ms', target: { ratio: 0.75 } }],
  prepare: (contender) => prepareClick(site, contender),
});

export const navigate = (site: Site): Comparison => ({
  lines: [{ label: 'Navigate and see the page: ms', measure: 'ms', target: { ratio: 0.9 } }],
  prepare: (contender) => async () => {
    const word = pages.freshWord();
    const url = site.serve(pages.articlePage(word));
    const { result, sample } = await timed(contender, () => contender.open(url));
    for (const text of [word, 'arrivals at pier 5']) assertShows(result, text);
    return sample;
  },
});

export const fill = (site: Site): Comparison => ({
  lines: [{ label: 'Fill one field and see the result: ms', measure: 'ms', target: { ratio: 0.75 } }],
  async prepare(contender) {
    const ref = contender.refOf(pages.NOTE, (await openControls(site, contender)).pageText);
    return async () => {
      const value = pages.freshWord();
      const { result, sample } = await timed(contender, () => contender.fill(ref, value));
      await assertLastRecord(site, `note ${value}`);
      assertShows(result, `Noted ${value}`);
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
      await assertRecorded(site, [word]);
      assertShows(result, `Notes${word}`);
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
      assertScreenshot(result, previous);
      previous = result;
      return sample;
    };
  },
});
