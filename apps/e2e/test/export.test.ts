import { execFile } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { runPlaywright, type TestClient, usePilot } from '@nexus/testkit';
import { describe, expect, onTestFailed, test } from 'vitest';
import { writeWorkflow } from './workflow-files.js';

const { connect, site, bridge } = usePilot();
const CLI = fileURLToPath(new URL('../../bridge/dist/cli.js', import.meta.url));

type Ok = TestClient['ok'];

async function exportOf(ok: Ok, name: string) {
  const { text } = await ok('browser_workflow', { action: 'export', name });
  const [path = ''] = text.split('\n');
  const source = await readFile(path, 'utf8');
  onTestFailed(() => console.error(source));
  return { text, path, source };
}

/** Does a task as a new client, and exports it. `records` is what its pages recorded. */
async function exported(name: string, task: (ok: Ok) => Promise<unknown>, parameters = {}) {
  const { ok } = await connect();
  await ok('browser_workflow', { action: 'observe' });
  await task(ok);
  await ok('browser_workflow', { action: 'save', name, parameters });
  const spec = await exportOf(ok, name);
  const records = await site.records();
  await site.reset();
  return { ...spec, records };
}

/** The test passes, and the pages record the same as they did for the task. */
async function expectSameUnderPlaywright(spec: { path: string; records: unknown[] }, env = {}) {
  expect(await runPlaywright(spec.path, { env })).toBeUndefined();
  expect(spec.records).not.toEqual([]);
  expect(await site.records()).toEqual(spec.records);
}

test('a task becomes a test that passes, with its secrets from the environment and no id or time', async () => {
  const password = 'correct-horse-9';
  const stored = 'battery-staple-7';
  const url = site.page(`
    <form onsubmit="event.preventDefault(); join(this)">
      <div><span>Email</span> <input name="email"></div>
      <label>Password <input type="password" name="password"></label>
      <label>Admin password <input type="password" name="admin"></label>
      <button>Join</button>
    </form>
    <script>function join({ email, password, admin }) {
      record([email.value, password.value, admin.value]);
      history.pushState(0, '', '/members/' + Date.now());
      document.body.innerHTML = '<p role=status>Your password is ' + password.value + '</p><p role=status>Joined at '
        + new Date().toISOString() + '</p><h1>Welcome, ' + email.value
        + '</h1><p role=status>You are member ' + Date.now() + '</p>';
    }</script>`);
  await bridge.storeSecret('admin', new URL(url).host, stored);
  const fields = [
    { target: 'Email', value: 'ada@example.com' },
    { target: 'Password', value: password },
    { target: 'Admin password', value: '{{secret:admin}}' },
  ];
  const spec = await exported(
    'join',
    async (ok) => {
      await ok('browser_navigate', { url });
      await ok('browser_fill_form', { fields, submit: 'Join' });
    },
    { email: 'ada@example.com' },
  );

  expect(basename(spec.path)).toBe('join.spec.ts');
  expect(spec.text).toContain('it reads TEST_PASSWORD, TEST_SECRET_ADMIN from the environment');
  expect(spec.source).toContain(`const email = 'ada@example.com';`);
  expect(spec.source).toContain(`await page.getByRole('button', { name: 'Join' }).click();`);
  expect(spec.source).toContain(String.raw`getByText(/You\s+are\s+member\s+\S+/)`);
  expect(spec.source).not.toMatch(/horse|staple|hidden>|Joined at/);
  await expectSameUnderPlaywright(spec, { TEST_PASSWORD: password, TEST_SECRET_ADMIN: stored });
});

test('a value that is called secret only when the workflow is saved stays out of the file', async () => {
  const url = site.page(
    `<label>Code <input oninput="out.value = 'Using ' + value"></label> <output id="out"></output>`,
  );
  const { source } = await exported(
    'late',
    async (ok) => {
      await ok('browser_navigate', { url });
      await ok('browser_type', { target: 'Code', text: 'walnut' });
    },
    { api_key: 'walnut' },
  );
  expect(source).toContain(`const apiKey = fromEnv('TEST_API_KEY');`);
  expect(source).not.toMatch(/walnut|hidden>|throw new Error\('Step/);
});

test('a written workflow is exported once it has run, and an export repeats nothing', async () => {
  const { ok, call } = await connect();
  const url = site.page(`<button onclick="record('sent'); this.after('Sent')">Go</button>`);
  const steps = [
    { name: 'browser_navigate', input: { url } },
    { name: 'browser_click', input: { target: '{{label}}' }, expect: 'Sent' },
  ];
  const write = (more: object[] = []) =>
    writeWorkflow(bridge, 'written', {
      inputSchema: { properties: { label: {} } },
      steps: [...steps, ...more],
    });
  const tryExport = async () => (await call('browser_workflow', { action: 'export', name: 'written' })).text;
  await write();
  expect(await tryExport()).toMatch(/^NOT_OBSERVED: .* Run it once/);
  expect(await site.records()).toEqual([]);

  await ok('browser_workflow', { action: 'run', name: 'written', input: { label: 'Go' } });
  const { source } = await exportOf(ok, 'written');
  expect(source).toContain(`await page.getByRole('button', { name: label }).click();`);
  const command = [CLI, 'export', 'written', '--home', bridge.home, '--port', String(bridge.port)];
  const { stdout } = await promisify(execFile)(process.execPath, [...command, '--token', bridge.token]);
  expect(basename(stdout)).toBe('written (1).spec.ts\n');
  expect(await readFile(stdout.trim(), 'utf8')).toBe(source);
  expect(await site.records()).toEqual(['sent']);

  await write([{ name: 'browser_press_key', input: { key: 'Enter' } }]);
  expect(await tryExport()).toMatch(/^NOT_OBSERVED/);
});

describe('under Playwright', { tags: ['slow'], timeout: 90_000 }, () => {
  test('a step that cannot be exported is named, and fails the test', async () => {
    const url = site.page(`<div></div><script>
      document.querySelector('div').attachShadow({ mode: 'closed' }).innerHTML = '<button>Inside</button>';
    </script>`);
    const { text, path } = await exported('unreachable', async (ok) => {
      await ok('browser_navigate', { url });
      await ok('browser_click', { target: 'Inside' });
      await ok('browser_javascript', { code: '1' });
    });
    const fault = 'Step 2 (browser_click) was not exported: Playwright has no locator for its element.';
    expect(text).toContain(fault);
    expect(text).toContain('Step 3 (browser_javascript) was not exported');
    expect((await runPlaywright(path))?.message).toContain(fault);
  });

  test('every kind of field gets its value, and text from the page stays text', async () => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it must not become a placeholder in the test.
    const odd = 'It\'s "a" `b` ${process.exit(1)} */ \\n\u2028 </script> {{x}}';
    const escaped = odd.replaceAll('<', '&lt;');
    const url = site.page(`
      <form onsubmit="event.preventDefault(); send(this)">
        <label>${escaped} <input name="odd"></label>
        <textarea name="notes" placeholder="Notes"></textarea>
        <label>Size <select name="size"><option>Small<option>Large</select></label>
        <label>Tags <select name="tags" multiple><option>Red<option>Green<option>Blue</select></label>
        <input type="checkbox" id="gift" name="gift" style="position: absolute; opacity: 0; z-index: -1"><label for="gift">Gift</label>
        <label><input type="checkbox" name="news" checked> News</label>
        <fieldset role="radiogroup"><legend>Speed</legend>
          <label><input type="radio" name="speed" value="slow"> Slow</label>
          <label><input type="radio" name="speed" value="fast"> Fast</label></fieldset>
        <label>Day <input type="date" name="day"></label>
        <label>Volume <input type="range" name="volume"></label>
        <div role="slider" tabindex="0" aria-label="Heat" aria-valuenow="1" aria-valuemin="0" aria-valuemax="9"
          onkeydown="this.ariaValueNow = +this.ariaValueNow + (event.key === 'ArrowRight' ? 1 : -1)">Heat</div>
        <div contenteditable role="textbox" aria-label="Story">Old</div>
        <iframe title="Card" srcdoc="<label>Holder <input></label>"></iframe>
        <button>Send</button>
      </form><p role="status"></p>
      <script>function send(form) {
        const $ = (css) => document.querySelector(css);
        record([...new FormData(form), $('[role=slider]').ariaValueNow, $('[contenteditable]').innerText,
          frames[0].document.querySelector('input').value]);
        $('p').textContent = 'Got \`\${it}\` for ' + form.size.value;
      }</script>`);
    const values = {
      'css=[name=odd]': odd,
      Notes: 'One\nTwo',
      Size: 'Large',
      Tags: ['red', 'Blue'],
      Gift: true,
      News: false,
      Speed: 'Fast',
      Day: '2030-01-31',
      Volume: 30,
      'slider "Heat"': 4,
      Story: 'Once upon a time',
      Holder: 'Ada',
    };
    const fields = Object.entries(values).map(([target, value]) => ({ target, value }));
    const spec = await exported(
      'fields',
      async (ok) => {
        await ok('browser_navigate', { url });
        await ok('browser_fill_form', { fields });
        await ok('browser_type', { target: 'Holder', text: ' Lovelace' });
        await ok('browser_click', { target: 'Send' });
      },
      { size: 'Large', volume: 30, class: odd },
    );
    await expectSameUnderPlaywright(spec);
  });

  test('react-select and SortableJS end as they did', async () => {
    const [form, lists] = await Promise.all(
      ['react-form.jsx', 'sortable.js'].map((entry) =>
        site.app(new URL(`../pages/${entry}`, import.meta.url)),
      ),
    );
    const fields = [
      { target: 'Size', value: 'Large' },
      { target: 'Topics', value: ['Art', 'Science'] },
    ];
    const spec = await exported('widgets', async (ok) => {
      await ok('browser_navigate', { url: form });
      await ok('browser_fill_form', { fields, submit: 'Save' });
      await ok('browser_navigate', { url: lists });
      await ok('browser_drag', { from: 'Plan', to: 'Test' });
      await ok('browser_drag', { from: 'Ship', to: 'Build' });
      await ok('browser_drag', { from: 'Apple', to: 'Cherry' });
    });
    expect(spec.source).toContain('Profile saved');
    await expectSameUnderPlaywright(spec);
  });

  test('a choice is asserted in its widget, and not in the list that is still fading', async () => {
    const url = site.page(`
      <div id=city role=combobox aria-label=City aria-controls=cities aria-expanded=false tabindex=0
        onclick="cities.hidden = false; this.ariaExpanded = true">none</div>
      <ul id=cities role=listbox hidden><li role=option>Oslo<li role=option>Lima</ul>
      <script>cities.onclick = ({ target }) => {
        if (!window.broken) record((city.textContent = target.textContent));
        city.ariaExpanded = false;
        cities.animate({ opacity: 0 }, 300).onfinish = () => (cities.hidden = true);
      }</script>`);
    const spec = await exported('choice', async (ok) => {
      await ok('browser_navigate', { url });
      await ok('browser_fill_form', { fields: [{ target: 'City', value: 'Lima' }] });
    });
    await expectSameUnderPlaywright(spec);
    expect((await runPlaywright(spec.path, { fault: 'window.broken = true' }))?.line).toBe(
      `await expect(page.getByRole('combobox', { name: 'City' }).getByText('Lima', { exact: true })).toBeVisible();`,
    );
  });

  test('keys, hovers, drags, files, dialogs, waits and tabs do the same', async () => {
    await mkdir(join(bridge.home, 'files'), { recursive: true });
    await writeFile(join(bridge.home, 'files', 'note.txt'), 'Hello');
    const file = site.route('/report.csv', (_, response) =>
      response.writeHead(200, { 'Content-Disposition': 'attachment' }).end('a,b'),
    );
    const popup = site.page(`<h1>Terms</h1><button onclick="opener.record('agreed')">Agree</button>`);
    const other = site.page(`<h1>Help</h1><button ondblclick="record('twice')">More</button>`);
    const url = site.page(`
      <style>tr button { display: none } tr:hover button { display: inline } nav p { display: none } nav:hover p { display: block }</style>
      <script>const got = ({ files }) => files[0].text().then((text) => record(files[0].name + text));</script>
      <nav><span>Account</span><p>Profile</p></nav>
      <table>${['Invoice 1', 'Invoice 10'].map((name) => `<tr><td>${name}<td><button onclick="if (confirm('Sure?')) { record(['${name}', prompt('Why?')]); this.closest('tr').remove() }">Void</button>`).join('')}</table>
      <input aria-label="Search" onkeydown="if (event.key === 'k') record([event.key, event.ctrlKey || event.metaKey])">
      <p draggable="true" id="card">Card</p>
      <section aria-label="Done" ondragover="event.preventDefault()" ondrop="this.append(card); record('dropped')">Done</section>
      <label>Photo <input type="file" onchange="got(this)"></label>
      <button onclick="Object.assign(document.createElement('input'), { type: 'file', onchange() { got(this) } }).click()">Attach</button>
      <div ondragover="event.preventDefault()" ondrop="event.preventDefault(); got(event.dataTransfer)">Drop here</div>
      <a href="${file}">Report</a>
      <button onclick="window.open('${popup}')">Terms</button>
      <button onclick="this.textContent = 'Working'; setTimeout(() => { this.textContent = 'Finished' }, 700)">Start</button>`);
    const spec = await exported('everything', async (ok) => {
      await ok('browser_navigate', { url });
      await ok('browser_hover', { target: 'Account' });
      await ok('browser_click', { target: 'button "Void" in "Invoice 1"' });
      await ok('browser_dialog', { accept: true });
      await ok('browser_dialog', { accept: true, text: 'Twice' });
      await ok('browser_press_key', { target: 'Search', key: 'Mod+k' });
      await ok('browser_drag', { from: 'Card', to: 'css=section' });
      for (const target of ['Photo', 'Attach', 'Drop here'])
        await ok('browser_upload', { target, paths: ['note.txt'] });
      await ok('browser_click', { target: 'Report' });
      await ok('browser_download');
      const first = await ok('browser_click', { target: 'Start' });
      await ok('browser_wait', { text: 'Finished', textGone: 'Working' });
      const { text } = await ok('browser_click', { target: 'Terms' });
      const tabId = [...text.matchAll(/tab (\d+)/g)]
        .map(([, id]) => Number(id))
        .findLast((id) => !first.text.includes(`${id}`));
      await ok('browser_click', { target: 'Agree', tabId });
      await ok('browser_tabs', { action: 'close' });
      await ok('browser_tabs', { action: 'open', url: other });
      await ok('browser_click', { target: 'More', count: 2 });
    });
    expect(spec.text).not.toContain('not exported');
    expect(spec.source).toContain(`.toEqual(['Sure?', 'Why?'])`);
    expect(spec.source).toContain(`getByText('Invoice 1', { exact: true })).toBeHidden()`);
    expect(spec.source).not.toContain(`getByText('Working', { exact: true })`);
    expect(spec.source).toContain(`suggestedFilename()).toBe('report.csv')`);
    await expectSameUnderPlaywright(spec);
  });
});
