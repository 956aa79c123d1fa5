// @module-tag slow
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const MAC =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/156.0.0.0 Safari/537.36';
const { call, ok, site } = usePilot({ browserArgs: [`--user-agent=${MAC}`] });
const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
const press = (key: string, target?: string) => ok('browser_press_key', { key, target });
const HELD = `record([event.ctrlKey && 'Control', event.metaKey && 'Meta', event.key].filter(Boolean).join('+'))`;

test.each([
  [['ctrl+a'], 'NEW'],
  [['ctrl+Home'], 'NEWconst a = 1;\nconst b = 2;'],
  [['ctrl+Home', 'Control+Shift+End'], 'NEW'],
  [['ctrl+Home', 'ctrl+right'], 'constNEW a = 1;\nconst b = 2;'],
  [['ctrl+Home', 'ctrl+Delete'], 'NEW a = 1;\nconst b = 2;'],
  [['ctrl+a', 'Backspace', 'ctrl+z', 'ctrl+y'], 'NEW'],
  [['ctrl+End', 'MacCtrl+a'], 'const a = 1;\nNEWconst b = 2;'],
])('%j edits in an editor that has the key bindings of macOS', async (keys, expected) => {
  await ok('browser_navigate', {
    url: await site.app(new URL('../pages/codemirror-on-mac.js', import.meta.url)),
  });
  await ok('browser_click', { target: 'css=.cm-content' });
  for (const key of keys) await press(key);
  await ok('browser_computer', { action: 'type', text: 'NEW' });
  await ok('browser_click', { target: 'Run' });
  expect(await site.records()).toEqual([expected]);
});

test('Control moves and deletes by words in a plain field, and the result names the keys that were sent', async () => {
  await open(
    `<textarea aria-label="Note" onblur="record(value)">one two three</textarea><button>Away</button>`,
  );
  expect((await press('ctrl+End', 'Note')).text).toContain('pressed Meta+ArrowDown');
  for (const key of ['ctrl+Backspace', 'ctrl+left', 'x']) await press(key);
  await ok('browser_click', { target: 'Away' });
  expect(await site.records()).toEqual(['one xtwo ']);
});

test("a terminal gets Control, and so does a page's own shortcut", async () => {
  await open(`<body onkeydown="if (event.key.length === 1) ${HELD}"><input aria-label="Search">
    <textarea aria-label="Terminal input" class="xterm-helper-textarea" style="opacity:0;width:0;height:0"></textarea>
    <script>document.querySelector('textarea').focus()</script>`);
  await press('ctrl+c');
  await press('ctrl+m', 'Search');
  expect(await site.records()).toEqual(['Control+c', 'Control+m']);
});

test('a Control-click is a Command-click', async () => {
  await open(`<button onclick="${HELD}">Row</button>`);
  await ok('browser_click', { target: 'Row', modifiers: ['Control'] });
  await ok('browser_click', { target: 'Row', modifiers: ['MacCtrl'] });
  expect(await site.records()).toEqual(['Meta', 'Control']);
});

test("a key that would open the system's menu for a select is refused", async () => {
  await open(`<select aria-label="Size" onkeydown="record(event.key)"><option>S<option>M</select>`);
  expect((await call('browser_press_key', { key: 'ArrowDown', target: 'Size' })).text).toMatch(
    /^NOT_ACTIONABLE.*browser_fill_form/,
  );
  await press('m');
  expect(await site.records()).toEqual(['m']);
});
