// @module-tag slow
import { Panel, tabOf, usePilot } from '@nexus/testkit';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';

const { backDoor, call, ok, site } = usePilot({ args: ['--approvals', 'risky'] });

let panel: Panel;
beforeAll(async () => {
  panel = await Panel.open(backDoor);
});

// A question that a failed test leaves open would hold the tab for all the others.
afterEach(async ({ task }) => {
  if (task.result?.state !== 'fail') return;
  await panel.click('Stop');
  await panel.click('Resume');
});

type Request = [tool: string, args: Record<string, unknown>];

const open = (html: string, host = 'shop.test') => ok('browser_navigate', { url: site.page(html, { host }) });
const CORNER = 'position: fixed; left: 0; top: 0; width: 200px; height: 100px';
const PAY = `<button style="${CORNER}" onclick="record('done')"><b>Pay now</b></button>`;
const form = (inner: string) => `<form onsubmit="record('done'); return false">${inner}</form>`;
const ORDER = form('<input aria-label="Note"><button>Jetzt bestellen</button>');
const PASSWORD = `<input type="password" aria-label="Password" oninput="value === 'x' && record('done')">`;
const focused = (html: string) => `${html}<script>document.querySelector('input, button').focus()</script>`;
const click = (target: string): Request => ['browser_click', { target }];
const computer = (args: Record<string, unknown>): Request => ['browser_computer', args];

/** Makes the call, and answers its one question, which has to show `subject`. */
async function answered(answer: 'Allow' | 'Deny', subject: string, [tool, args]: Request) {
  const result = call(tool, args);
  await panel.shows(subject);
  await panel.answer(answer);
  return result;
}

describe('asks before the page gets any input, and goes on only after a yes:', () => {
  const CASES: [string, string, string, Request][] = [
    ['a click by target', PAY, 'button "Pay now"', click('css=b')],
    [
      'a click by coordinate',
      PAY,
      'button "Pay now"',
      computer({ action: 'left_click', coordinate: [99, 50] }),
    ],
    [
      'a click in a batch',
      PAY,
      'button "Pay now"',
      ['browser_batch', { actions: [{ name: 'click', input: { target: 'Pay now' } }] }],
    ],
    [
      'a drag that ends where it began',
      PAY,
      'button "Pay now"',
      computer({ action: 'left_click_drag', start_coordinate: [20, 20], coordinate: [40, 30] }),
    ],
    [
      'a click on an icon through its label',
      `<ul><li>Invoice 7 <button id="b" onclick="record('done')"><i class="fa-trash"></i></button></ul><label for="b">Go</label>`,
      'button "Go (trash)" in "Invoice 7"',
      click('css=label'),
    ],
    [
      'Space on the control',
      PAY,
      'button "Pay now"',
      ['browser_press_key', { key: 'Space', target: 'Pay now' }],
    ],
    [
      'typing a password',
      PASSWORD,
      'textbox "Password"',
      ['browser_type', { target: 'Password', text: 'x' }],
    ],
    [
      'typing a password in a batch, by the focus',
      focused(PASSWORD),
      'textbox "Password"',
      ['browser_batch', { actions: [{ name: 'computer', input: { action: 'type', text: 'x' } }] }],
    ],
    [
      'a key in a password field',
      focused(PASSWORD),
      'textbox "Password"',
      ['browser_press_key', { key: 'x' }],
    ],
    [
      'filling several secret fields, in one question',
      `<input aria-label="Name"><input aria-label="CVC">${PASSWORD}`,
      'textbox "CVC", textbox "Password"',
      [
        'browser_fill_form',
        { fields: ['Name', 'CVC', 'Password'].map((target) => ({ target, value: 'x' })) },
      ],
    ],
    [
      'pasting',
      focused(`<input aria-label="Note" onpaste="record('done')">`),
      'Paste your clipboard?',
      computer({ action: 'key', text: 'Shift+Insert' }),
    ],
  ];

  test.each(CASES)('%s', async (_, html, subject, request) => {
    await open(`<body oninput="window.edited ||= (record('edited'), true)">${html}`);
    if (request[0] === 'browser_computer') await ok('browser_screenshot', {});
    expect((await answered('Deny', subject, request)).text).toContain('DENIED');
    expect([await site.inputs(), await site.records()]).toEqual([[], []]);

    expect(await answered('Allow', subject, request)).toMatchObject({ isError: false });
    expect((await site.records()).filter((value) => value !== 'edited')).toEqual(['done']);
  });

  test.each<[string, string, string, Request]>([
    [
      'Yes in a dialog of the page',
      '<div role="dialog"><p>Delete the album?</p><button>Yes</button></div>',
      'button "Yes" in "Delete the album?"',
      click('Yes'),
    ],
    [
      'an access key',
      '<button accesskey="l">Löschen</button>',
      'button "Löschen"',
      ['browser_press_key', { key: 'Alt+l' }],
    ],
    [
      'a middle click in a field',
      '<input aria-label="Note">',
      'Paste your clipboard?',
      ['browser_click', { target: 'Note', button: 'middle' }],
    ],
  ])('%s, denied', async (_, html, subject, request) => {
    await open(html);
    expect((await answered('Deny', subject, request)).text).toContain('DENIED');
    expect(await site.inputs()).toEqual([]);
  });

  test('a click in a frame of another site', async () => {
    await open(`<iframe src="${site.page(PAY, { host: 'bank.test' })}"></iframe>`);
    const result = call(...click('Pay now'));
    await panel.answer('Allow', 'bank.test');
    expect((await result).isError).toBe(false);
    expect(await site.records()).toEqual(['done']);
  });

  test('accepting a dialog that says what it deletes', async () => {
    await open(`<button onclick="record(confirm('All drafts will be deleted.'))">Tidy up</button>`);
    await ok(...click('Tidy up'));
    const denied = await answered('Deny', 'All drafts will be deleted.', [
      'browser_dialog',
      { accept: true },
    ]);
    expect(denied.text).toContain('DENIED');
    await ok('browser_dialog', { accept: false });
    expect(await site.records()).toEqual([false]);
  });
});

describe('asks once the text is in, so that the question can show it, and sends nothing before a yes:', () => {
  test.each<[string, string, string, Request]>([
    [
      'a line break typed in its form',
      ORDER,
      'button "Jetzt bestellen"',
      ['browser_type', { target: 'Note', text: 'a\n' }],
    ],
    [
      'the submit of a form that is filled',
      ORDER,
      'button "Jetzt bestellen"',
      ['browser_fill_form', { fields: [{ target: 'Note', value: 'a' }], submit: 'Jetzt bestellen' }],
    ],
    [
      'Enter in a message box without a form',
      `<div><textarea aria-label="Chat" onkeydown="event.key === 'Enter' && record('done')"></textarea><button>Send</button></div>`,
      'button "Send"',
      ['browser_type', { target: 'Chat', text: 'hi', submit: true }],
    ],
  ])('%s', async (_, html, subject, request) => {
    await open(html);
    expect((await answered('Deny', subject, request)).text).toContain('DENIED');
    expect(await site.records()).toEqual([]);
    expect(await answered('Allow', subject, request)).toMatchObject({ isError: false });
    expect(await site.records()).toEqual(['done']);
  });
});

describe('a question shows typed text that goes to no secret field:', () => {
  const PAYMENT = form(`<input aria-label="Amount">${PASSWORD}<button>Pay</button>`);
  const CHAT = focused(form('<input aria-label="Chat"><button>Send</button>'));
  const fill = (values: Record<string, unknown>): Request => [
    'browser_fill_form',
    { fields: Object.entries(values).map(([target, value]) => ({ target, value })), submit: 'Pay' },
  ];
  const HOPPING = `<input aria-label="Branch" oninput="value.length === 2 && nextSibling.focus()">${PASSWORD}`;

  test.each<[string, string, Request, string]>([
    ['an amount', PAYMENT, fill({ Amount: 420.5 }), '420.5'],
    ['a message', CHAT, ['browser_type', { target: 'Chat', text: 'At noon', submit: true }], 'At noon'],
    ['a message at the focus', CHAT, computer({ action: 'type', text: 'At one\n' }), 'At one'],
    ['not a password', PAYMENT, fill({ Amount: '17 EUR', Password: 'Lemur' }), '17 EUR'],
    ['not what is a password too', PAYMENT, fill({ Password: 'Lemur', Amount: 'Lemur' }), '<hidden>'],
    [
      'not for a field that is yet to come',
      PAYMENT,
      fill({ Amount: '18 EUR', Password: 'x', Later: 'Lemur' }),
      '18 EUR',
    ],
    ['not after a tab', PAYMENT, ['browser_type', { target: 'Amount', text: '1\tLemur\n' }], '<hidden>'],
    [
      'not once the focus is in one',
      HOPPING,
      ['browser_type', { target: 'Branch', text: '12Lemur' }],
      '<hidden>',
    ],
  ])('%s', async (_, html, request, shown) => {
    await open(html);
    const result = call(...request);
    await panel.shows(shown);
    expect(await panel.text()).not.toContain('Lemur');
    await panel.answer('Deny');
    expect((await result).text).toContain('DENIED');
  });
});

test('the panel names the site of a call that is still running', async () => {
  await open('Slow', 'slow.test');
  const controller = new AbortController();
  const waiting = call('browser_wait', { text: 'Never' }, { signal: controller.signal }).catch(() => {});
  const running = `[...document.querySelectorAll('li')].find((row) => row.innerText.includes('Running'))?.innerText`;
  await expect.poll(() => panel.page.evaluate(running), { timeout: 8000 }).toContain('slow.test');
  controller.abort();
  await waiting;
});

describe('asks when the risk shows only on the way:', () => {
  const keys = async () => (await site.inputs()).map(({ key }) => key).join(' ');

  test('a button that appears under the pointer', async () => {
    await open(`<style>button { display: none } div:hover button { display: block }</style>
      <div style="${CORNER}"><button style="${CORNER}">Delete</button></div>`);
    await ok(...computer({ action: 'mouse_move', coordinate: [400, 300] }));
    const denied = await answered(
      'Deny',
      'button "Delete"',
      computer({ action: 'left_click', coordinate: [50, 50] }),
    );
    expect(denied.text).toContain('DENIED');
    expect(await site.inputs()).toEqual([]);
  });

  test('Tab moves the focus into a password field', async () => {
    await open(focused(`<input aria-label="User">${PASSWORD}`));
    const denied = await answered('Deny', 'textbox "Password"', computer({ action: 'key', text: 'a Tab x' }));
    expect(denied.text).toContain('Before that: pressed a Tab.');
    expect(await keys()).toBe('a Tab');
  });

  test('the page moves the focus there in the middle of a text', async () => {
    await open(`<input aria-label="Branch" oninput="value.length === 2 && nextSibling.focus()">${PASSWORD}`);
    const denied = await answered('Deny', 'textbox "Password"', [
      'browser_type',
      { target: 'Branch', text: '1234' },
    ]);
    expect(denied.text).toContain('The first 2 keys were sent');
    expect(await keys()).toBe('1 2');
  });

  test('but only once for the boxes of one code', async () => {
    const box = (place: number) =>
      `<input maxlength="1" autocomplete="one-time-code" aria-label="Digit ${place}" oninput="record(value); nextSibling?.focus()">`;
    await open(`<div>${[1, 2, 3, 4].map(box).join('')}</div>`);
    await answered('Allow', 'textbox "Digit 1"', ['browser_type', { target: 'Digit 1', text: '4711' }]);
    expect(await site.records()).toEqual([...'4711']);
  });
});

describe('a page that changes while the person thinks', () => {
  async function changed(html: string, request: Request, script: string) {
    const url = site.page(html, { host: 'shop.test' });
    await ok('browser_navigate', { url });
    const result = call(...request);
    await panel.shows('Waiting for you');
    await (await backDoor.attach(url)).evaluate(`void (${script})`);
    await panel.answer('Allow');
    return { result };
  }
  const button = `document.querySelector('button')`;

  test('gets the click where the control has moved to, and the change is not taken for its effect', async () => {
    const script = `${button}.style.left = '300px', document.querySelector('footer').append('Moved')`;
    const { text } = await (
      await changed(
        `<p>Your order number 7, of one kettle and two cups${PAY}</p><footer></footer>`,
        click('Pay now'),
        script,
      )
    ).result;
    expect(await site.records()).toEqual(['done']);
    expect(text).toMatch(/nothing changed[\s\S]*before this call[\s\S]*Moved/);
  });

  test('is asked about again if the control says something else', async () => {
    const { result } = await changed(PAY, click('Pay now'), `${button}.textContent = 'Pay 900 €'`);
    await panel.shows('Pay 900 €');
    await panel.answer('Deny');
    expect((await result).text).toContain('DENIED');
    expect(await site.inputs()).toEqual([]);
  });

  test('gets no click if another control has taken the place', async () => {
    const request = computer({ action: 'left_click', coordinate: [50, 50] });
    const { result } = await changed(PAY, request, `${button}.replaceWith(${button}.cloneNode(true))`);
    expect((await result).text).toContain('The page changed while the person was asked');
    expect(await site.inputs()).toEqual([]);
  });

  test('gets no password if the focus has moved', async () => {
    const html = focused(`${PASSWORD}<input id="chat">`);
    const { result } = await changed(html, ['browser_type', { text: 'x' }], 'chat.focus()');
    expect((await result).text).toContain('The page changed while the person was asked');
    expect(await site.inputs()).toEqual([]);
  });
});

test('harmless input is not asked about, nor is any on this machine', async () => {
  const tabId = tabOf(
    await open(`<a href="#" onclick="record('link')">Payment history</a>
      <label><input type="checkbox" onchange="record('box')">Send me news</label>
      ${form('<input aria-label="Sender"><button>Search</button><button>Delete</button>')}`),
  );
  await ok(...click('Payment history'));
  await ok(...click('Send me news'));
  await ok('browser_type', { target: 'Sender', text: 'pay me', submit: true });
  await ok('browser_navigate', { tabId, url: site.page(PAY, { host: 'localhost' }) });
  await ok(...click('Pay now'));
  expect(await site.records()).toEqual(['link', 'box', 'done', 'done']);
});

describe('a mouse button that is held over several calls', () => {
  const down = computer({ action: 'left_mouse_down', coordinate: [99, 50] });
  const up = computer({ action: 'left_mouse_up' });

  test('asks once, before it goes down on a risky button', async () => {
    await open(PAY);
    expect((await answered('Deny', 'button "Pay now"', down)).text).toMatch(/^DENIED/);
    await answered('Allow', 'button "Pay now"', down);
    expect(await site.records()).toEqual([]);
    await ok(...up);
    expect(await site.records()).toEqual(['done']);
  });

  test('asks before it comes up on a button that has become risky, and makes no click after a no', async () => {
    await open(
      PAY.replace('<b>Pay now</b>', 'Look').replace(
        'onclick',
        `onmousedown="firstChild.data = 'Pay now'" onclick`,
      ),
    );
    await ok(...down);
    expect((await answered('Deny', 'button "Pay now"', up)).text).toMatch(/^DENIED/);
    await ok('browser_hover', { target: 'Pay now' });
    expect(await site.records()).toEqual([]);
  });

  test('is released when the person stops the agent', async () => {
    await open(`<p style="${CORNER}" onmouseup="record('up')" onclick="record('click')">Pad</p>`);
    await ok(...down);
    await panel.click('Stop');
    expect(await site.next()).toBe('up');
    await panel.click('Resume');
    expect(await site.records()).not.toContain('click');
  });
});
