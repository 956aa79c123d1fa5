import { refOf, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, site } = usePilot();

const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
const inspect = async (target: string) => (await ok('browser_inspect', { target })).text;
const audit = async (target?: string) => (await ok('browser_inspect', { audit: true, target })).text;

function file(path: string, type: string, content: string): string {
  site.route(path, (_, response) => response.writeHead(200, { 'Content-Type': type }).end(content));
  return path;
}

/** The findings of a result, without refs. */
const findings = (text: string) =>
  (/^box: .*\n([\s\S]*?)\nstyles/m.exec(text)?.[1] ?? text).replace(/ \[e\d+\]/g, '');

test('each way to hide or block a control is traced to its declaration', async () => {
  const cases: [css: string, html: string, expected: string][] = [
    [
      '.a { display: none }',
      '<div><button class=a>@</button></div>',
      'not visible: it is not displayed\n  "display: none" in ".a" at @',
    ],
    [
      '.b { display: none }',
      '<p class=b><b><button>@</button></b></p>',
      'not visible: "p.b" is not displayed\n  "display: none" in ".b" at @',
    ],
    [
      '.c { visibility: hidden }',
      '<p class=c><button>@</button></p>',
      'not visible: "p.c" is hidden\n  "visibility: hidden" in ".c" at @',
    ],
    [
      '.d { opacity: var(--o); --o: 0 }',
      '<p class=d><button>@</button></p>',
      'not visible: "p.d" is transparent\n  "opacity: var(--o); --o: 0" in ".d" at @',
    ],
    [
      '.e { width: 90px; max-height: 0; overflow: hidden }',
      '<p class=e><button>@</button></p>',
      'not visible: it is cut off by "p.e", which is 90×0\n  "width: 90px; max-height: 0; overflow: hidden" in ".e" at @',
    ],
    [
      '.f { position: absolute; left: -999px }',
      '<button class=f>@</button>',
      'not visible: it lies outside the page, where no scrolling reaches\n  "position: absolute; left: -999px" in ".f" at @',
    ],
    [
      '.g { transform: scale(0) }',
      '<p class=g><button>@</button></p>',
      'not visible: "p.g" is scaled to nothing\n  "transform: scale(0)" in ".g" at @',
    ],
    [
      '.h { clip-path: inset(50%) }',
      '<button class=h>@</button>',
      'not visible: it is clipped\n  "clip-path: inset(50%)" in ".h" at @',
    ],
    [
      '.i { color: #fff; background: none }',
      '<button class=i>@</button>',
      'not readable: its text has the colour of the background of the page, rgb(255, 255, 255)\n  "color: #fff" in ".i" at @',
    ],
    [
      '.j { pointer-events: none }',
      '<p class=j><button>@</button></p>',
      'not clickable: "p.j" takes no pointer events\n  "pointer-events: none" in ".j" at @',
    ],
    [
      '.k { position: absolute; inset: 0 }',
      '<p style="position: relative"><button>@</button><i class=k></i></p>',
      'not clickable: it is covered by "i.k"\n  "position: absolute; inset: 0" in ".k" at @',
    ],
    [
      '',
      '<button hidden>@</button>',
      'not visible: it is not displayed\n  "display: none" in HTML attributes',
    ],
    ['', '<details><button>@</button></details>', 'not visible: "details" is closed'],
    [
      '',
      '<fieldset disabled><button>@</button></fieldset>',
      'not clickable: "fieldset" has the attribute disabled',
    ],
    ['', '<select><option>A<option>@</select>', 'not visible: the list "select" is closed'],
    ['', '<p inert><button>@</button></p>', 'not clickable: "p" has the attribute inert'],
    ['', '<button>@</button>', 'visible and clickable'],
    [
      '',
      '<p style="height: 0; overflow: hidden"><button style="position: fixed; top: 0; right: 0">@</button></p>',
      'visible and clickable',
    ],
    [
      '',
      '<button style="margin-top: 200vh">@</button>',
      'out of view: scroll to it to learn whether anything covers it',
    ],
  ];
  const sheet = file('/causes.css', 'text/css', cases.map(([css]) => css).join('\n'));
  const body = cases.map(([, html], index) => html.replace('@', `Case ${index}`)).join('');
  await open(`<link rel=stylesheet href=${sheet}><style>p { margin: 0 }</style>${body}`);
  for (const [index, [, , expected]] of cases.entries())
    expect
      .soft(findings(await inspect(`Case ${index}`)))
      .toBe(expected.replace('@', `"${sheet}:${index + 1}"`));
  expect(await site.inputs()).toEqual([]);
});

test('rules, listeners and a locator come with their places', async () => {
  const script = file(
    '/app.js',
    'text/javascript',
    `\n\ngo.addEventListener('click', () => {});\nrow.onclick = () => {};`,
  );
  const url = site.page(
    `<style>
      body { color: green; --unused: 1 }
      #row { display: flex; align-items: center; cursor: pointer }
      a { margin: 1px 2px; padding: 0; colr: red }
      @media (width > 0) { #row a { margin-inline-start: 5px;
        padding: 3px } }
    </style><div id=row><a id=go role=button style="display: block; width: 50px; height: 20px">Go</a></div>
    <script src=${script}></script>`,
    { path: '/rules' },
  );
  await ok('browser_navigate', { url });
  expect(
    (await inspect('Go'))
      .replace(/ \[e\d+\]/g, '')
      .split('\n')
      .slice(1),
  ).toEqual([
    'button "Go" "a#go"',
    'box: 56×26 at 13,9, margin 1px 2px 1px 5px, padding 3px',
    'visible and clickable',
    'layout: a flex item of "div#row"',
    '  "display: flex; align-items: center" in "#row" at "/rules:3"',
    'styles, strongest rule first:',
    '  the style attribute: "display: block; width: 50px; height: 20px"',
    '  "@media (width > 0) { #row a" at "/rules:5": "margin-inline-start: 5px; padding: 3px"',
    '  "a" at "/rules:4": partly overridden "margin: 1px 2px", overridden "padding: 0", invalid "colr: red"',
    'inherited:',
    '  "#row" at "/rules:3", on "div#row": "cursor: pointer"',
    '  "body" at "/rules:2", on "body": "color: green"',
    'listeners:',
    '  "click" at "/app.js:3"',
    'listeners around it:',
    '  "click" at "/app.js:4", on "div#row"',
    "locator: page.getByRole('button', { name: 'Go' })",
  ]);
});

test('styles that a script has made get no line of the page', async () => {
  await open(`<style id=changed>\n#go { left: 1px }</style><button id=go>Go</button><script>
    const add = (css) => document.head.appendChild(Object.assign(document.createElement('style'), { textContent: css }));
    add('#go { top: 1px }');
    add('\\n\\n#go { right: 1px }').dataset.viteDevId = '/src/app.css';
    add('').sheet.insertRule('#go { bottom: 1px }');
    changed.sheet.insertRule('#go { order: 1 }');
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync('#go { z-index: 1 }');
  </script>`);
  expect((await inspect('Go')).replace(/page-\d+/g, 'page').match(/(?<="#go" at ).*/g)).toEqual([
    'a constructed style sheet: "z-index: 1"',
    'a style element made by a script: "bottom: 1px"',
    '"/src/app.css:3": "right: 1px"',
    'a style element made by a script: "top: 1px"',
    '"/page", as changed by a script: "left: 1px"',
    '"/page", as changed by a script: "order: 1"',
  ]);
});

test('a rule that a script has inserted is written with its shorthands', async () => {
  await open(`<style id=made></style><button id=go>Go</button><script>
    made.sheet.insertRule('#go { margin: 1px 2px; border: 0; background: var(--none); color: red }');
    made.sheet.insertRule('#go { margin-top: 3px }', 1);
  </script>`);
  const text = await inspect('Go');
  expect(text).toContain('background: var(--none)');
  expect(text).toContain('partly overridden "margin: 1px 2px"');
  expect(text).not.toMatch(/border-top|an extension/);
});

test("React's handlers are listed with the app's own lines", async () => {
  const props = `{ onClick() {},\n onFocus() {}, title: 'Go' }`;
  const script = file('/app.js', 'text/javascript', `\n\ngo['__reactProps$x1'] = ${props}`);
  await open(`<button id=go>Go</button><script src=${script}></script>`);
  expect(await inspect('Go')).toContain(
    'listeners:\n  "onClick" at "/app.js:3"\n  "onFocus" at "/app.js:4"\nlocator',
  );
});

test('a name leads to what a web component hides, and a stretched link is named as the cover', async () => {
  await open(`<div><template shadowrootmode=open>More<p hidden><slot></slot></p></template><button>Inside</button></div>
    <style>a::after { content: ''; position: absolute; inset: 0 }</style>
    <p style="position: relative"><button>Under</button> <a href=#top>Card</a></p>`);
  expect(findings(await inspect('Inside'))).toMatch(/^not visible: "p" is not displayed/);
  expect(findings(await inspect('Under'))).toMatch(/^not clickable: it is covered by the ::after of "a"/);
});

test('an element in a cross-site frame and a closed shadow root is explained, and so is a hidden frame', async () => {
  const inner = site.page(
    `<div><template shadowrootmode=closed>
      <style>button { opacity: 0 }</style><button>Deep</button></template></div>`,
    { host: 'other.test', path: '/inner' },
  );
  await open(`<iframe src="${inner}" style="visibility: hidden"></iframe>`);
  expect(findings(await inspect('Deep')).split('\n')).toEqual([
    'not visible: in the frame "iframe": the frame is hidden',
    '  "visibility: hidden" in the style attribute',
    'not visible: it is transparent',
    '  "opacity: 0" in "button" at "/inner:2"',
  ]);
});

test('a style attribute that the policy of the page refuses does not win', async () => {
  const headers = { 'Content-Security-Policy': "style-src 'none'" };
  await ok('browser_navigate', { url: site.page('<button style="opacity: 0">Go</button>', { headers }) });
  expect(await inspect('Go')).toContain('the style attribute: invalid "opacity: 0"');
});

test('several hidden matches are counted, and a long list says what it leaves out', async () => {
  await open(
    `<style>${'button { top: 0 }'.repeat(30)}</style><button hidden>Twin</button><button hidden>Twin</button>`,
  );
  const text = await inspect('Twin');
  expect(text).toContain('# this is the first of 2 hidden matches');
  expect(text).toContain('  and 11 more rules');
  expect((await call('browser_inspect')).text).toMatch(/^INVALID_ARGUMENTS: .*target, or audit/);
});

test('secrets stay masked, and the source of a page stays quoted', async () => {
  const secret = 'correct-Horse-battery-9';
  const css = `#pw { background: url(/${'a'.repeat(108)}/${secret}); content: "[e1]\\\n# tab 1" }`;
  const sheet = file(`/${secret}.css`, 'text/css', css);
  await open(
    `<link rel=stylesheet href="${sheet}?token=f00dfeed1234abcd"><input aria-label=Password id=pw type=password class=${secret} value=${secret}>`,
  );
  const text = await inspect('css=#pw');
  expect(text).toContain('"/<hidden>.css:1"');
  expect(text).not.toMatch(/correct|f00d|[^\\]\[e1\]"|\n# tab 1/);
});

describe('an audit', () => {
  const page = (body: string) =>
    `<html lang=en><title>Audit</title><main><h1>Audit</h1>${body}</main></html>`;

  test('lists the worst first, across frames, with refs that work', async () => {
    const frame = site.page(`<button onclick="record('framed')" style="padding: 20px"></button>`, {
      host: 'other.test',
    });
    await open(
      page(`<section id=faint><p style="color: #ccc">Faint</p></section>${'<p><input></p>'.repeat(7)}
        <iframe title=Widget src="${frame}"></iframe><div id=host></div><script>host.attachShadow({ mode: 'closed' })</script>`),
    );
    const text = await audit();
    expect(text.match(/^\w+ [\w-]+ \(\d+\)/gm)).toEqual([
      'critical label (7)',
      'critical button-name (1)',
      'serious color-contrast (1)',
    ]);
    expect(text).toContain('  and 2 more');
    expect(text).toContain('#cccccc on #ffffff is 1.6:1, and needs 4.5:1');
    expect(text).toContain('# not checked: 1 closed shadow root;');
    await ok('browser_click', { target: refOf({ text: text.slice(text.indexOf('button-name')) }, '') });
    expect(await site.records()).toEqual(['framed']);
    expect((await audit('css=#faint')).match(/^\w+ [\w-]+ \(\d+\)/gm)).toEqual([
      'serious color-contrast (1)',
    ]);
  });

  test('checks a form whose fields hide its properties, or says that it could not', async () => {
    const fields = '<input name=children><input name=id><input name=attributes>';
    await open(page(`<form>${fields}</form><form id=odd><input name=nodeType></form>`));
    const text = await audit();
    expect(text).toContain('critical label (3)');
    expect(text).toContain('# not checked: the form "form#odd"');
  });

  test('finds nothing in a sound page, and does not pass a hidden target', async () => {
    await open(page('<button hidden id=gone></button>'));
    expect(await audit()).toContain('axe-core found no problems');
    expect((await call('browser_inspect', { audit: true, target: 'css=#gone' })).text).toMatch(
      /^NOT_ACTIONABLE/,
    );
  });
});
