import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { usePilot } from '@nexus/testkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeWorkflow } from './workflow-files.js';

const CLI = fileURLToPath(new URL('../../bridge/dist/cli.js', import.meta.url));
const { bridge, call, connect, ok, site } = usePilot();

const page = (html: string) => site.page(html, { host: 'app.shop.test' });
const open = (html: string) => ok('browser_navigate', { url: page(html) });
const go = (url: string) => ({ name: 'browser_navigate', input: { url } });
const click = (target: string) => ({ name: 'browser_click', input: { target } });
const batch = (...actions: object[]) => call('browser_batch', { actions });
const NEXT = `<button onclick="record('next'); this.after('Went on')">Next</button><p id="out"></p>`;

beforeAll(() => {
  for (const status of [200, 400, 404, 500])
    site.route(`/${status}`, (_, response) =>
      response.writeHead(status, { 'Access-Control-Allow-Origin': '*' }).end(`Status ${status}`),
    );
});

describe('a form that the browser refuses', () => {
  const FORM = `<form onsubmit="record('sent'); return false"><input aria-label="Note"><input aria-label="Title" required>
    <button>Create</button><button type="button" onclick="form.requestSubmit()">By script</button></form>`;

  test('is an error, whichever way it is submitted', async () => {
    await open(FORM);
    const attempts: [string, Record<string, unknown>][] = [
      ['browser_click', { target: 'Create' }],
      ['browser_click', { target: 'By script' }],
      ['browser_press_key', { key: 'Enter', target: 'Note' }],
      ['browser_type', { target: 'Note', text: 'a', submit: true }],
      ['browser_fill_form', { fields: [{ target: 'Note', value: 'b' }], submit: 'Create' }],
    ];
    for (const [tool, args] of attempts)
      expect((await call(tool, args)).text).toMatch(/^SUBMIT_FAILED: .*textbox "Title".*\n+# tab \d+: /s);
    expect(await site.records()).toEqual([]);
  });

  test.each([
    ['the field is hidden', FORM.replace('required', 'required hidden')],
    ['it is in a shadow root', `<div><template shadowrootmode="open">${FORM}</template></div>`],
  ])('is an error when %s', async (_, html) => {
    await open(html);
    expect((await call('browser_click', { target: 'Create' })).text).toMatch(/^SUBMIT_FAILED/);
    expect(await site.records()).toEqual([]);
  });

  test('is not confused with a page that checks its fields as they are edited, or empties them afterwards', async () => {
    await open(`<button onclick="editor.hidden = false; mail.focus(); editor.checkValidity()">Edit</button>
      <form id="editor" hidden oninput="checkValidity()" onsubmit="record(mail.value); reset(); checkValidity(); this.after('Sent'); return false">
      <input id="mail" type="email" aria-label="Email" required></form>`);
    await ok('browser_click', { target: 'Edit' });
    await ok('browser_type', { text: 'ada' });
    await ok('browser_type', { text: '@example.com', submit: true });
    expect(await site.records()).toEqual(['ada@example.com']);
  });
});

describe('a batch', () => {
  const sends = (url: string, method = 'POST') =>
    `<button onclick="fetch('${url}', { method: '${method}' }).finally(() => out.textContent = 'Answered')">Create</button>`;

  test.each(
    Object.entries({
      'a write to another host of the site fails': () => [
        sends(site.url('/500', { host: 'api.shop.test' })),
        /^SUBMIT_FAILED.*POST \S+\/500 failed \(HTTP 500\).*Answered/s,
      ],
      'a write breaks off': () => {
        site.route('/broken', (request) => request.socket.destroy());
        return [sends('/broken', 'DELETE'), /^SUBMIT_FAILED.*DELETE \S+ failed \(net::ERR_/s];
      },
      'a form leads to an error page': () => [
        `<form method="post" action="/400"><button>Create</button></form>`,
        /^NAVIGATION_FAILED.*HTTP 400.*Status 400/s,
      ],
    }),
  )('stops when %s', async (_, build) => {
    const [html, error] = build();
    const { text } = await batch(go(page(html + NEXT)), click('Create'), click('Next'));
    expect(text).toMatch(error);
    expect(text).toContain('Step 2 of 3');
    expect(await site.records()).toEqual([]);
  });

  test('goes on after failures that are not its own, and after a retry that works', async () => {
    site.route('/orders', ({ headers }, response) =>
      response.writeHead(headers.authorization ? 201 : 401).end(),
    );
    const url = page(`${NEXT}<button onclick="create()">Create</button><script>
      const post = (url, headers) => fetch(url, { method: 'POST', headers });
      post('/500');
      setInterval(() => post('/500'), 200);
      async function create() {
        post('${site.url('/500', { host: 'analytics.test' })}');
        fetch('/404');
        await post('/orders');
        await post('/200');
        record((await post('/orders', { authorization: 'new' })).status);
        out.textContent = 'Created';
      }</script>`);
    await ok('browser_batch', { actions: [go(url), click('Create'), click('Next')] });
    expect(await site.records()).toEqual([201, 'next']);
  });

  test('runs a workflow whose last step fails to a non-zero exit', async () => {
    await writeWorkflow(bridge, 'refused', {
      version: 1,
      steps: [go(page(sends('/400') + NEXT)), click('Create')],
    });
    const env = { ...process.env, NEXUS_HOME: bridge.home, NEXUS_MCP_TOKEN: bridge.token };
    const args = [
      CLI,
      'call',
      '--port',
      String(bridge.port),
      'browser_workflow',
      'action=run',
      'name=refused',
    ];
    const failure = await promisify(execFile)(process.execPath, args, { env }).catch((error) => error);
    expect(failure.code).toBe(1);
    expect(failure.stdout + failure.stderr).toContain('HTTP 400');
  });
});

describe('what a step expects', () => {
  const GREETER = `<input aria-label="Name">${NEXT}<script>onkeydown = ({ key, target }) => {
    if (key !== 'Enter') return;
    out.textContent = 'Sent';
    setTimeout(() => out.textContent = target.value === 'Eve' ? 'Unknown' : 'Hello ' + target.value, 200) }</script>`;

  test('is awaited, is saved with its parameters, and stops a run that does not show it', async () => {
    const agent = await connect();
    const greet = {
      name: 'browser_type',
      input: { target: 'Name', text: 'Ada', submit: true },
      expect: 'Hello Ada',
    };
    const { text } = await agent.ok('browser_batch', { actions: [go(page(GREETER)), greet, click('Next')] });
    expect(text).toContain('Hello Ada');
    await agent.ok('browser_workflow', { action: 'save', name: 'greet', parameters: { name: 'Ada' } });
    const saved = JSON.parse(await readFile(join(bridge.home, 'workflows', 'greet.json'), 'utf8'));
    expect(saved.steps[1].expect).toBe('Hello {{name}}');

    const run = (name: string) =>
      agent.call('browser_workflow', { action: 'run', name: 'greet', input: { name } });
    expect((await run('Bob')).isError).toBe(false);
    expect((await run('Eve')).text).toMatch(/^NOT_AS_EXPECTED: Step 2 of 3.*Hello Eve.*Unknown/s);
    expect(await site.records()).toEqual(['next', 'next']);
  });

  test('may not be empty', async () => {
    expect((await batch({ ...click('Next'), expect: ' ' })).text).toMatch(
      /^INVALID_ARGUMENTS.*No step was run/,
    );
  });
});
