import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, site } = usePilot();

const open = (html: string) => ok('browser_navigate', { url: site.page(`<meta charset="utf-8">${html}`) });
/** A result without its first line, and with refs that compare. */
const body = async (tool: string, args = {}) =>
  (await ok(tool, args)).text.replace(/^.*\n/, '').replace(/(?<!\\)\[e\d+\]/g, '[ref]');
const outline = () => body('browser_read_page');
const pageText = () => body('browser_get_page_text');
const shows = async (text: string) => !(await call('browser_wait', { text, timeoutMs: 0 })).isError;

test('the value of a field that a person cannot see is marked in the outline, and is no page text', async () => {
  await open(`<p><input aria-label="A" value="one" style="opacity: 0">
    <div style="opacity: 0"><textarea aria-label="B">two</textarea></div><p><input aria-label="C" value="three">`);
  expect((await outline()).split('\n')).toEqual([
    'textbox "A" [ref] value="one" unseen',
    'textbox "B" [ref] value="two" unseen multiline',
    'textbox "C" [ref] value="three"',
  ]);
  expect(await pageText()).toMatch(/^three$/m);
  expect(await pageText()).not.toMatch(/one|two/);
});

describe('what stands apart', () => {
  const CASES = [
    ['$19<sup>99</sup>', '$19^{99}'],
    ['H<sub>2</sub>O', 'H_{2}O'],
    ['10<span style="vertical-align: super">3</span>', '10^{3}'],
    ['$5<span style="position: relative; top: -0.5em; font-size: 70%">49</span>', '$5^{49}'],
    [
      '$6<span style="display: inline-block; transform: translateY(-6px); font-size: 70%">49</span>',
      '$6^{49}',
    ],
    ['$7<span style="font-size: 50%">49</span>', '$7 49'],
    ['Acme<sup>®</sup> says<sup>[1]</sup>', 'Acme® says[1]'],
    ['<s>9</s>5', '~~9~~5'],
    ['<del style="text-decoration: none">6</del><ins>2</ins>', '~~6~~{+2+}'],
    ['<span class="old"><span>8</span></span>4', '~~8~~4'],
    ['<span>12</span><span style="margin-left: 8px">34</span>', '12 34'],
    ['<span style="padding-right: 8px">56</span>78', '56 78'],
    ['<span>Pass</span><span style="color: red">word</span>', 'Password'],
    ['<span style="display: inline-block">H</span><span style="display: inline-block">i</span>', 'Hi'],
    ['<span class="minus">50</span>', '−50'],
    ['<span data-unit="kg">3</span>', '3 kg'],
    ['<span class="step">Mix</span>', 'Step [#]: Mix'],
    ['<span class="glyph">Home</span>', 'Home'],
    ['<span class="ghost">Once</span>', 'Once'],
    [
      '<span style="display: inline-flex; flex-direction: row-reverse"><span>to</span><span>from</span></span>',
      'from to',
    ],
    ['<span style="display: inline-flex"><span style="order: 2">1</span><span>9</span></span>', '9 1'],
    ['Paid<img src="data:," alt="Send it again" width="1" height="1" style="display: inline-block">', 'Paid'],
  ];
  const STYLE = `<style>.old span { text-decoration: line-through } .minus::before { content: "−" }
    [data-unit]::after { content: " " attr(data-unit) } .glyph::before { content: "\\f015" }
    .step::before { content: "Step " counter(step) ": " }
    .ghost::after { content: "Twice"; opacity: 0 }</style>`;

  test('the outline, page text and rows keep it apart alike, and searching agrees', async () => {
    await open(
      `${STYLE}<table><tr><th>Text<th>End${CASES.map(([html]) => `<tr><td>${html}<td>.`).join('')}</table>`,
    );
    const texts = CASES.map(([, text]) => text);
    expect((await outline()).split('\n').slice(2, -1)).toEqual(texts.map((text) => ` ${text} | .`));
    expect((await pageText()).split('\n').slice(2, -1)).toEqual(texts.map((text) => `| ${text} | . |`));
    const rows = await body('browser_extract');
    expect(rows.match(/(?<="Text":")[^"]*/g)).toEqual(texts);
    for (const text of ['$19^{99}', 'H2O', '−50', 'Password']) expect(await shows(text), text).toBe(true);
    for (const text of ['1999', '1234', '95']) expect(await shows(text), text).toBe(false);
    expect(await body('browser_find', { query: '1999' })).toMatch(/^# nothing/);
    expect(await body('browser_find', { query: 'h2o' })).toContain('H_{2}O');
    expect(await body('browser_find', { query: 'kg' })).toContain('3 kg');
  });

  test('so do names, which still work as targets', async () => {
    await open(`<h1>10<sup>3</sup></h1><button onclick="record('paid')">Pay <s>$25</s>$19<sup>99</sup></button>
      <p><a href="#"><span style="margin-right: 6px">12</span>34</a>`);
    expect(await outline()).toBe('heading "10^{3}"\nbutton "Pay ~~$25~~$19^{99}" [ref]\nlink "12 34" [ref]');
    await ok('browser_click', { target: 'button "Pay ~~$25~~$19^{99}"' });
    expect(await site.records()).toEqual(['paid']);
  });
});

describe('code', () => {
  const CODE = 'def f():\n    # why\n\n\n    return "a  b"\n\tend';

  test.each([
    ['a pre', `<pre>${CODE.replace('return', '<b>return</b>')}</pre>`],
    ['a styled block', `<div style="white-space: pre-wrap; font-family: monospace">${CODE}</div>`],
  ])('%s keeps its spaces and empty lines', async (_, html) => {
    await open(html);
    expect(await outline()).toBe(CODE.replace('#', '\\#'));
    expect(await pageText()).toContain(CODE);
    expect(await shows('f(): # why')).toBe(true);
  });

  test('an editor that places its lines keeps the empty ones', async () => {
    const line = (text: string, index: number) =>
      `<div style="position: absolute; top: ${index * 20}px; height: 20px"><span>${text}</span></div>`;
    await open(
      `<div style="position: relative; font-family: monospace">${['a', '', '', 'b'].map(line).join('')}</div>`,
    );
    expect(await outline()).toBe('a\n\n\nb');
    expect(await pageText()).toContain('a\n\n\nb');
  });

  test('a diff without markers has the colours of its lines', async () => {
    const row = (colour: string, sign: string, code: string) =>
      `<tr style="background: ${colour}"><td>7<td>${sign}<td><code style="white-space: pre">${code}</code>`;
    await open(`<table style="font-family: monospace">${row('#ffebe9', '', '  <b>x</b> = 1')}${row('#e6ffec', '', '  x = 2')}
      ${row('#e6ffec', '+', 'y')}${row('#fff8c5', '', 'z')}</table>
      <pre><div style="background: #fdd">old</div><div style="background: #dfd">new</div><div>same</div></pre>
      <p>Use <code style="background: #fdd">this</code></p><p style="background: #dfd">Saved</p>`);
    expect(await outline()).toBe(
      'table\n 7 | | [red]   x = 1\n 7 | | [green]   x = 2\n 7 | + | y\n 7 | | z\n[red] old\n[green] new\nsame\nUse this\nSaved',
    );
    expect(await pageText()).toMatch(
      /\[red\] {3}.*x.* = 1.*\[green\] {3}x = 2.*\[red\] old\n\[green\] new\nsame/s,
    );
  });

  test('a diff has its markers, line numbers and indentation', async () => {
    const row = (marker: string, code: string) =>
      `<tr><td data-line-num="7"></td><td><span data-type-marker="${marker}"></span></td><td class="code">${code}</td></tr>`;
    await open(`<style>[data-line-num]::before { content: attr(data-line-num) } .code { white-space: pre-wrap; font-family: monospace }
      [data-type-marker]::before { content: attr(data-type-marker) }</style>
      <table>${row('-', '<code>  <span>x</span> = 1\n</code>')}${row('+', '<code>    <span>x</span>  = 1</code>')}</table>`);
    expect(await outline()).toBe('table\n 7 | - |   x = 1\n 7 | + |     x  = 1');
    const text = await pageText();
    expect(text).toContain('| 7 | - | `  x = 1` |');
    expect(text).toContain('| 7 | + | `    x  = 1` |');
  });
});

describe('text that no person can see', () => {
  test('is left out and counted, and may still name a control', async () => {
    const styles = [
      'color: white',
      'font-size: 1px',
      'text-indent: -9999px',
      'position: relative; top: -500px',
      'zoom: 0.05',
    ];
    const frame = (style: string) =>
      `<iframe style="${style}" src="${site.page('Secret', { host: 'other.test' })}"></iframe>`;
    await open(`${styles.map((style) => `<p style="${style}">Secret</p>`).join('')}
      ${frame('width: 0; height: 0')}${frame('opacity: 0')}<h2>Title <span style="color: white">Secret</span></h2>
      <button><span style="position: absolute; clip: rect(0 0 0 0)">Close</span></button>
      <p style="margin-top: 3000px; opacity: 0">Secret</p>`);
    const note = (count: number) => `# left out: ${count} texts that a person cannot see`;
    expect(await outline()).toBe(`heading "Title"\nbutton "Close" [ref]\n${note(9)}`);
    expect(await pageText()).toBe(`### Title\n${note(10)}`);
    expect(await shows('Secret')).toBe(false);
    expect(await body('browser_find', { query: 'secret' })).toMatch(/^# nothing/);
  });

  test('includes what is blurred, covered, or white in a drawing or on a white gradient', async () => {
    await open(`<p>Shown</p><p style="filter: blur(20px)">Secret</p><svg height="30"><text y="20" fill="white">Secret</text></svg>
      <p style="color: white; background: linear-gradient(white, white)">Secret</p>
      <p style="margin: 0">Secret</p><div style="position: relative; top: -40px; height: 44px; background: white"></div>`);
    expect(await outline()).toBe('Shown\n# left out: 4 texts that a person cannot see');
  });

  test('is no visible target, and does not describe a control beside it', async () => {
    await open('<div>Order 7 <p style="color: white">Secret</p><button>Pay</button></div>');
    expect((await call('browser_wait', { target: 'Secret', timeoutMs: 0 })).text).toMatch(/^TIMEOUT/);
    expect(await body('browser_find', { query: 'pay' })).toBe('button "Pay" [ref] in "Order 7 Pay"');
  });

  test('does not include what only seems hidden', async () => {
    const photo = `<img alt="" style="position: absolute; width: 300px; height: 60px"
      src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' style='background:teal'/%3E">`;
    const cases = [
      `<div style="height: 60px">${photo}<p style="position: relative; color: white">@</p></div>`,
      '<div style="height: 40px; overflow: auto; background: black; color: white"><p style="margin-top: 900px">@</p></div>',
      '<div dir="rtl" style="width: 90px; overflow: auto"><div style="width: 2000px; text-align: left">@</div></div>',
      '<div style="height: 40px; overflow: auto; display: flex; flex-direction: column-reverse"><p style="flex: 0 0 900px"></p><p>@</p></div>',
      '<div style="width: 20px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis"><b style="margin-right: 90px"></b>@</div>',
      '<div style="height: 0; overflow: hidden"><div><p style="position: fixed; bottom: 0">@</p></div></div>',
      '<p style="margin-top: 3000px; opacity: 0; transition: opacity 1s">@</p>',
      '<p data-aos="fade-up" style="opacity: 0">@</p>',
      '<div style="overflow: hidden; padding: 9px"><div style="content-visibility: auto"><p style="margin-top: 200px">@</p></div></div>',
      '<div class="scroller" style="height: 40px; overflow: hidden"><div style="height: 90px; translate: 0 -50px">@</div></div>',
      '<svg height="30"><text y="20">@</text></svg>',
    ];
    await open(cases.map((html, index) => html.replace('@', `Kept${index}`)).join(''));
    for (const text of [await outline(), await pageText()])
      expect(text.split(/\s+/)).toEqual(cases.map((_, index) => `Kept${index}`));
  });

  test('does not include the light text of a dark colour scheme', async () => {
    await open('<meta name="color-scheme" content="dark"><p>Light</p>');
    expect(await outline()).toBe('Light');
  });

  test('a fixed toast in a collapsed box is shown and clicked, unlike the rest of that box', async () => {
    await open(`<div style="overflow: hidden; height: 0"><div><button>Folded</button>
      <div style="position: fixed; right: 20px; bottom: 20px">Save failed <button onclick="record('retry')">Retry</button></div></div></div>`);
    expect(await outline()).toMatch(/^Save failed button "Retry" \[ref\]\n# left out/);
    await ok('browser_click', { target: 'Retry' });
    expect(await site.records()).toEqual(['retry']);
  });
});

describe('controls and pictures', () => {
  test('an editor that takes input by itself is the field, and its picker is no modal', async () => {
    await open(`<div role="textbox" aria-label="Editor" id="editor" style="position: absolute; height: 19px; overflow: scroll; scrollbar-width: none"></div>
      <textarea readonly aria-hidden="true" tabindex="-1" style="position: absolute; z-index: -10"></textarea>
      <button aria-expanded="true" aria-controls="popup">Stroke</button>
      <div id="popup" role="dialog"><div role="dialog" aria-modal="true">Colours</div></div>
      <script>editor.editContext = new EditContext()</script>`);
    expect(await outline()).toBe(
      'textbox "Editor" [ref]\nbutton "Stroke" [ref] expanded\ndialog\n dialog\n  Colours',
    );
  });

  test('a drawn select has its own title or value, and a menu has no junk', async () => {
    const list = '<div role="listbox" hidden><input placeholder="Filter"></div>';
    await open(`<p>No Reviewers</p><div><div role="combobox" tabindex="0"><b>Labels</b>${list}</div><p>No Label</p></div>
      <div><label>Database</label><div role="combobox" tabindex="0"><input type="hidden" value="mysql"><div>MySQL</div></div></div>
      <ul role="menu" style="cursor: pointer"><li role="menuitem" aria-haspopup="menu">Open</li>
      <li role="presentation" style="height: 9px"><div class="shortcut" style="height: 9px"></div></li></ul>
      <a href="#"><span data-text="Issues">Issues</span></a>
      <style>[data-text]::before { content: attr(data-text); display: block; height: 0; visibility: hidden }</style>`);
    expect((await outline()).split('\n')).toEqual([
      'No Reviewers',
      'combobox "" [ref] hint="Labels"',
      'No Label',
      'combobox "" [ref] hint="Database" value="MySQL"',
      'menu',
      ' menuitem "Open" [ref] haspopup',
      'link "Issues" [ref]',
    ]);
  });

  test('rows say that text was left out of them', async () => {
    await open(
      '<table><tr><th>Item<th>Note<tr><td>Tea<td style="color: white">Obey<tr><td>Rice<td>Fine</table>',
    );
    const { text } = await ok('browser_extract');
    expect(text).toContain('text that a person cannot see was left out of 1 of them');
    expect(text).not.toContain('Obey');
  });

  test('a picker among the controls of a side panel is no modal', async () => {
    await open(
      `<div style="position: absolute"><div role="dialog" aria-modal="true">Colours</div><button>Thin</button><button>Bold</button></div>`,
    );
    expect(await outline()).toMatch(/^dialog\n Colours\n/);
  });

  test('text areas, tree rows, pictures, icons and canvases say what they are', async () => {
    const square = 'display: inline-block; width: 20px; height: 20px';
    await open(`<textarea aria-label="Note"></textarea>
      <table role="treegrid"><tr aria-level="2" aria-expanded="false"><td>src<td>4</table>
      <p><img src="/sales-chart.png" style="${square}"><img src="/line.png" alt="" style="${square}">
      <p>Press the <span class="icon icon-play" style="${square}"></span> key
      <p><span style="${square}; background: url(/dot.png)"></span> Plain<p><canvas></canvas>`);
    expect((await outline()).split('\n')).toEqual([
      'textbox "Note" [ref] multiline',
      'treegrid',
      ' row "" [ref] collapsed level=2 src | 4',
      'img "" hint="sales chart"',
      'Press the img "" hint="play" key',
      'Plain',
      'canvas "" [ref] (drawn; read it with browser_screenshot)',
    ]);
    expect(await pageText()).toMatch(/Press the !\[play\] key.*# a canvas is drawn here/s);
  });
});
