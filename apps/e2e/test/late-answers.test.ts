// @module-tag slow
import { Panel, usePilot } from '@nexus/testkit';
import { beforeAll, expect, test } from 'vitest';
import { cart } from './cart.js';

const { backDoor, call, ok, site } = usePilot({
  args: ['--approvals', 'risky'],
  env: { MCP_TOOL_TIMEOUT_MS: '8000' },
});

let panel: Panel;
beforeAll(async () => {
  panel = await Panel.open(backDoor);
});

const open = (html: string) => ok('browser_navigate', { url: site.page(html, { host: 'shop.test' }) });
const pay = () => call('browser_click', { target: 'Pay now' });

/** Lets a call run out of time, and returns the question that it leaves open. */
async function unanswered(result: ReturnType<typeof call>): Promise<string> {
  expect((await result).text).toMatch(/^NOT_ANSWERED/);
  await panel.shows('The agent has stopped waiting');
  return String(await panel.page.evaluate(`document.querySelector('article').textContent`));
}

test('a late answer holds for the cart that was shown, and for no other', async () => {
  await open(cart(9));
  await unanswered(pay());
  await panel.answer('Allow');

  await open(cart(1299));
  expect(await unanswered(pay())).toMatch(/Changed since you were asked.*Before: 9 EURNow: 1299 EUR/);
  await panel.answer('Deny');

  await ok('browser_fill_form', { fields: [{ target: 'Quantity', value: '2' }] });
  expect(await unanswered(pay())).toMatch(/Now: 2598 EUR.*Now: Quantity: 2/);
  await panel.answer('Allow');
  expect(await site.records()).toEqual([]);

  await ok('browser_press_key', { target: 'Quantity', key: 'Enter' });
  expect(await site.records()).toEqual(['2598 EUR']);
});

test('a question goes once its tab has moved on', async () => {
  await open(cart(9));
  await unanswered(pay());
  await open('Home');
  await panel.shows('Activate this control?', false);
});

test('a late Done is not the answer to another message', async () => {
  await open('Sign in');
  await unanswered(call('browser_ask_user', { message: 'Please log in' }));
  await panel.answer('Done');
  expect(await unanswered(call('browser_ask_user', { message: 'Now solve the puzzle' }))).toContain(
    'the puzzle',
  );
});
