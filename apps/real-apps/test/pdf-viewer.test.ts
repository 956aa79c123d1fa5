import { randomInt } from 'node:crypto';
import { invoicesPdf, read, readInvoice } from '@nexus/tasks';
import { expect, test } from 'vitest';
import { expectToFail, expectToPass, losing } from '../harness/exported-test.js';
import { servePackageFolder, servePage } from '../harness/pages.js';
import { useTasks } from '../harness/use-tasks.js';

const { perform, asTest, solve, inPage, site } = useTasks();

test('turns to a page in the pdf.js viewer and reads what its worker rendered', async () => {
  const amounts = Array.from({ length: 30 }, () => randomInt(1000, 100_000));
  const pdf = await invoicesPdf(amounts.map((amount, index) => ({ number: index + 1, amount })));
  const url = await servePage(site, 'pdf-viewer.js', {
    data: {
      file: site.route('/invoices.pdf', (_, response) => response.end(pdf)),
      fonts: servePackageFolder(site, 'pdfjs-dist/standard_fonts'),
    },
    workers: { worker: 'pdfjs-dist/build/pdf.worker.mjs' },
  });

  const { spec, answer: amount } = await asTest('turn_page', { number: '17' }, () =>
    perform(url, async (agent) => {
      await agent.call('browser_wait', { text: 'Invoice 1' });
      await agent.call('browser_read_page');
      await agent.call('browser_type', {
        target: 'spinbutton "Page"',
        text: '17',
        clear: true,
        submit: true,
      });
      await agent.call('browser_wait', { text: 'Invoice 17' });
      return Number(read(await agent.call('browser_get_page_text'), /Invoice 17\s+Amount due: (\d+) EUR/));
    }),
  );

  expect(amount).toBe(amounts[16]);
  expect(await inPage(url, 'viewer.currentPageNumber')).toBe(17);
  // When its worker does not start, pdf.js carries on in the page, with a stand-in for the port.
  expect(await inPage(url, 'worker.port instanceof Worker')).toBe(true);

  await expectToPass(spec);
  await expectToFail(spec, 'Invoice', { fault: losing('change') });
});

test("reads an amount from a PDF in the browser's own viewer", async () => {
  const serve = (pdf: Buffer) =>
    site.route('/due.pdf', (_, response) =>
      response.writeHead(200, { 'Content-Type': 'application/pdf' }).end(pdf),
    );
  await solve(await readInvoice(serve));
});
