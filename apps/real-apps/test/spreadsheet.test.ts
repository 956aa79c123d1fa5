import { randomInt } from 'node:crypto';
import { read } from '@nexus/tasks';
import { expect, test } from 'vitest';
import { expectToFail, expectToPass, losing } from '../harness/exported-test.js';
import { servePage } from '../harness/pages.js';
import { useTasks } from '../harness/use-tasks.js';

const { perform, asTest, inPage, site } = useTasks();

test('pastes a block into Jspreadsheet, and reads what its formulas give', async () => {
  const url = await servePage(site, 'spreadsheet.js');
  const count = randomInt(2, 100);
  const rows = [
    ['Green tea', String(count), '3', '=B2*C2'],
    ['Jam, small', '1', '4', '=B3*C3'],
  ];

  const { spec, answer: total } = await asTest('paste', {}, () =>
    perform(url, async (agent) => {
      await agent.call('browser_wait', { text: 'Price' });
      await agent.call('browser_read_page');
      const text = rows.map((row) => row.join('\t')).join('\n');
      const pasted = await agent.call('browser_type', { target: 'cell "A2"', text, paste: true });
      return Number(read(pasted, /Green tea \| \d+ \| 3 \| (\d+)/));
    }),
  );

  expect(total).toBe(count * 3);
  expect(
    await inPage(url, 'worksheets[0].getData().slice(1, 3).map((row) => row.slice(0, 4).map(String))'),
  ).toEqual(rows);

  await expectToPass(spec);
  await expectToFail(spec, 'Green tea', { fault: losing('paste') });
});
