import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { generateList } from './generated-lists.js';

const { ok, call, site } = usePilot();

/** Set `NEXUS_TEST_SEEDS` to try more lists than a quick run has time for. */
const SEEDS = Array.from({ length: Number(process.env.NEXUS_TEST_SEEDS ?? 16) }, (_, seed) => seed);
const Rows = z.array(z.record(z.string(), z.string()));
/** A click with no visible effect is watched for half a second. */
const RECORDER = `<output></output><script>addEventListener('click', (event) => {
  event.preventDefault();
  record(event.target.dataset.row);
  document.querySelector('output').append('.');
})</script>`;

test.for(SEEDS)(
  'list %i is extracted as it was made, and a scoped click hits its own row or none',
  async (seed) => {
    const { html, kind, entries, hasHeaders, groups, absent } = generateList(seed);
    await ok('browser_navigate', { url: site.page(html + RECORDER) });

    const { text } = await ok('browser_extract');
    const about = `${kind}\n${html}\n${text}`;
    const all = Rows.parse(JSON.parse(text.replace(/^#.*$/gm, '')));
    const rows = all.filter(({ Name = '' }) => !groups.includes(Name));
    expect(rows.length, about).toBe(entries.length);
    const columns = Object.keys(rows[0] ?? {}).map((column) => rows.map((row) => row[column]));
    for (const [field, header] of [
      ['name', 'Name'],
      ['debit', 'Debit'],
      ['credit', 'Credit'],
    ] as const) {
      const values = entries.map((entry) => entry[field]);
      if (hasHeaders)
        expect(
          rows.map((row) => row[header]),
          about,
        ).toEqual(values);
      else if (values.some(Boolean)) expect(columns, about).toContainEqual(values);
    }

    const targetFor = (name: string) => `Delete in ${JSON.stringify(name)}`;
    // A click would wait 3 s for its target to appear. This looks once, with the same search.
    for (const name of [...absent, ...entries.flatMap(({ name, hasButton }) => (hasButton ? [] : name))]) {
      const result = await call('browser_wait', { target: targetFor(name), timeoutMs: 1 });
      expect(result.text, `${name} in ${about}`).toMatch(/nothing matches|is hidden/);
    }
    // The shorter a name is, the more of the others contain it.
    const clicked = entries
      .filter(({ hasButton }) => hasButton)
      .sort((a, b) => a.name.length - b.name.length)
      .slice(0, process.env.NEXUS_TEST_SEEDS ? undefined : 2);
    for (const { name } of clicked) {
      const result = await call('browser_click', { target: targetFor(name) });
      expect(result.isError, `${result.text}\n${about}`).toBe(false);
    }
    expect(await site.records(), about).toEqual(clicked.map((entry) => String(entries.indexOf(entry))));
  },
);
