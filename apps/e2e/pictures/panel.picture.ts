import { mkdir, writeFile } from 'node:fs/promises';
import { Panel, until, usePilot } from '@nexus/testkit';
import { test } from 'vitest';

const { backDoor, connect, site } = usePilot({ args: ['--approvals', 'ask'] });
const IMAGES = new URL('../../../docs/images/', import.meta.url);

const INVOICE = `<meta charset="utf-8"><title>Invoice 1042 · Acme Billing</title>
  <style>body { font: 15px system-ui; margin: 30px } form { width: 300px } h1 { font-size: 20px; margin: 0 }
    input, button { font: inherit; padding: 5px 10px } p { margin: 10px 0 }</style>
  <form><h1>Invoice 1042</h1><p>Web hosting, March<p><label>Reference <input size="12"></label>
  <p><b>Total: 420.00 EUR</b><p><button>Pay now</button></form>`;

test('takes the panel while a payment waits for the person', async () => {
  const panel = await Panel.open(backDoor);
  const metrics = { width: 380, height: 860, deviceScaleFactor: 2, mobile: false };
  await panel.page.send('Emulation.setDeviceMetricsOverride', metrics);
  await panel.page.send('Emulation.setScrollbarsHidden', { hidden: true });

  const { ok, call } = await connect('claude-code');
  const url = site.page(INVOICE, { host: 'billing.acme.test', path: '/invoices/1042' });
  await Promise.all([ok('browser_navigate', { url }), panel.answer('This time')]);
  await ok('browser_read_page', {});
  await ok('browser_type', { target: 'Reference', text: 'March' });
  const payment = call('browser_click', { target: 'Pay now' });
  await panel.shows('Activate this control?');
  const lit = `getComputedStyle(document.querySelector('.answers button')).opacity === '1'`;
  await until('the answers to light up', () => panel.page.evaluate(lit));

  const { data } = await panel.page.send('Page.captureScreenshot', {});
  await mkdir(IMAGES, { recursive: true });
  await writeFile(new URL('panel.png', IMAGES), data, 'base64');
  await Promise.all([payment, panel.answer('Deny')]);
});
