import { mkdir, writeFile } from 'node:fs/promises';
import { Panel, until, usePilot } from '@nexus/testkit';
import { test } from 'vitest';

const { backDoor, connect, site } = usePilot({ args: ['--approvals', 'ask'] });
const IMAGES = new URL('../../../docs/images/', import.meta.url);

const INVOICE = `<title>Invoice 1042 · Acme Billing</title><h1>Invoice 1042</h1>
  <label>Reference <input></label> <button>Pay 420 EUR</button>`;

test('takes the panel while a payment waits for the person', async () => {
  const panel = await Panel.open(backDoor);
  const metrics = { width: 380, height: 780, deviceScaleFactor: 2, mobile: false };
  await panel.page.send('Emulation.setDeviceMetricsOverride', metrics);
  await panel.page.send('Emulation.setScrollbarsHidden', { hidden: true });

  const { ok, call } = await connect('claude-code');
  const url = site.page(INVOICE, { host: 'billing.acme.test', path: '/invoices/1042' });
  await Promise.all([ok('browser_navigate', { url }), panel.answer('This time')]);
  await ok('browser_read_page', {});
  await ok('browser_type', { target: 'Reference', text: 'March' });
  const payment = call('browser_click', { target: 'Pay 420 EUR' });
  await panel.shows('Activate this control?');
  const lit = `getComputedStyle(document.querySelector('.answers button')).opacity === '1'`;
  await until('the answers to light up', () => panel.page.evaluate(lit));

  const { data } = await panel.page.send('Page.captureScreenshot', {});
  await mkdir(IMAGES, { recursive: true });
  await writeFile(new URL('panel.png', IMAGES), data, 'base64');
  await Promise.all([payment, panel.answer('Deny')]);
});
