import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Panel, runPlaywright, type Session, until, useOwnBrowser } from '@nexus/testkit';
import { afterEach, beforeAll, expect, test } from 'vitest';
import * as z from 'zod';

const { ok, call, site, backDoor, bridge } = useOwnBrowser({ browserArgs: ['--window-size=1280,900'] });
const KEY_CODES = { Enter: 13, Backspace: 8, Tab: 9 };
const Point = z.object({ x: z.number(), y: z.number() });
const Values = z.record(z.string(), z.unknown());
const Saved = z.object({
  inputSchema: z.object({ properties: Values }),
  steps: z.array(z.object({ name: z.string(), tab: z.number().optional(), input: Values })),
});
let panel: Panel;
let page: Session;

beforeAll(async () => {
  panel = await Panel.open(backDoor);
  await panel.click('Sites');
  await panel.click('Never ask');
  await panel.click('Activity');
});

afterEach(async () => {
  await page.close();
  await panel.shows('Finish', false);
  if (!(await panel.text()).includes('Save as a workflow')) return;
  await panel.click('Discard…');
  await panel.click('Discard all steps');
});

async function record(url: string): Promise<void> {
  page = await backDoor.openPage(url);
  await panel.click('Record');
  await panel.shows(url);
}

/** The back door's input is trusted and not the agent's, so it counts as the person's. */
async function click(element: string, on = page, clickCount = 1): Promise<void> {
  const point = await centreOf(element, on);
  for (const type of ['mousePressed', 'mouseReleased'] as const)
    await on.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount });
}

async function pointAt(element: string): Promise<void> {
  await page.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...(await centreOf(element)) });
  // The recorder looks at the page ten times a second, which is faster than a person moves on.
  await page.evaluate('new Promise((done) => setTimeout(done, 150))');
}

async function centreOf(element: string, on = page) {
  const centre = `new Promise(requestAnimationFrame).then(() => {
    const { x, y, width, height } = (${element}).getBoundingClientRect();
    return document.readyState === 'complete' && width > 0 && { x: x + width / 2, y: y + height / 2 };
  })`;
  return Point.parse(await until(element, () => on.evaluate(centre).catch(() => undefined)));
}

async function type(text: string, on = page): Promise<void> {
  for (const key of text) await on.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
}

async function press(key: keyof typeof KEY_CODES, on = page): Promise<void> {
  const event = { key, code: key, windowsVirtualKeyCode: KEY_CODES[key] };
  await on.send('Input.dispatchKeyEvent', { type: 'keyDown', ...event, text: key === 'Enter' ? '\r' : '' });
  await on.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
}

const fileOf = (name: string) => join(bridge.home, 'workflows', `${name}.json`);
const load = async (name: string) => Saved.parse(JSON.parse(await readFile(fileOf(name), 'utf8')));

/** @param parameters The name for each step's value, by the step's number. */
async function save(name: string, parameters: Record<number, string> = {}) {
  await panel.click('Finish');
  for (const [step, parameter] of Object.entries(parameters))
    await panel.fill(`Parameter name for step ${step}`, parameter);
  await panel.fill('Workflow name', name);
  await panel.click('Save');
  await panel.shows('Workflow saved');
  return load(name);
}

async function storeFile(): Promise<string> {
  await mkdir(join(bridge.home, 'files'), { recursive: true });
  await writeFile(join(bridge.home, 'files', 'other.txt'), 'x');
  return 'other.txt';
}

/** Returns what the pages recorded during the run. */
async function replay(name: string, input: object = {}): Promise<unknown[]> {
  const before = (await site.records()).length;
  await ok('browser_workflow', { action: 'run', name, input });
  return (await site.records()).slice(before);
}

/** Each step after the first, as its tool and its arguments. */
function linesOf({ steps }: z.infer<typeof Saved>): string[] {
  return steps.slice(1).map(({ name, input }) => [name.slice(8), ...Object.values(input)].join(' '));
}

const LIST = `<div id=city role=combobox aria-label=City aria-controls=cities aria-expanded=false tabindex=0
    onclick="cities.hidden = false; this.ariaExpanded = true">none</div>
  <ul id=cities role=listbox hidden onclick="city.textContent = event.target.textContent; this.hidden = true; city.ariaExpanded = false">
    <li role=option>Oslo<li role=option>Lima</ul>`;

test('a form replays with other values, and its password is neither shown nor stored', async () => {
  const url =
    site.page(`<form onsubmit="event.preventDefault(); record([who.value, copies.value, floor.value, size.value,
      gift.checked, city.textContent, note.innerText, pass.value])">
    <label>Name <input id=who></label> <label>Copies <input id=copies></label> <label>Floor <input id=floor></label>
    <label>Size <select id=size><option>S<option>M<option>L</select></label>
    <label id=wrap>Gift <input id=gift type=checkbox></label> ${LIST}
    <div id=note contenteditable aria-label=Note style="min-height: 2em"></div>
    <label>Password <input id=pass type=password></label> <button>Join</button></form>`);
  await record(url);
  expect(await backDoor.inWorker('chrome.action.getBadgeText({})')).toBe('REC');
  await click('who');
  await type('Adx');
  await press('Backspace');
  await type('a');
  for (const text of ['1', '1', 'M']) {
    await press('Tab');
    await type(text);
  }
  await click('wrap');
  await click('city');
  await click('cities.firstElementChild');
  await click('note');
  await type('Hi');
  await click('pass');
  await type('tr0ub4dor');
  await press('Enter');
  await panel.shows('press Enter');
  const kept = await backDoor.inWorker('chrome.storage.session.get(null).then(JSON.stringify)');
  expect(`${kept}${await panel.text()}`).not.toContain('tr0u');

  const { steps, inputSchema } = await save('join', {
    2: 'name',
    3: 'copies',
    5: 'size',
    7: 'city',
    8: 'note',
  });
  expect(steps.map(({ input }) => input)).toEqual([
    { url },
    { target: 'textbox "Name"', text: '{{name}}', clear: true },
    { target: 'textbox "Copies"', text: '{{copies}}', clear: true },
    { target: 'textbox "Floor"', text: '1', clear: true },
    { fields: [{ target: 'combobox "Size"', value: '{{size}}' }] },
    { fields: [{ target: 'checkbox "Gift"', value: true }] },
    { fields: [{ target: 'combobox "City"', value: '{{city}}' }] },
    { fields: [{ target: 'textbox "Note"', value: '{{note}}' }] },
    { target: 'textbox "Password"', text: '{{password}}', clear: true, submit: true },
  ]);
  expect(inputSchema.properties.password).toEqual({ type: 'string', writeOnly: true });
  const input = { name: 'Bob', copies: '3', size: 'L', city: 'Lima', note: 'Yo', password: 'other-one' };
  expect(await replay('join', input)).toEqual([['Bob', '3', '1', 'L', true, 'Lima', 'Yo', 'other-one']]);
});

test("only the person's input counts, and a drag on a canvas is a gap that stops the save", async () => {
  await record(
    site.page(`<button id=real onclick="this.textContent = 'Clicked'">Real</button> <button id=fake>Fake</button>
      <label id=wrap>Box <input type=checkbox></label> <input id=field aria-label=Field> <canvas id=pad></canvas>`),
  );
  await page.evaluate(`fake.click(); wrap.click(); field.focus(); document.execCommand('insertText', false, 'x');
    fake.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, isPrimary: true }));
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))`);
  const tabId = await backDoor.inWorker('chrome.tabs.query({ active: true }).then(([tab]) => tab.id)');
  expect((await call('browser_click', { target: 'Fake', tabId })).text).toMatch(/^INTERRUPTED: .*recording/);
  await click('real');
  await click('pad');
  await panel.click('Finish');
  await panel.fill('Workflow name', 'real');
  await panel.click('Save');
  await panel.shows('A run would skip');
  await panel.click('Remove step 3');
  await panel.shows('canvas', false);
  await panel.click('Save');
  await panel.shows('Workflow saved');
  expect((await load('real')).steps.slice(1)).toEqual([
    { name: 'browser_click', input: { target: 'button "Real"' } },
  ]);
});

test('pointing is a step only where it has opened what is clicked next', async () => {
  await record(
    site.page(`<style>li, span { position: relative } li { width: 150px } li ul, span b { position: absolute }
        li ul { display: none; left: 100%; top: 0; margin: 0; padding: 0 } li:hover > ul { display: block }</style>
      <ul><li><a href=# id=shop>Shop</a><ul><li><a href=# id=phones>Phones</a>
          <ul><li><a href=# id=used onclick="record('used')">Used</a></ul></ul>
        <li><a href=# id=help>Help</a><ul><li><a href=#>Contact</a></ul></ul>
      <p><span onmouseenter="setTimeout(() => this.append(out), 50)" onmouseleave="out.remove()"><button id=me>Account</button></span>
      <p><span><button id=more onclick="this.after(copy)">More</button></span> <i id=beside>Hint</i>
      <script>
        const item = (textContent) => Object.assign(document.createElement('b'),
          { textContent, role: 'menuitem', onclick: () => record(textContent) });
        const [out, copy] = [item('Leave'), item('Copy')];
      </script>`),
  );
  for (const element of ['help', 'shop', 'phones', 'used']) await pointAt(element);
  await click('used');
  for (const element of ['me', 'out']) await pointAt(element);
  await click('out');
  await pointAt('more');
  await click('more');
  for (const element of ['beside', 'copy']) await pointAt(element);
  await click('copy');
  await panel.shows('Copy');
  expect(linesOf(await save('menus'))).toEqual([
    'hover link "Shop"',
    'hover link "Phones"',
    'click link "Used"',
    'hover button "Account"',
    'click menuitem "Leave"',
    'click button "More"',
    'click menuitem "Copy"',
  ]);
  expect(await replay('menus')).toEqual(['used', 'Leave', 'Copy']);
});

test('a file that is dropped on a passing layer replays, and a blank that leads away is a gap', {
  tags: ['slow'],
}, async () => {
  await record(
    site.page(`<section id=zone aria-label=Files style="height: 200px" ondragenter="layer.hidden = false"></section>
      <div id=layer hidden style="position: fixed; inset: 0" ondragover="event.preventDefault()"
        ondrop="event.preventDefault(); this.hidden = true; record(event.dataTransfer.files[0].name)">Let go</div>
      <script>addEventListener('click', () => (location.hash = 'away'))</script>`),
  );
  const data = { items: [], files: [join(bridge.home, 'files', await storeFile())], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'dragOver', 'drop'] as const)
    await page.send('Input.dispatchDragEvent', { type, ...(await centreOf('zone')), data });
  await panel.shows('Upload files');
  await click('zone');
  await panel.shows('You clicked an empty area');
  await panel.click('Remove step 3');
  expect(linesOf(await save('dropped'))).toEqual(['upload region "Files" {{file}}']);
  expect(await replay('dropped', { file: 'other.txt' })).toEqual(['other.txt']);
});

test('tags and a text that is saved on leaving replay, and a shown key stays out of the file', async () => {
  await record(
    site.page(`<input id=tags aria-label=Tags onkeydown="if (value && /^(Tab|,)$/.test(event.key))
        { event.preventDefault(); record(value); value = '' }">
      <input id=word type=password aria-label=Word> <button id=show onclick="word.type = 'text'">Show</button>
      <ul><li><span id=echo>none</span> <button id=revoke>Revoke</button><li><span>old</span> <button>Revoke</button></ul>
      <input id=title aria-label=Title onchange="record(value)"> <input aria-label=Place onchange="record(value)">
      <script>word.oninput = () => (echo.textContent = word.value)</script>`),
  );
  await click('tags');
  await type('red,tan');
  await press('Tab');
  await click('show');
  await click('word');
  await type('tr0ub4dor');
  await click('revoke');
  await click('title');
  for (const text of ['Tea', 'Hall']) {
    await type(text);
    await press('Tab');
  }
  const done = await site.records();
  expect(done).toEqual(['red', 'tan', 'Tea', 'Hall']);
  const saved = await save('left');
  expect(JSON.stringify(saved)).not.toContain('tr0u');
  expect(linesOf(saved).slice(-3)).toEqual([
    'type textbox "Title" Tea true',
    'type textbox "Place" Hall true',
    'press_key Tab',
  ]);
  expect(await replay('left', { word: 'other-one' })).toEqual(done);
});

test('a secret that a later page shows, or that is typed there again, is in no step', async () => {
  const keys = site.page(`<input id=note aria-label=Note> <ul>
    <li><span>tr0ub4dor</span> <button id=revoke onclick="record('new')">Revoke</button>
    <li><span>old</span> <button onclick="record('old')">Revoke</button></ul>`);
  await record(site.page(`<input id=word type=password aria-label=Word> <a id=next href="${keys}">Next</a>`));
  await click('word');
  await type('tr0ub4dor');
  await click('next');
  await click('note');
  await type('is tr0ub4dor');
  await click('revoke');
  expect(await site.records()).toEqual(['new']);
  expect(JSON.stringify(await save('later'))).not.toContain('tr0u');
  expect(await replay('later', { word: 'other-one', note: 'another' })).toEqual(['new']);
});

test('leaving a page that asks first replays, also as an exported test', { tags: ['slow'] }, async () => {
  const next = site.page(`<script>record('next')</script>`);
  await record(
    site.page(`<input id=tags aria-label=Tags onkeydown="if (event.key === ',') { event.preventDefault(); record(value); value = '' }
        else if (!value && /^(Backspace|Delete)$/.test(event.key)) record('lost')">
      <script>onbeforeunload = (event) => event.preventDefault()</script>`),
  );
  await page.send('Page.enable', {});
  await click('tags');
  for (const [tag, accept] of [
    ['red,', false],
    ['tan,', true],
  ] as const) {
    await type(tag);
    await site.next();
    const left = page.send('Page.navigate', { url: next, transitionType: 'typed' });
    await until('the question', () =>
      page.send('Page.handleJavaScriptDialog', { accept }).catch(() => undefined),
    );
    await left;
  }
  await panel.shows(next);
  expect(linesOf(await save('leave')).slice(-3)).toEqual(['press_key ,', `navigate ${next}`, 'dialog true']);
  expect(await replay('leave')).toEqual(['red', 'tan', 'next']);

  const [path = ''] = (await ok('browser_workflow', { action: 'export', name: 'leave' })).text.split('\n');
  await site.reset();
  expect(await runPlaywright(path)).toBeUndefined();
  expect(await site.records()).toEqual(['red', 'tan', 'next']);
});

test('frames, closed shadow roots, rows and double clicks replay', { tags: ['slow'] }, async () => {
  const framed = (name: string) =>
    site.page(`<button id=go onclick="record('${name}')">Go</button>`, { host: `${name}.test` });
  const second = framed('second');
  await record(
    site.page(`<iframe title=First src="${framed('first')}"></iframe><iframe title=Second src="${second}"></iframe>
      <iframe id=editor title=Editor></iframe> <div id=host></div>
      <table>${['Apples', 'Pears'].map((row) => `<tr><td>${row}<td><button id=${row} onpointerdown="record('${row}'); this.closest('tr').remove()">Drop</button>`).join('')}</table>
      <button id=twice ondblclick="record('twice')">Twice</button>
      <script>
        window.root = host.attachShadow({ mode: 'closed' });
        root.innerHTML = '<input aria-label=Inner>';
        root.firstChild.onchange = ({ target }) => record(target.value);
        twice.onclick = () => {
          editor.contentDocument.open();
          editor.contentDocument.write('<body contenteditable aria-label=Text style="height: 100px" onblur="parent.record(document.body.innerText)">');
          editor.contentDocument.close();
        };
      </script>`),
  );
  await click('go', await backDoor.attach(second));
  await panel.shows('Second');
  await click('root.firstChild');
  await type('deep');
  await click('twice');
  await click('twice', page, 2);
  await page.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...(await centreOf('editor')) });
  await until('the editor to be recorded', async () => {
    await click('editor');
    return (await panel.text()).includes('"Text"');
  });
  await type('rich');
  await click('Pears');
  await panel.shows('Pears');
  await save('places');
  expect(await replay('places')).toEqual(['second', 'deep', 'twice', 'Pears', 'rich']);
});

test('codes, filled logins, tokens and files become parameters, and a chat is sent', {
  tags: ['slow'],
}, async () => {
  const box = (id: string) => `<input id=${id} maxlength=1 autocomplete=one-time-code aria-label=Code
    oninput="nextElementSibling ? nextElementSibling.focus() : record(a.value + b.value + c.value)">`;
  await record(
    site.page(`<form onsubmit="event.preventDefault(); record([user.value, pass.value])">
        <input id=user aria-label=User> <input id=pass type=password aria-label=Password> <button id=enter>Enter</button></form>
      <p>${['a', 'b', 'c'].map(box).join('')}</p> <input id=note aria-label=Note onchange="record(value)">
      <textarea id=chat aria-label=Chat
        onkeydown="if (event.key === 'Enter') { event.preventDefault(); record(value); value = '' }"></textarea>
      <input id=photo type=file aria-label=Photo onchange="record(files[0].name)">`),
  );
  await page.evaluate(`for (const field of [user, pass]) {
    field.value = 'from-manager';
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }`);
  await click('enter');
  await click('a');
  await type('471');
  await click('note');
  await page.send('Input.insertText', { text: `ghp_${'aB3dE5fG7hJ9'.repeat(3)}` });
  await click('chat');
  await type('hi');
  await press('Enter');
  await panel.shows('Press a key');
  await page.send('Page.enable', {});
  await page.send('Page.setInterceptFileChooserDialog', { enabled: true });
  await click('photo');
  const { result } = await page.send('Runtime.evaluate', { expression: 'photo' });
  await page.send('DOM.setFileInputFiles', {
    objectId: result.objectId,
    files: [join(bridge.home, 'files', await storeFile())],
  });
  await panel.shows('Upload files');
  const kept = await backDoor.inWorker('chrome.storage.session.get(null).then(JSON.stringify)');
  expect(`${kept}${await panel.text()}`).not.toMatch(/from-manager|"471"|aB3dE5/);

  await save('login');
  const input = { user: 'bob', password: 'other-one', code: '905', note: 'plain', file: await storeFile() };
  expect(await replay('login', input)).toEqual([['bob', 'other-one'], '905', 'plain', 'hi', 'other.txt']);
});

test('each choice in react-select is one step, and a removed tag is not lost', {
  tags: ['slow'],
}, async () => {
  await record(await site.app(new URL('../pages/react-form.jsx', import.meta.url)));
  const box = (id: string) => `document.getElementById('${id}').closest('[class*=control]')`;
  const option = (index: number) => `document.querySelectorAll('[role=option]')[${index}]`;
  await click(box('city'));
  await type('Lis');
  await centreOf(option(0));
  await press('Enter');
  await click(box('size'));
  await click(option(2));
  await click(`${box('topics')}.lastChild.lastChild`);
  await press('Backspace');
  await click(option(1));
  await click(`document.querySelector('button')`);
  await panel.shows('"Save"');
  await save('profile', { 2: 'city', 3: 'size', 5: 'topic' });
  expect(await replay('profile', { city: 'Oslo', size: 'Small', topic: 'Art' })).toMatchObject([
    { city: 'oslo', size: 'small', topics: ['art'] },
  ]);
});

test('navigations, dialogs, popups and uploads replay', { tags: ['slow'] }, async () => {
  const popup = site.page(`<button id=agree onclick="record('agreed')">Agree</button>`);
  const last = site.page(`<script>onpageshow = () => record('last')</script>
    <button id=ask onclick="record(prompt('Which colour?'))">Ask</button>
    <button id=pop onclick="window.open('${popup}')">Pop</button>
    <button id=again onclick="location.reload()">Again</button>
    <button id=attach onclick="window.chooser = Object.assign(document.createElement('input'),
      { type: 'file', onchange: () => record(chooser.files[0].name) }); chooser.click()">Attach</button>`);
  const linked = site.page('<button id=leave onclick="history.back()">Leave</button>');
  const first = site.page(`<a id=link href="${linked}">Next</a>`);
  const goBack = async () => {
    const { currentIndex, entries } = await page.send('Page.getNavigationHistory');
    await page.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1]?.id ?? 0 });
  };
  await record(first);
  await click('link');
  await centreOf('leave');
  await goBack();
  await click('link');
  await click('leave');
  await centreOf('link');
  await page.send('Page.navigate', { url: last, transitionType: 'typed' });
  await site.next();
  await page.send('Page.reload', {});
  await site.next();
  await click('again');
  await site.next();
  await page.send('Page.enable', {});
  const asked = click('ask');
  const answer = () => page.send('Page.handleJavaScriptDialog', { accept: true, promptText: 'red' });
  await until('the prompt', () => answer().catch(() => undefined));
  await asked;
  await click('pop');
  const opened = await backDoor.attach(popup);
  await click('agree', opened);
  await panel.shows('Agree');
  await opened.close();
  await page.send('Page.setInterceptFileChooserDialog', { enabled: true });
  await click('attach');
  await panel.shows('Upload files');

  const { steps } = await save('tour', { 10: 'colour' });
  expect(
    steps.map(({ input, tab }) => [Object.values(input).join(), ...(tab ? [tab] : [])].join(' @')),
  ).toEqual([
    first,
    'link "Next"',
    'back',
    'link "Next"',
    'button "Leave"',
    last,
    'reload',
    'button "Again"',
    'button "Ask"',
    'true,{{colour}}',
    'button "Pop"',
    'button "Agree" @2',
    'button "Attach",{{file}} @1',
  ]);
  const records = await replay('tour', { colour: 'blue', file: await storeFile() });
  expect(records).toEqual(['last', 'last', 'last', 'blue', 'agreed', 'other.txt']);
});

test('the steps outlast the worker, Stop and the bridge, and nothing is replaced unasked', {
  tags: ['slow'],
}, async () => {
  await record(site.page('<button id=one>One</button> <button id=two>Two</button>'));
  await click('one');
  await panel.shows('"One"');
  await backDoor.stopWorker();
  await click('two');
  await panel.shows('"Two"');
  await panel.click('Stop');
  await panel.shows('Save as a workflow');
  await panel.click('Resume');
  await panel.fill('Workflow name', 'kept');
  await bridge.stop();
  await panel.shows('Not connected');
  await panel.click('Save');
  await panel.shows('The bridge is not connected');

  await rm(fileOf('kept'), { force: true });
  await mkdir(join(bridge.home, 'workflows'), { recursive: true });
  await writeFile(fileOf('kept'), 'mine');
  await bridge.start();
  await panel.shows('Ready');
  await panel.click('Save');
  await panel.shows('exists');
  expect(await readFile(fileOf('kept'), 'utf8')).toBe('mine');
  await panel.click('Replace the saved workflow');
  await panel.shows('Workflow saved');
  expect((await load('kept')).steps).toHaveLength(3);
});
