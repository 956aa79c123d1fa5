// @module-tag window
import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, site } = usePilot();
const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
const click = async (target: string, more = {}) => (await ok('browser_click', { target, ...more })).text;
const SAVE = `<button onclick="record('saved')">Save</button>`;

describe('clicking', () => {
  test.each(
    Object.entries({
      'far down a scrolling pane': `<div style="height:200px;overflow:auto"><div style="height:3000px"></div>${SAVE}</div>`,
      'far to the right in a smooth pane': `<div style="overflow:auto;scroll-behavior:smooth"><div style="margin-left:4000px">${SAVE}</div></div>`,
      'under a sticky header': `<header style="position:fixed;inset:0 0 40%;background:#fff">Shop</header>
        <div style="height:1000px"></div>${SAVE}<div style="height:3000px"></div><script>scrollTo(0, 990)</script>`,
      'that slides in': `<style>@keyframes in { from { translate: 900px } } button { animation: in .6s }</style>${SAVE}`,
      'that a script moves in': `<div style="position:relative;left:600px">${SAVE}</div><script>let x = 600;
        const timer = setInterval(() => { document.querySelector('div').style.left = (x -= 30) + 'px'; x || clearInterval(timer) }, 20)</script>`,
      'that is enabled late': `<fieldset disabled>${SAVE}</fieldset>
        <script>setTimeout(() => document.querySelector('fieldset').disabled = false, 500)</script>`,
      'whose cover goes away': `${SAVE}<p style="position:fixed;inset:0;margin:0"></p>
        <script>setTimeout(() => document.querySelector('p').remove(), 500)</script>`,
      'that is half covered': `<style>button { width: 300px }</style>${SAVE}<p style="position:fixed;inset:0;width:200px;margin:0"></p>`,
      'that the hover pushes aside': `<div onmouseover="this.style.paddingTop = '80px'">${SAVE}</div>`,
    }).map(([name, html]) => [name, html.replace("record('saved')", "record('saved'); this.after('Done')")]),
  )('a button %s is clicked once', async (_, html) => {
    await open(html);
    expect(await click('Save')).toContain('Done');
    expect(await site.records()).toEqual(['saved']);
    expect((await site.inputs()).filter(({ target }) => target === 'button')).toEqual([
      { type: 'click', trusted: true, target: 'button' },
    ]);
  });

  test('a button under a transparent overlay is refused, and the overlay is named', async () => {
    await open(`${SAVE}<div id="veil" style="position:fixed;inset:0;opacity:0"></div>`);
    const { text } = await call('browser_click', { target: 'Save' });
    expect(text).toMatch(/NOT_ACTIONABLE.*covered by .*div#veil/s);
    expect(await site.inputs()).toEqual([]);
  });

  test.each([
    'display:none',
    'opacity:0;position:absolute',
    'position:absolute;left:-9999px',
    'width:0;height:0',
  ])(
    'a checkbox hidden by %s is toggled through its label, and not through the link in it',
    async (style) => {
      await open(`<input id="terms" type="checkbox" style="${style}" onchange="record(this.checked)">
        <label for="terms">I accept <a href="/terms">the long terms of sale</a> fully</label>`);
      expect(await click('I accept the long terms of sale fully')).toContain('checked');
      expect(await site.records()).toEqual([true]);
    },
  );

  test('the button, count and modifiers reach the page', async () => {
    await open(`<button ondblclick="record('double'); this.after('!')" onclick="event.shiftKey && record('shift'); this.after('!')"
      oncontextmenu="record('menu'); this.after('!'); return false">Row</button>`);
    await click('Row', { count: 2 });
    await click('Row', { modifiers: ['shift'] });
    await click('Row', { button: 'right' });
    expect(await site.records()).toEqual(['double', 'shift', 'menu']);
  });

  test.each([
    ['browser_click', { target: 'Size' }],
    ['browser_computer', { action: 'left_click', coordinate: [50, 50] }],
  ])('%s focuses a native select without opening it, and says how to choose', async (tool, args) => {
    await open(`<dialog id="box"><select aria-label="Size" style="position:fixed;inset:0;width:99px;height:99px"
      onmousedown="record(event.defaultPrevented)" onfocus="record('focus')" onclick="record(matches(':open'))">
      <option>S<option>M</select><button autofocus onclick="record('saved')">Save</button></dialog><script>box.showModal()</script>`);
    expect((await ok(tool, args)).text).toContain('browser_fill_form');
    await click('Save');
    expect(await site.records()).toEqual([false, 'focus', false, 'saved']);
  });
});

describe('the report', () => {
  const slow = () =>
    site.route('/slow', (_, response) => void setTimeout(() => response.end('Three results'), 300));
  const SEARCH = `fetch('/slow').then((reply) => reply.text()).then((text) => out.textContent = text)`;

  test.each([
    ['a request', SEARCH],
    ['a debounce and then a request', `setTimeout(() => ${SEARCH}, 300)`],
    ['a spinner', `out.textContent = 'Loading…'; setTimeout(() => out.textContent = 'Three results', 700)`],
    [
      'a disabled button',
      `this.disabled = true; setTimeout(() => { this.disabled = false; out.textContent = 'Three results' }, 300)`,
    ],
  ])('waits out %s', async (_, script) => {
    slow();
    await open(`<button onclick="${script}">Search</button><p id="out"></p>`);
    expect(await click('Search')).toContain('Three results');
  });

  test('says that nothing changed, and tells what came later with the next result', async () => {
    let answer = () => {};
    const asked = new Promise<void>((resolve) =>
      site.route('/later', (_, response) => {
        answer = () => response.end();
        resolve();
      }),
    );
    await open(`<button onclick="record('idle')">Idle</button><p id="out"></p>
      <button onclick="fetch('/later').then(() => { out.textContent = 'Late news'; record('shown') })">Ask</button>`);
    expect(await click('Idle')).toContain('the input was delivered, and nothing changed');
    expect(await site.next()).toBe('idle');
    expect(await click('Ask')).toContain('still waiting for');
    await asked;
    answer();
    expect(await site.next()).toBe('shown');
    expect(await click('Idle')).toMatch(/# before this call:\n\+ Late news/);
  });

  test('marks lines that came, changed and went, and names a new address and an uncaught error', async () => {
    await open(`<p id="a">Old</p><p id="b">Count 1</p><button onclick="a.remove(); b.firstChild.data = 'Count 2';
      this.insertAdjacentHTML('afterend', '<p><a href=/x>Next</a>'); location.hash = 'step2'; missing()">Go</button>`);
    const text = await click('Go');
    expect(text).toMatch(/~ Count 2\n\+ link "Next" \[e\d+\]\n- Old/);
    expect(text).toContain('#step2');
    expect(text).toContain('missing is not defined');
  });

  test('tells a change far from the click on a page of 5,000 rows, and nothing else', async () => {
    const rows = Array.from({ length: 5000 }, (_, row) => `<tr><td>Item ${row}<td><button>Add</button>`);
    await open(
      `<p id="cart">Empty</p><table onclick="record(cart.textContent = event.target.closest('tr').cells[0].textContent + ' added')">${rows.join('')}</table>`,
    );
    expect((await click('button "Add" in "Item 4000"')).split('\n').slice(1)).toEqual(['~ Item 4000 added']);
    expect(await site.records()).toEqual(['Item 4000 added']);
  });

  test('keeps a ticking clock apart from the effect', async () => {
    await open(`<p id="clock"></p><button onclick="clock.before('Saved')">Save</button><script>let ticks = 0;
      setInterval(() => { clock.textContent = '12:00:' + ticks; ++ticks === 20 && record('running') }, 15)</script>`);
    await site.next();
    expect(await click('Save')).toMatch(/\n\+ Saved(\n# changing by itself:\n~ 12:00:\d+)?(\n# before|$)/);
  });

  test('is bounded, and says that there is more', async () => {
    await open(
      `<button onclick="for (let n = 0; n < 500; n++) this.insertAdjacentHTML('beforebegin', '<p>Result number ' + n)">All</button>`,
    );
    const text = await click('All');
    expect(text.length).toBeLessThan(2400);
    expect(text).toContain('browser_read_page has all');
  });
});

describe('frames and shadow roots', () => {
  const FORM = `<label>Note <input></label><button onclick="record(this.previousSibling.control.value); this.after('Kept')">Keep</button>`;
  const frame = (html: string, host: string, style = '') =>
    `<iframe style="width:90%;height:90%;min-height:120px;${style}" src="${site.page(html, { host })}"></iframe>`;
  const shadow = (mode: string, html: string) =>
    `<div><template shadowrootmode="${mode}">${html}</template></div>`;

  test.each(
    Object.entries({
      'a cross-origin frame': () => frame(FORM, 'b.test'),
      'a scaled frame far down the page': () =>
        `<div style="height:3000px"></div>${frame(FORM, 'b.test', 'scale:.6;border:20px solid')}`,
      'nested frames of three sites': () =>
        frame(`<h1>Outer</h1>${frame(`<p style="height:900px"></p>${FORM}`, 'c.test')}`, 'b.test'),
      'an open shadow root': () => shadow('open', FORM),
      'closed shadow roots in a frame': () => frame(shadow('closed', shadow('closed', FORM)), 'b.test'),
      'a frame in a closed shadow root': () => shadow('closed', frame(FORM, 'b.test')),
    }),
  )('controls in %s are shown, typed into and clicked', async (_, html) => {
    expect((await open(html())).text).toMatch(/textbox "Note" \[e\d+\]/);
    await ok('browser_type', { target: 'Note', text: 'Grüße' });
    await ok('browser_type', { text: ' 你好' });
    expect(await click('Keep')).toContain('Kept');
    expect(await site.records()).toEqual(['Grüße 你好']);
  });
});

describe('hovering', () => {
  test('a menu that a style sheet opens is reported, and its item can be clicked', async () => {
    await open(
      `<style>nav p { display: none } nav:hover p { display: block }</style><nav><span>Products</span><p>${SAVE}</p></nav>`,
    );
    expect((await ok('browser_hover', { target: 'Products' })).text).toMatch(/\+ button "Save" \[e\d+\]/);
    await click('Save');
    expect(await site.records()).toEqual(['saved']);
  });

  test('a late tooltip and the browser’s own are reported, also on a disabled button', async () => {
    await open(`<p style="margin-top:200px"><button disabled title="Needs a name"
      onpointerenter="record(event.isTrusted); setTimeout(() => this.after('Fill in the form'), 600)">Send</button>`);
    const { text } = await ok('browser_hover', { target: 'Send' });
    expect(text).toContain('its tooltip says "Needs a name"');
    expect(text).toContain('Fill in the form');
    expect(await site.records()).toEqual([true]);
  });
});

describe('dragging', () => {
  const CARD = `<p draggable="true" ondragstart="event.dataTransfer.setData('text/plain', 'card 7')">Card</p>`;
  const BIN = `<p style="padding:30px" ondragover="return false"
    ondrop="record([event.dataTransfer.getData('text/plain'), event.isTrusted]); this.append(' is full'); return false">Bin</p>`;
  const drag = async (from: string, to: string) => (await call('browser_drag', { from, to })).text;

  test.each(
    Object.entries({
      'beside it': () => CARD + BIN,
      'far down the page': () => `${CARD}<div style="height:3000px"></div>${BIN}`,
      'that shows only during the drag': () =>
        `<div ondragstart="setTimeout(() => zone.hidden = false)">${CARD}</div><div id="zone" hidden>${BIN}</div>`,
      'in a frame': () => `${CARD}<iframe src="${site.page(BIN)}"></iframe>`,
      'inside a cross-origin frame': () =>
        `<h1>Board</h1><iframe height="300" src="${site.page(CARD + BIN, { host: 'b.test' })}"></iframe>`,
    }),
  )('HTML5 drag and drop reaches a zone %s', async (_, html) => {
    await open(html());
    expect(await drag('Card', 'Bin')).toContain('is full');
    expect(await site.records()).toEqual([['card 7', true]]);
  });

  test('a drop that nothing accepts is an error, and the next click works', async () => {
    await open(`${CARD}<p>Wall</p>${SAVE.replace('">', `; this.remove()">`)}`);
    expect(await drag('Card', 'Wall')).toMatch(/NOT_ACTIONABLE.*does not accept a drop/s);
    await click('Save');
    expect(await site.records()).toEqual(['saved']);
  });

  test('a list that makes room only past an item’s middle is reordered', async () => {
    await open(`<style>p { height: 40px; user-select: none }</style><p id="one">One</p><p>Two</p><p id="three">Three</p><script>
      onmouseup = ({ y }) => { y > three.offsetTop + 20 ? three.after(one) : three.before(one); record(one.previousSibling.id) }</script>`);
    expect(await drag('One', 'Three')).toContain('# now after "Three":\n~ One');
    expect(await site.records()).toEqual(['three']);
  });

  test('a drag to a target that is not there is called off', async () => {
    await open(`<div ondragend="record(event.dataTransfer.dropEffect)">${CARD}</div>${BIN}`);
    expect(await drag('Card', 'Basket')).toContain('TARGET_NOT_FOUND');
    expect(await site.next()).toBe('none');
  });

  test.each([0, 200])(
    'a pointer drag that starts after a hold of %i ms drops, with its ghost in the way',
    async (hold) => {
      await open(`<p id="piece" style="user-select:none">Piece</p><p id="goal" style="margin-top:200px;padding:20px">Goal</p><script>
      let ghost, timer;
      piece.onpointerdown = () => timer = setTimeout(() => {
        ghost = document.body.appendChild(document.createElement('div'));
        ghost.style = 'position:fixed;inset:0';
      }, ${hold});
      onpointermove = () => ghost || clearTimeout(timer);
      onpointerup = ({ x, y }) => { ghost.remove(); record(document.elementFromPoint(x, y).id); goal.after(piece) };
    </script>`);
      expect(await drag('Piece', 'Goal')).toMatch(/# now (after|first)/);
      expect(await site.records()).toEqual(['goal']);
    },
  );
});

describe('by coordinate', () => {
  const PAD = `<canvas style="position:absolute;left:0;top:0" width="600" height="400" tabindex="0"></canvas><div style="height:3000px"></div>`;
  const computer = async (action: string, more = {}) =>
    (await ok('browser_computer', { action, ...more })).text;
  const listen = (types: string, what: string) =>
    open(`${PAD}<script>for (const type of '${types}'.split(' '))
      addEventListener(type, (e) => { record(${what}); document.body.append('.') })
      oncontextmenu = () => false</script>`);

  test('each kind of click hits its point', async () => {
    await listen('mouseup', '[e.button, e.detail, e.x, e.y, e.ctrlKey].join()');
    await computer('left_click', { coordinate: [10, 20], text: 'ctrl' });
    await computer('right_click', { coordinate: [30, 40] });
    await computer('middle_click', { coordinate: [50, 60] });
    await computer('double_click', { coordinate: [70, 80] });
    await computer('triple_click', { coordinate: [90, 99] });
    expect(await site.records()).toEqual([
      '0,1,10,20,true',
      '2,1,30,40,false',
      '1,1,50,60,false',
      ...['0,1,70,80,false', '0,2,70,80,false'],
      ...['0,1,90,99,false', '0,2,90,99,false', '0,3,90,99,false'],
    ]);
  });

  test('the pointer moves and drags', async () => {
    await listen('mousemove mousedown mouseup', '[e.type, e.buttons, e.x, e.y].join()');
    await computer('mouse_move', { coordinate: [15, 25] });
    await computer('left_click_drag', { start_coordinate: [100, 100], coordinate: [300, 200] });
    const records = await site.records();
    expect(records).toEqual(
      expect.arrayContaining(['mousemove,0,15,25', 'mousedown,1,100,100', 'mousemove,1,300,200']),
    );
    expect(records.at(-1)).toBe('mouseup,0,300,200');
  });

  test('text and key sequences go where the focus is', async () => {
    await listen('keydown', 'e.key');
    await computer('type', { text: 'wa' });
    await computer('key', { text: 'Left shift+Tab' });
    expect(await site.records()).toEqual(['w', 'a', 'ArrowLeft', 'Shift', 'Tab']);
  });

  test('the wheel scrolls the pane under the pointer, and the result shows what came into view', async () => {
    const rows = Array.from({ length: 60 }, (_, row) => `<div style="height:50px">Row ${row}</div>`).join('');
    await open(`<div style="height:200px;overflow:auto" onscrollend="record(this.scrollTop)">${rows}</div>`);
    const text = await computer('scroll', {
      coordinate: [100, 100],
      scroll_direction: 'down',
      scroll_amount: 10,
    });
    expect(await site.next()).toBe(1000);
    expect(text).toContain('Row 21');
  });

  test('a screenshot and a zoom are images, a wait reports changes, and a missing argument is named', async () => {
    await open(PAD);
    await ok('browser_javascript', { code: `void setTimeout(() => document.body.append('Ready'), 300)` });
    expect(await computer('wait', { duration: 1 })).toContain('Ready');
    expect((await ok('browser_computer', { action: 'screenshot' })).images).toHaveLength(1);
    expect((await ok('browser_computer', { action: 'zoom', region: [0, 0, 100, 100] })).images).toHaveLength(
      1,
    );
    expect((await call('browser_computer', { action: 'left_click' })).text).toContain(
      'left_click needs coordinate',
    );
  });
});

describe('what a click hits and tells', () => {
  test('a wide item is clicked on its words', async () => {
    await open('<div onclick="record(event.target.localName)"><span>Notes</span></div>');
    await click('Notes');
    expect(await site.records()).toEqual(['span']);
  });

  test('the focus on the button that was just clicked is no effect', async () => {
    await open('<button>Idle</button>');
    const text = await click('Idle');
    expect(text).toContain('nothing changed');
    expect(text).not.toContain('focus');
  });

  test('a change of style is told although a clock ticks', async () => {
    await open(`<button onclick="this.className = 'red'">Mark</button><p id="left">900 sec</p>
      <script>let n = 900; setInterval(() => { left.textContent = --n + ' sec'; n === 897 && record('running') }, 100)</script>`);
    // A first tick that falls together with the click cannot be told from its effect.
    await site.next();
    expect(await click('Mark')).toContain('only styles or attributes did');
  });

  test('a pane that stays transparent for a moment is in the result', async () => {
    await open(`<button onclick="old.hidden = true; next.hidden = false; setTimeout(() => next.style.opacity = 1, 150)">Next</button>
      <p id="old">First</p><p id="next" hidden style="opacity:0">Second</p>`);
    expect(await click('Next')).toContain('Second');
  });
});

describe('a click on an awkward target', () => {
  test('reaches the link in a tab, and a point on a thin or hollow shape', async () => {
    const shape = (tag: string, name: string, geometry: string) =>
      `<${tag} role="button" aria-label="${name}" ${geometry} onclick="hit('${name}')"/>`;
    await open(`<script>const hit = (name) => { record(name); out.textContent = name + ' was hit' }</script><p id="out">None</p>
      <ul role="tablist"><li role="tab" style="display:inline-block;border:3px solid"><a href="#one" onclick="hit('One')">One</a></ul>
      <svg width="400" height="300" viewBox="0 0 200 150" fill="none" stroke="black">
        ${shape('circle', 'Ring', 'cx="50" cy="50" r="40" stroke-width="2"')}
        ${shape('path', 'Curve', 'd="M110 10 Q 190 10 190 90"')}
        ${shape('line', 'Rule', 'x1="10" y1="120" x2="190" y2="120" stroke-width="0.5"')}
        <g role="button" aria-label="Corner" onclick="hit('Corner')"><path d="M120 50 v50 h50"/></g></svg>`);
    for (const target of ['tab "One"', 'Ring', 'Curve', 'Rule', 'Corner']) await click(target);
    expect(await site.records()).toEqual(['One', 'Ring', 'Curve', 'Rule', 'Corner']);
  });

  test('hovers over a row to bring out its link', async () => {
    const row = (name: string, style: string) =>
      `<tr><td><a href="#">${name}</a><div style="${style}"><a href="#" onclick="record('${name}'); this.after('!')">Trash ${name}</a></div><td>dev`;
    await open(`<style>tr:hover div { all: revert !important }</style><table>
      ${row('Alpha', 'position:relative;left:-9999em')}${row('Beta', 'opacity:0;pointer-events:none')}</table>`);
    await click('Trash Alpha');
    await click('Trash Beta');
    expect(await site.records()).toEqual(['Alpha', 'Beta']);
  });

  test.each([':hover', ':active'])('arrives or fails if an icon shrinks on %s', async (state) => {
    await open(`<style>i { display: inline-block; width: 40px; height: 40px; background: red } i${state} { width: 4px }</style>
      <div role="button" style="margin-top:300px" onclick="record('row')">Mail <i title="Trash" onclick="event.stopPropagation(); record('trash'); this.after('!')"></i></div>`);
    const { isError } = await call('browser_click', { target: 'css=i' });
    expect(await site.records()).toEqual(isError ? [] : ['trash']);
  });
});

describe('the path of a drag', () => {
  const PAD = `<div role="button" style="position:absolute;left:80px;top:80px;width:40px;height:40px">A</div>
    <div role="button" style="position:absolute;left:280px;top:80px;width:40px;height:40px">B</div><p id="out" style="margin-top:400px">
    <style>body { user-select: none }</style><script>for (const type of ['mousedown', 'mousemove', 'mouseup', 'click'])
      document.addEventListener(type, (e) => { if (type !== 'mousemove' || e.buttons) record([type, e.x, e.y]); out.append('.') })</script>`;
  const computer = (action: string, more = {}) => ok('browser_computer', { action, ...more });
  const moves = async () =>
    ((await site.records()) as [string, number, number][]).filter(([type]) => type === 'mousemove');
  const presses = async () =>
    (await site.records()).map(String).filter((event) => /^mouse(down|up)/.test(event));

  test('is straight, and passes through every given point', async () => {
    await open(PAD);
    const path = [
      [100, 100],
      [100, 200],
      [300, 200],
      [300, 195],
    ];
    await computer('left_click_drag', { path });
    const all = await moves();
    expect(all.filter(([, x, y]) => x !== 100 && y !== 200 && !(x === 300 && y >= 195))).toEqual([]);
    expect(all).toEqual(expect.arrayContaining(path.slice(1).map((point) => ['mousemove', ...point])));
    expect(await presses()).toEqual(['mousedown,100,100', 'mouseup,300,195']);
  });

  test('ends at an offset from the start or from another target', async () => {
    await open(PAD);
    await ok('browser_drag', { from: 'A', offset: [-5, 0] });
    await ok('browser_drag', { from: 'B', to: 'A', offset: [15, 0] });
    await ok('browser_drag', { from: 'A', to: 'B' });
    expect((await moves()).filter(([, , y]) => y !== 100)).toEqual([]);
    expect((await presses()).filter((event) => event.includes('up'))).toEqual([
      'mouseup,95,100',
      'mouseup,115,100',
      'mouseup,302,100',
    ]);
    expect((await call('browser_drag', { from: 'A' })).text).toMatch(/^INVALID_ARGUMENTS/);
  });

  test('can be made in several calls, with a look in between', async () => {
    await open(PAD);
    await computer('mouse_move', { coordinate: [100, 100] });
    await computer('left_mouse_down');
    await computer('mouse_move', { coordinate: [200, 150] });
    await computer('screenshot');
    await computer('left_mouse_up');
    expect(await moves()).toContainEqual(['mousemove', 200, 150]);
    expect(await presses()).toEqual(['mousedown,100,100', 'mouseup,200,150']);
  });

  test('made in several calls also drops an HTML5 item', async () => {
    await open(`<p draggable="true" style="position:fixed;inset:0;height:50px;margin:0">Card</p>
      <p style="position:fixed;inset:100px 0 0" ondragover="return false" ondrop="record('dropped'); this.append('!')">Bin</p>`);
    await computer('left_mouse_down', { coordinate: [20, 10] });
    await computer('left_mouse_up', { coordinate: [20, 200] });
    expect(await site.records()).toEqual(['dropped']);
  });

  test('ends without a click when the client goes on with something else', async () => {
    await open(PAD);
    await computer('left_mouse_down', { coordinate: [100, 100] });
    expect(await click('B')).toContain('was released first');
    expect((await site.records()).map(String)).toEqual([
      ...['mousedown,100,100', 'mouseup,100,100'],
      ...['mousedown,300,100', 'mouseup,300,100', 'click,300,100'],
    ]);
    expect((await call('browser_computer', { action: 'left_mouse_up' })).text).toContain(
      'No mouse button is down',
    );
  });
});

describe('what shows late or briefly', () => {
  test('a message that is gone before the request ends is in the result, unless nobody could see it', async () => {
    site.route('/save', (_, response) => void site.next().then(() => response.end()));
    await open(`<p role="status" id="note"></p><p role="alert" id="unseen" hidden></p><p role="alert" id="old">Old news</p>
      <button onclick="save()">Save</button><script>
      async function save() {
        note.textContent = 'Only 2 left';
        unseen.textContent = 'Psst';
        old.className = 'fading';
        fetch('/save', { method: 'POST' });
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
        note.textContent = old.textContent = '';
        record('gone');
      }</script>`);
    expect(await click('Save')).toMatch(/# shown for a moment:\n\+ Only 2 left$/);
  });

  test.each([
    ['browser_hover', `onmouseenter="this.append(' >'); open_()"`],
    ['browser_click', `aria-expanded="false" onclick="this.ariaExpanded = true; open_()"`],
  ])('%s reports a submenu that follows a first change', async (tool, attributes) => {
    await open(`<div role="menuitem" style="margin-top:500px" ${attributes}>Share</div><p id="sub" hidden>By email</p>
      <script>const open_ = () => setTimeout(() => sub.hidden = false, 300)</script>`);
    expect((await ok(tool, { target: 'Share' })).text).toContain('By email');
  });

  test('a panel that a script slides open is in the result', async () => {
    await open(`<button aria-expanded="false" onclick="this.ariaExpanded = true; slide(0)">More</button>
      <div id="panel" style="height:0;overflow:hidden"><p>First line</p><p>Second line</p><p>Last line</p></div><script>
      const slide = (height) => { panel.style.height = height + 'px'; height < 120 && setTimeout(slide, 60, height + 20) }</script>`);
    expect(await click('More')).toContain('Last line');
  });

  test('a wait shows the awaited line of an output that arrives bit by bit', async () => {
    await open('<pre id="out"></pre><button>Run</button>');
    await click('Run');
    const code = `for (let n = 0; n < 150; n++) { out.append('This is line ' + n + '\\n'); await null } out.append('ZeroDivisionError')`;
    await ok('browser_javascript', { code });
    expect((await ok('browser_wait', { text: 'ZeroDivisionError' })).text).toMatch(
      /\+ This is line 5\n.*\+ ZeroDivisionError/s,
    );
  });

  test('what a page has changed twice to set itself up is not taken for a ticker', async () => {
    await open(
      `<p id="out"></p><button onclick="setTimeout(() => out.textContent = 'Three results', 100)">Search</button>`,
    );
    await ok('browser_javascript', {
      code: `out.textContent = 'Starting'; await null; out.textContent = 'Ready'`,
    });
    expect(await click('Search')).toMatch(/\[e\d+\]\n~ Three results/);
  });
});
