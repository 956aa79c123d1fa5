import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { bridge, call, connect, ok, site } = usePilot();

const TOKEN = ['ghp', 'R4nd0mT0kenQx7Lp2Zc9Vb5Nm1Kj8Hg3Fd6S'].join('_');
const saved = (name: string) => readFile(join(bridge.home, 'workflows', `${name}.json`), 'utf8');

// This test comes first, because it needs a browser in which nothing has been masked yet.
test('the word <hidden> can be typed until a result has had a mask, and is refused from then on', async () => {
  const editor = (text: string) =>
    site.page(`<textarea aria-label="Config" oninput="record(value)">${text}</textarea>`);
  const fields = [{ target: 'Config', value: 'GH=<hidden>' }];
  await ok('browser_navigate', { url: editor('') });
  await ok('browser_fill_form', { fields });
  expect(await site.records()).toEqual(['GH=<hidden>']);

  expect((await ok('browser_navigate', { url: editor(`GH=${TOKEN}`) })).text).toContain('GH=<hidden>');
  for (const [name, input] of [
    ['browser_fill_form', { fields }],
    ['browser_batch', { actions: [{ name: 'type', input: { target: 'Config', text: 'GH=<hidden>' } }] }],
    ['browser_javascript', { code: 'record(args.text)', args: { text: 'GH=<hidden>' } }],
  ] as const)
    expect((await call(name, input)).text).toMatch(/^INVALID_ARGUMENTS: .*in place of a secret/);
  expect(await site.records()).toHaveLength(1);
});

test('fields are secret by their labels and values, and their neighbours are not', async () => {
  const secret = ['API key', 'Client secret', 'Kreditkarte', 'Numéro de carte', '密码', 'Пароль', 'Token'];
  const plain = ['Email for password reset', 'API key name', 'Key'];
  const field = (value: string) => (label: string) => `<p><label>${label} <input value="${value}"></label>`;
  const html = `<meta charset="utf-8">${secret.map(field('f3a91c0de4b7a2258c6d')).join('')}${plain.map(field('PROJ-12')).join('')}
    <p><label>Private key <textarea>f3a91c0de4b7a2258c6e</textarea></label>`;
  const { text } = await ok('browser_navigate', { url: `${site.page(html)}?key=PROJ-12&code=DE` });
  expect(text.match(/value=<hidden>/g)).toHaveLength(secret.length + 1);
  expect(text.match(/value="PROJ-12"/g)).toHaveLength(plain.length);
  expect(text).toContain('?key=PROJ-12&code=DE');
});

test('a common password changes neither other pages nor the later steps of a workflow', async () => {
  const agent = await connect();
  const html = `<input type="password" aria-label="Old"><input type="password" aria-label="New">
    <button onclick="record('changed')">Change password</button><p>DE89 3704 1234 5678 0130 00, order 12345678`;
  await agent.ok('browser_navigate', { url: site.page(html) });
  await agent.ok('browser_type', { target: 'Old', text: 'password' });
  await agent.ok('browser_type', { target: 'New', text: '12345678' });
  await agent.ok('browser_click', { target: 'Change password' });
  const { text } = await agent.ok('browser_read_page', {});
  for (const shown of ['"Change password"', 'DE89 3704 1234 5678 0130 00, order 12345678'])
    expect(text).toContain(shown);
  await agent.ok('browser_workflow', { action: 'save', name: 'change' });
  expect(await saved('change')).not.toContain('12345678');
  await agent.ok('browser_workflow', { action: 'run', name: 'change', input: { old: 'a-1', new: 'b-2' } });
  expect(await site.records()).toEqual(['changed', 'changed']);
});

test('a key becomes a parameter of a workflow, or the save is refused', async () => {
  const agent = await connect();
  const save = (steps: unknown[]) => agent.call('browser_workflow', { action: 'save', name: 'keys', steps });
  await agent.ok('browser_navigate', {
    url: site.page('<input aria-label="API key"><input aria-label="Note">'),
  });
  await agent.ok('browser_type', { target: 'API key', text: 'plain-words' });
  await agent.ok('browser_type', { target: 'Note', text: TOKEN });
  await agent.ok('browser_javascript', { code: 'args.authToken.length', args: { authToken: 'k7Qp2x' } });
  await agent.ok('browser_javascript', { code: `({ Authorization: 'Bearer abc123def456' }); 1` });
  await agent.ok('browser_javascript', { code: `({ 'X-Api-Key': 'k-123' }); 1` });
  const written = { name: 'browser_type', input: { target: 'Client secret', text: 'never typed' } };
  for (const step of [5, 6, written]) expect((await save([1, step])).text).toContain('Nothing was saved');
  expect((await save([1, 2, 3, 4])).text).toContain(
    'keys(api_key: secret, secret: secret, auth_token: secret)',
  );
  expect(await saved('keys')).not.toMatch(/plain-words|ghp_|k7Qp2x/);
});

test('a name alone masks nothing in text, logs and saved tables, and the address can be loaded', async () => {
  const address = `${site.page('Issues')}?key=PROJ-12&sort_key=price`;
  const ordinary = [address, 'a=1;key=2;next=3', 'auth: session expired'];
  const rows = ordinary.map((text, index) => `<tr><td>${index}<td>${text}`).join('');
  const url = site.page(`<table><tr><th>Row<th>Text${rows}</table>
    <button onclick="for (const row of document.querySelector('table').rows) console.log(row.cells[1].innerText)">Log</button>`);
  await ok('browser_navigate', { url });
  await ok('browser_console');
  await ok('browser_click', { target: 'Log' });
  const table = (await ok('browser_extract', { format: 'csv', save: true })).text;
  const shown = [
    (await ok('browser_get_page_text')).text,
    (await ok('browser_console')).text,
    await readFile(JSON.parse(/^# saved as (".*\.csv")/m.exec(table)?.[1] ?? ''), 'utf8'),
  ];
  for (const text of shown) for (const part of ordinary) expect(text).toContain(part);
  expect((await ok('browser_navigate', { url: address })).text).toContain(address);
});

test('the code in the reply from a login is masked', async () => {
  const url = `${site.page('Signed in')}?code=SplxlOBeZQQYbYS6WxSbIA&state=af0ifjsldkj`;
  const results = [await ok('browser_navigate', { url }), await ok('browser_network')];
  for (const { text } of results) expect(text).toContain('?code=<hidden>&');
  expect(JSON.stringify(results)).not.toContain('Splxl');
});

test('a parameter replaces typed text, and no option or key that is spelt like it', async () => {
  const agent = await connect();
  await agent.ok('browser_navigate', {
    url: site.page('<input aria-label="Find"><input aria-label="Then">'),
  });
  await agent.ok('browser_type', { target: 'Find', text: 'error' });
  await agent.ok('browser_type', { target: 'Then', text: 'enter' });
  await agent.ok('browser_press_key', { key: 'enter' });
  await agent.ok('browser_console', { level: 'error' });
  await agent.ok('browser_workflow', {
    action: 'save',
    name: 'find',
    parameters: { q: 'error', r: 'enter' },
  });
  expect(JSON.parse(await saved('find')).steps.slice(1)).toMatchObject(
    [{ text: '{{q}}' }, { text: '{{r}}' }, { key: 'enter' }, { level: 'error' }].map((input) => ({ input })),
  );
});
