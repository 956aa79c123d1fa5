import { readFileSync } from 'node:fs';
import { usePilot } from '@nexus/testkit';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';

const { ok, call, site } = usePilot();

const CARDS = ['4000056655665556', '5555555555554444'];
const STYLE = '<style>* { font: 16px monospace; caret-color: transparent } iframe { height: 70px }</style>';

/** Shows the card's number in every kind of place. */
function checkout(card: string, words = 'Thank you'): string {
  const field = `<input autocomplete="cc-number" value="${card}">`;
  const both = `${STYLE}${field} Card ${card}`;
  const grouped = card.replace(/\d{4}/g, '<b>$&</b> ');
  return site.page(`${STYLE}<main>
    <h1>${words}</h1>${field}<input autocomplete="cc-csc" value="${card.slice(-3)}">
    <p>Paid with ${card} today</p><p>${grouped}</p><p style="text-shadow: 0 20px red">${card}</p>
    <p style="background: red; background-clip: text; color: transparent; -webkit-text-stroke: 1px blue">${card}</p>
    <p id="chosen">${card}</p><p id="live"></p><p id="printed"></p>
    <textarea>Use ${card}</textarea><select><option>Visa ${card}</option></select>
    <svg height="20"><text y="15">${card}</text></svg>
    <div><template shadowrootmode="closed">${both}<slot></slot></template> ${card}</div>
    <iframe src="${site.page(both)}"></iframe><iframe src="${site.page(both, { host: 'pay.test' })}"></iframe>
    <iframe srcdoc='${both}'></iframe></main>
    <script>
      getSelection().selectAllChildren(chosen);
      (function draw() { live.innerHTML = '<i>${card}</i>'; requestAnimationFrame(draw) })();
      onbeforeprint = () => printed.textContent = 'Receipt ${card.replace(/\d{4}(?!$)/g, '$& ')}';
      onafterprint = () => printed.textContent = '';
    </script>`);
}

async function pictures(url: string) {
  await ok('browser_navigate', { url });
  const taken = [
    await ok('browser_screenshot', { format: 'png' }),
    await ok('browser_screenshot', { format: 'png', target: 'css=main' }),
    await ok('browser_screenshot', { format: 'png', fullPage: true }),
    await ok('browser_computer', { action: 'zoom', region: [0, 0, 700, 500] }),
  ];
  await ok('browser_record', { action: 'start' });
  const { path } = JSON.parse((await ok('browser_record', { action: 'stop' })).text);
  return [...taken.map(({ images }) => JSON.stringify(images)), readFileSync(path, 'base64')];
}

test('a key that a page shows is covered, although it was never in a field', async () => {
  const shots = [];
  for (const key of ['x7Kq2LmZ9vBn4RtY8wPd', 'H3sJ6fUc1aXe5GoN0iWb']) {
    const url = site.page(
      `${STYLE}<p>Your token: <code>ghp_${key}${[...key].reverse().join('').slice(4)}</code></p>`,
    );
    await ok('browser_navigate', { url });
    shots.push(JSON.stringify((await ok('browser_screenshot', { format: 'png' })).images));
  }
  expect(shots[0] === shots[1]).toBe(true);
});

test('two secrets of one length give the same pictures, and other text does not', async () => {
  const [one = '', other = ''] = CARDS;
  const first = await pictures(checkout(one));
  const isSame = (each: string, index: number) => each === first[index];
  expect((await pictures(checkout(other))).map(isSame)).toEqual([true, true, true, true, true]);
  await ok('browser_navigate', { url: checkout(one, 'Thank her') });
  expect(JSON.stringify((await ok('browser_screenshot', { format: 'png' })).images)).not.toBe(first[0]);
});

test('a PDF holds the page’s text, and no part of a secret', async () => {
  await ok('browser_navigate', { url: checkout('4242424242424242') });
  const { path } = JSON.parse((await ok('browser_pdf')).text);
  const { text } = await extractText(new Uint8Array(readFileSync(path)), { mergePages: true });
  expect(text).toMatch(/Thank you.*•{16}/s);
  expect(text).not.toMatch(/\d/);
});

test('the page notices nothing, and is as before afterwards', async () => {
  const url = site.page(`${STYLE}<input id="card" autocomplete="cc-number"><p>6011111111111117</p>
    <button onclick="record([document.adoptedStyleSheets.length, CSS.highlights.size, card.value])">State</button>
    <script>
      new MutationObserver(() => record('changed')).observe(document, { subtree: true, attributes: true, childList: true });
    </script>`);
  await ok('browser_navigate', { url });
  await ok('browser_type', { target: 'css=#card', text: '6011111111111117' });
  const before = await site.records();
  await ok('browser_screenshot');
  await ok('browser_pdf');
  expect((await ok('browser_click', { target: 'State' })).text).not.toMatch(/^[+~-] /m);
  expect(await site.records()).toEqual([...before, [0, 0, '6011111111111117']]);
});

test('an empty secret field keeps its placeholder', async () => {
  const shots = [];
  for (const autocomplete of ['cc-number', 'off']) {
    const filled = '<input autocomplete="cc-csc" value="123">';
    const url = site.page(`${STYLE}${filled}<input autocomplete="${autocomplete}" placeholder="Type here">`);
    await ok('browser_navigate', { url });
    shots.push((await ok('browser_screenshot', { format: 'png' })).images);
  }
  expect(shots[0]).toEqual(shots[1]);
});

test('the cover is removed after a failure', async () => {
  const url = site.page(`<input autocomplete="cc-number" value="4012888888881881">
    <button onclick="record(document.adoptedStyleSheets.length)">State</button>
    <script>
      (function watch() { document.adoptedStyleSheets.length ? alert('Stop') : setTimeout(watch) })();
    </script>`);
  await ok('browser_navigate', { url });
  expect((await call('browser_screenshot')).text).toMatch(/^DIALOG_OPEN/);
  await ok('browser_dialog', { accept: true });
  await ok('browser_click', { target: 'State' });
  expect(await site.records()).toEqual([0]);
});

test('a frame that does not answer is left blank, and the result says so', async () => {
  let hang: (release: () => void) => void;
  const hanging = new Promise<() => void>((resolve) => {
    hang = resolve;
  });
  const { pathname } = new URL(site.route('/hang', (_, response) => hang(() => response.end())));
  const frame = site.page(
    `<input autocomplete="cc-number" value="4012888888881881"><script>
      onmessage = () => { const request = new XMLHttpRequest(); request.open('GET', '${pathname}', false); request.send() };
    </script>`,
    { host: 'pay.test' },
  );
  const page = (style: string) => site.page(`<iframe style="${style}" src="${frame}"></iframe>`);
  await ok('browser_navigate', { url: page('visibility: hidden') });
  const blank = await ok('browser_screenshot');
  await ok('browser_navigate', { url: page('') });
  await ok('browser_javascript', { code: 'setTimeout(() => frames[0].postMessage("", "*"))' });
  const release = await hanging;
  const shot = await ok('browser_screenshot').finally(release);
  expect(shot.text).toContain('is left blank');
  expect(shot.images).toEqual(blank.images);
});
