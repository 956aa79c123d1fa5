// @module-tag slow
import { Panel, refOf, usePilot } from '@nexus/testkit';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { cart } from './cart.js';

const { backDoor, call, ok, site } = usePilot({ args: ['--approvals', 'risky'] });

let panel: Panel;
beforeAll(async () => {
  panel = await Panel.open(backDoor);
});
afterEach(async ({ task }) => {
  if (task.result?.state !== 'fail') return;
  await panel.click('Stop');
  await panel.click('Resume');
});

async function open(html: string, path?: string) {
  const url = site.page(html, { host: 'shop.test', path });
  const opened = await ok('browser_navigate', { url });
  const change = async (script: string) => {
    const page = await backDoor.attach(url);
    await page.evaluate(`void (${script})`);
    await page.detach();
  };
  return { opened, change };
}
const pay = () => call('browser_click', { target: 'Pay now' });
const question = async () =>
  String(await panel.page.evaluate(`document.querySelector('article')?.innerText`));

/** Waits for a question that says what has changed, and returns that. */
async function denyChange(result: ReturnType<typeof call>): Promise<string> {
  await panel.shows('Changed since you were asked');
  const changes = String(await panel.page.evaluate(`document.querySelector('.changes').textContent`));
  await panel.answer('Deny');
  expect((await result).text).toMatch(/^DENIED/);
  expect(await site.records()).toEqual([]);
  return changes;
}

test('a question shows the page, the amount, the values and a picture, and neither refs nor secrets', async () => {
  const html = cart(1299).replace(
    '<p><button>',
    '<label>Card number <input autocomplete="cc-number"></label><p><button>',
  );
  const { opened } = await open(html, '/checkout/7');
  const fields = [
    { target: refOf(opened, 'Quantity'), value: '2' },
    { target: refOf(opened, 'Card number'), value: '4242424242424242' },
    { target: refOf(opened, 'Gift wrap'), value: true },
  ];
  const result = call('browser_fill_form', { fields, submit: refOf(opened, 'Pay now') });
  await panel.shows('Type into a secret field?');
  expect(await question()).toMatch(/Quantity"\s+2/);
  expect(await question()).not.toMatch(/\be\d+\b|[{}]|4242/);
  await panel.answer('Allow');
  await panel.shows('Activate this control?');
  expect(await question()).toMatch(
    /Your cart \/checkout\/7\s+Total 2598 EUR.*button "Pay now"\s+Quantity\s+2\s+Gift wrap\s+✓\s+Card number\s+•+/s,
  );
  expect(await question()).not.toMatch(/\be\d+\b|[{}]|4242/);
  const outlinePixels =
    await panel.page.evaluate(`createImageBitmap(document.querySelector('article img')).then((image) => {
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return data.filter((red, at) => at % 4 === 0 && red - data[at + 2] > 100).length;
  })`);
  expect(outlinePixels).toBeGreaterThan(200);
  await panel.answer('Allow');
  expect((await result).isError).toBe(false);
  expect(await site.records()).toEqual(['2598 EUR']);
});

describe('while the question is open', () => {
  test.each([
    ['the total', `total.textContent = '1,299 EUR'`, /Before: 9 EURNow: 1,299 EUR/],
    ['the text around the control', `person.textContent = 'Mallory'`, /Now: Deliver to Mallory/],
    ['a value', 'gift.checked = true', /Now: Gift wrap: ✓/],
  ])('a change of %s is asked about again', async (_, script, shown) => {
    const { change } = await open(cart(9));
    const result = pay();
    await panel.shows('Activate this control?');
    await change(script);
    await panel.answer('Allow');
    expect(await denyChange(result)).toMatch(shown);
  });

  test('so is a change of the total around a payment frame', async () => {
    const frame = site.page(`<button onclick="record('paid')">Pay now</button>`, { host: 'bank.test' });
    const { change } = await open(`<p id="total">Total: $9.00</p><iframe src="${frame}"></iframe>`);
    const result = pay();
    await panel.shows('Total: $9.00');
    await change(`total.textContent = 'Total: $90.00'`);
    await panel.answer('Allow');
    expect(await denyChange(result)).toContain('Now: Total: $90.00');
  });

  test('so is a change that a mask hides', async () => {
    const key = (end: string) => ['ghp', `R4nd0mT0kenQx7Lp2Zc9Vb5Nm1Kj8Hg3F${end}`].join('_');
    const { change } = await open(`<div role="dialog"><p>Delete the key <b id="key">${key('d6S')}</b>?</p>
      <button onclick="record('deleted')">Confirm</button></div>`);
    const result = call('browser_click', { target: 'Confirm' });
    await panel.shows('Activate this control?');
    await change(`key.textContent = '${key('w2B')}'`);
    await panel.answer('Allow');
    expect(await denyChange(result)).toContain('Now: Delete the key <hidden>?');
  });

  test('a countdown, a ticker and news elsewhere do not count', async () => {
    const ticking = `<p>Gold <span id="gold">$1</span><p id="news"></p><script>
      const clock = document.forms[0].appendChild(document.createElement('p'));
      let left = 900;
      const tick = () => (clock.textContent = 'Reserved for ' + --left + ' more seconds', gold.textContent = '$' + left);
      tick(), setInterval(tick, 100)</script>`;
    const { change } = await open(cart(9, ticking));
    const result = pay();
    await panel.shows('Activate this control?');
    await change(`news.textContent = 'Rain tomorrow'`);
    await panel.answer('Allow');
    expect((await result).isError).toBe(false);
    expect(await site.records()).toEqual(['9 EUR']);
  });
});

test('a page without a title is named by its path, once', async () => {
  await open('<button>Pay now</button>', '/untitled');
  const result = pay();
  await panel.shows('Activate this control?');
  expect((await question()).match(/untitled/g)).toHaveLength(1);
  await panel.answer('Deny');
  await result;
});

test('one Allow is good for one press', async () => {
  await open(`<button onclick="record('paid')">Pay now</button>`);
  const result = call('browser_press_key', { target: 'Pay now', key: 'Enter', repeat: 3 });
  await panel.answer('Allow');
  await panel.answer('Deny');
  expect((await result).text).toMatch(/^DENIED/);
  expect(await site.records()).toEqual(['paid']);
});
