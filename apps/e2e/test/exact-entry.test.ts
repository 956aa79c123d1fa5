// @module-tag slow
import { describe, expect, test } from 'vitest';
import { useFormPilot } from './form-pilot.js';

const { call, ok, site, open, form, fill, type } = useFormPilot();

const CODE = 'if x:\n    a\n    b\nc';

describe('a changed value is not submitted', () => {
  const STRIPS = `value = value.replace('+', '')`;

  test.each([
    ['as it is typed', `oninput="${STRIPS}"`],
    ['as Enter goes down', `onchange="${STRIPS}"`],
  ])('by Enter, if the field changes it %s', async (_, handler) => {
    await form(`<label>Email <input name="e" ${handler}></label>`);
    expect(await type({ target: 'Email', text: 'ada+shop@example.com', submit: true })).toMatch(
      /^NOT_ACTIONABLE: .*"adashop@example.com"/,
    );
    expect(await site.records()).toEqual([]);
  });

  test.each([
    [
      'adds to it',
      `value.includes('@') || (value += '@corp.test', setSelectionRange(1, 1))`,
      'a',
      'a@corp.test',
    ],
    ['completes it', `value === 'Ada' && (value = 'Adam', setSelectionRange(3, 4))`, 'Ada', 'Adam'],
  ])('by Enter, if the field %s', async (_, handler, text, held) => {
    await form(`<label>User <input name="u" oninput="${handler}"></label>`);
    expect(await type({ target: 'User', text, submit: true })).toMatch(
      new RegExp(`^NOT_ACTIONABLE: .*"${held}"`, 's'),
    );
    expect(await site.records()).toEqual([]);
  });

  test.each([
    ['a default', '1', `value ||= '1'`, '5'],
    ['a prefix', '+49 30', `value.startsWith('+49 ') || (value = '+49 ')`, '+49 171'],
  ])('if an emptied field puts %s back, the given value replaces that', async (_, start, handler, text) => {
    await form(`<label>Value <input name="v" value="${start}" oninput="${handler}"></label>`);
    await type({ target: 'Value', text, clear: true, submit: true });
    expect(await site.records()).toEqual([`v,${text}`]);
  });

  test('if a field drops the hyphen of a range, unless it asks for a phone number', async () => {
    const names = ['Headphone price', 'Tell us your budget', 'Phone'];
    const inputs = names.map(
      (name) => `<input aria-label="${name}" oninput="value = value.replace('-', '')">`,
    );
    await form(inputs.join(''));
    for (const name of names)
      expect((await fill({ [name]: '1250-1799' })).startsWith('NOT_ACTIONABLE'), name).toBe(name !== 'Phone');
  });

  test('if a cleared text area puts its greeting back', async () => {
    await form(`<textarea aria-label="Note" oninput="value ||= 'Dear '">Old</textarea>`);
    expect(await type({ target: 'Note', text: 'Hi', clear: true })).toMatch(/^NOT_ACTIONABLE: .*"Dear Hi"/);
  });

  test('and a password that is cut short is not shown either', async () => {
    await form('<label>Password <input type="password" name="p" maxlength="8"></label>');
    const text = await fill({ Password: 'Numbat-12!!' }, 'Send');
    expect(text).toMatch(/^NOT_ACTIONABLE.*nothing was submitted/s);
    expect(text).not.toContain('Numbat');
    expect(await site.records()).toEqual([]);
  });

  test('if it is a revealed password in another case', async () => {
    await form('<label>Password <input name="password" oninput="value = value.toLowerCase()"></label>');
    expect(await fill({ Password: 'CorrectHorse' }, 'Send')).toContain('nothing was submitted');
    expect(await site.records()).toEqual([]);
  });

  test('by Enter, if a field out of sight took the keys and the page shows nothing of them', async () => {
    await open(`<textarea aria-label="Keys" style="position:fixed;left:-999px" oninput="value = ''"
      onkeydown="event.key === 'Enter' && record('sent')"></textarea>`);
    expect(await type({ target: 'Keys', text: 'hi', submit: true })).toMatch(
      /^NOT_ACTIONABLE.*does not show it/,
    );
    expect(await site.records()).toEqual([]);
  });

  test('by Enter, if only a canvas could show that the keys arrived', async () => {
    await open(
      `<textarea aria-label="Note" onkeydown="event.key === 'Enter' && record('sent'); return false"></textarea><canvas></canvas>`,
    );
    expect(await type({ target: 'Note', text: 'hi', submit: true })).toMatch(
      /^NOT_ACTIONABLE.*only a screenshot/,
    );
    expect(await site.records()).toEqual([]);
  });

  test('if the answer to a lookup overwrites it', async () => {
    const lookup = site.route('/zip', (_, response) => void setTimeout(() => response.end('Berlin'), 300));
    await form(`<label>Zip <input onchange="fetch('${lookup}').then(async (reply) => city.value = await reply.text())"></label>
      <label>City <input id="city" name="c"></label>`);
    expect(await fill({ Zip: '10115', City: 'Mitte' }, 'Send')).toContain('changed the value to "Berlin"');
    expect(await site.records()).toEqual([]);
  });

  test.each([
    ['Berlin', /changed the value to "Berlin".*nothing was submitted/s, []],
    ['MITTE', /Sent/, ['c,MITTE']],
  ])(
    'unless it keeps its meaning, if it becomes %s as the pointer reaches the button',
    async (city, told, sent) => {
      await form(`<label>City <input id="city" name="c"></label>
      <script>onpointerover = ({ target }) => { if (target.localName === 'button') city.value = '${city}' }</script>`);
      expect(await fill({ City: 'Mitte' }, 'Send')).toMatch(told);
      expect(await site.records()).toEqual(sent);
    },
  );

  test('by the next step of a batch', async () => {
    await form('<label>Time <input name="t" oninput="value = value.replace(/\\D/g, \'\')"></label>');
    const actions = [
      { name: 'fill_form', input: { fields: [{ target: 'Time', value: '1:30' }] } },
      { name: 'click', input: { target: 'Send' } },
    ];
    expect((await call('browser_batch', { actions })).isError).toBe(true);
    expect(await site.records()).toEqual([]);
  });

  test('if the page replaces its field with an empty one under another label', async () => {
    await form(`<p id="row"><label>City <input name="c"></label></p>
      <label><input type="checkbox" onclick="row.innerHTML = '<label>Town <input name=c></label>'">Abroad</label>`);
    expect(await fill({ City: 'Oslo', Abroad: true }, 'Send')).toMatch(
      /"Town".*refused.*nothing was submitted/s,
    );
    expect(await site.records()).toEqual([]);
  });
});

test('a button that acts as it goes down, and empties its form, is pressed once', async () => {
  await open(`<input id="note" aria-label="Note">
    <button onmousedown="record(note.value); note.value = ''; this.after('Sent')">Send</button>`);
  expect(await fill({ Note: 'Hi' }, 'Send')).toMatch(/^# tab.*Sent/s);
  expect(await site.records()).toEqual(['Hi']);
});

describe('boxes that pass the focus on after a delay', () => {
  const boxes = (ms: number, length = 1) =>
    form(
      [...Array(6 / length).keys()]
        .map(
          (index) => `<input name="d" aria-label="Digit ${index + 1}" maxlength="${length}"
            oninput="if (value.length === ${length}) setTimeout(() => this.nextSibling.focus?.(), ${ms})">`,
        )
        .join(''),
    );

  test.each([0, 80])('get every digit that is typed, at %i ms', async (ms) => {
    await boxes(ms);
    expect(await type({ target: 'Digit 1', text: '493817', submit: true })).toContain('the 5 boxes after it');
    expect(await site.records()).toEqual(['d,4 d,9 d,3 d,8 d,1 d,7']);
  });

  test('are filled from the first', async () => {
    await boxes(0, 3);
    await fill({ 'Digit 1': '493-817' }, 'Send');
    expect(await site.records()).toEqual(['d,493 d,817']);
  });

  test('take a second code in place of the first', async () => {
    await boxes(0);
    await fill({ 'Digit 1': '493817' });
    await fill({ 'Digit 1': '112233' }, 'Send');
    expect(await site.records()).toEqual(['d,1 d,1 d,2 d,2 d,3 d,3']);
  });

  test('are not submitted if the code is too long for them', async () => {
    await boxes(0, 3);
    expect(await fill({ 'Digit 1': '4938170' }, 'Send')).toContain('nothing was submitted');
    expect(await site.records()).toEqual([]);
  });
});

test('a text area out of sight takes keys by its name, unless the page has switched it off', async () => {
  await open(`<p id="cell"></p><textarea aria-label="Off" hidden></textarea>
    <textarea aria-label="Keys" style="position:absolute;left:-9999px" oninput="cell.append(value); record(value); value = ''"></textarea>`);
  expect(await type({ target: 'Keys', text: 'ab' })).toContain('the page took the keys');
  expect(await type({ target: 'Off', text: 'c' })).toMatch(/^NOT_ACTIONABLE.*is hidden/);
  expect(await site.records()).toEqual(['a', 'b']);
});

describe('an editor', () => {
  test('that indents each new line gets exact text', async () => {
    await form(`<textarea name="c" aria-label="Code" onkeydown="if (event.key === 'Enter') {
      document.execCommand('insertText', false, '\\n' + /^ */.exec(value.split('\\n').pop())); return false }"></textarea>`);
    await type({ target: 'Code', text: CODE });
    await ok('browser_click', { target: 'Send' });
    expect(await site.records()).toEqual([`c,${CODE}`]);
  });

  /** Keeps its text in a variable, behind a text area that stays empty. */
  const drawn = (copies: boolean) =>
    open(`<div style="position:relative"><pre id="view">old</pre>
      <textarea id="keys" aria-label="Source" style="position:absolute;top:0;width:1px;height:1px;padding:0;border:0"></textarea></div>
      <button onclick="record(view.textContent)">Save</button><script>
      let all = false;
      keys.onkeydown = ({ key, ctrlKey }) => { if (key !== 'Control') all = ctrlKey && key === 'a' };
      keys.onpaste = (event) => { view.textContent = (all ? '' : view.textContent) + event.clipboardData.getData('text'); return false };
      keys.oncopy = (event) => { if (${copies} && all) event.clipboardData.setData('text/plain', view.textContent); return false };
      </script>`);

  test('that draws its own text is read back through a copy event', async () => {
    await drawn(true);
    await fill({ Source: CODE }, 'Save');
    expect(await site.records()).toEqual([CODE]);
  });

  test('that cannot be read back is filled, and not submitted', async () => {
    await drawn(false);
    expect(await fill({ Source: CODE }, 'Save')).toMatch(
      /does not tell what it holds.*nothing was submitted/s,
    );
    await ok('browser_click', { target: 'Save' });
    expect(await site.records()).toEqual([CODE]);
  });

  test('whose select-all would take other blocks away gets its text, and keeps them', async () => {
    await open(`<div id="blocks"><p contenteditable aria-label="Body">Keep me</p>
      <p contenteditable aria-label="Caption" style="min-height:20px"></p></div><button onclick="record(blocks.innerText)">Save</button>
      <script>onkeydown = ({ key, ctrlKey, target }) => {
        if (ctrlKey && key === 'a' && String(getSelection()) === target.textContent) blocks.replaceChildren();
      }</script>`);
    await fill({ Caption: 'Harbour', Body: 'Keep us' }, 'Save');
    expect(await site.records()).toEqual(['Keep us\n\nHarbour']);
  });

  test('with an edit context takes keys', async () => {
    await open(`<div id="pad" role="textbox" aria-label="Pad" style="height:40px"></div><script>
      pad.editContext = new EditContext();
      pad.editContext.ontextupdate = () => record(pad.textContent = pad.editContext.text);
      </script>`);
    expect(await type({ target: 'Pad', text: 'hi' })).toMatch(/^# tab \d+: typed into/);
    expect(await site.records()).toEqual(['h', 'hi']);
  });
});

test("a paste leaves the person's clipboard alone", async () => {
  await open(`<input aria-label="From" value="theirs"><textarea aria-label="Code"></textarea>
    <textarea aria-label="Async" onpaste="navigator.clipboard.readText().then((text) => {
      navigator.clipboard.writeText('overwritten'); this.before(value = text) }); return false"></textarea>
    <input aria-label="To" onpaste="record(event.clipboardData.getData('text'))">`);
  await ok('browser_press_key', { key: 'Mod+a', target: 'From' });
  await ok('browser_press_key', { key: 'Mod+c' });
  expect(await type({ target: 'Code', text: CODE, paste: true })).toContain(JSON.stringify(CODE));
  expect(await type({ target: 'Async', text: 'ours', paste: true })).toContain('which holds "ours"');
  await ok('browser_press_key', { key: 'Mod+v', target: 'To' });
  expect(await site.records()).toEqual(['theirs']);
});

describe('tab-separated text', () => {
  const row = (name: string) =>
    `<tr>${[1, 2, 3].map((n) => `<td><input name="${name}" aria-label="${name}${n}">`).join('')}`;

  test('that is pasted fills a block of a table of fields, and nothing if it does not fit', async () => {
    await form(`<table>${row('a')}${row('b')}</table>`);
    expect(await type({ target: 'a3', text: '1\t2\n3\t4', paste: true })).toContain('Nothing was entered');
    await type({ target: 'a2', text: '1\t2\r\n3\t4\r\n', paste: true, submit: true });
    expect(await site.records()).toEqual(['a, a,1 a,2 b, b,3 b,4']);
  });

  test('that is typed moves from field to field', async () => {
    await form(`<table>${row('a')}</table>`);
    expect(await type({ target: 'a1', text: 'x\ty', submit: true })).toMatch(
      /rest went to textbox "a2".*"y"/,
    );
    expect(await site.records()).toEqual(['a,x a,y a,']);
  });
});

describe('keys that the page takes are no failure', () => {
  test.each([
    [
      'a grid with a field beside the page',
      `<p id="cell"></p><textarea id="keys" aria-label="Input" style="position:fixed;left:-999px"
        oninput="record(cell.textContent += value); value = ''"></textarea><script>keys.focus()</script>`,
    ],
    [
      'a terminal on a canvas',
      `<textarea aria-label="Input" onkeydown="record(typed += event.key); return event.key === ' '"></textarea>
        <canvas></canvas><script>typed = ''</script>`,
    ],
  ])('in %s', async (_, html) => {
    await open(html);
    expect(await type({ target: 'Input', text: 'a b' })).toMatch(/^# tab.*the page took the keys/s);
    expect(await site.records()).toEqual(['a', 'a ', 'a b']);
  });

  test('in a box that sends each line', async () => {
    await open(`<textarea aria-label="Message"
      onkeydown="if (event.key === 'Enter') { record(value); value = ''; return false }"></textarea>`);
    expect(await type({ target: 'Message', text: 'one\ntwo' })).toMatch(
      /^# tab.*holds "two".*sent as Enter/s,
    );
    expect(await site.records()).toEqual(['one']);
  });

  test('in a field that moves the focus, but they are not submitted', async () => {
    await form(
      `<input aria-label="Area" oninput="value.length === 3 && rest.focus()"><input id="rest" aria-label="Rest">`,
    );
    expect(await type({ target: 'Area', text: '5551234' })).toMatch(
      /^# tab.*went to textbox "Rest".*"1234"/s,
    );
    expect(await type({ target: 'Area', text: '5551234', clear: true, submit: true })).toContain(
      'NOT_ACTIONABLE',
    );
    expect(await site.records()).toEqual([]);
  });
});

test('a key without a target goes to the field that was filled last', async () => {
  await open(`<textarea aria-label="Cell" onchange="record('changed')"
    onkeydown="event.shiftKey && event.key === 'Enter' && record(value)"></textarea>`);
  await fill({ Cell: '1 + 1' });
  await ok('browser_press_key', { key: 'Shift+Enter' });
  expect(await site.records()).toEqual(['changed', '1 + 1']);
});

test('a mixed box ends as asked, whichever state a click takes it to', async () => {
  await open(`<input type="checkbox" id="native" aria-label="All"><script>native.indeterminate = true</script>
    <div role="checkbox" id="custom" aria-checked="mixed" tabindex="0"
      onclick="this.ariaChecked = { mixed: 'false', false: 'true' }[this.ariaChecked]">Some</div>
    <button onclick="record([native.checked, native.indeterminate, custom.ariaChecked])">Send</button>`);
  await fill({ All: false, Some: true }, 'Send');
  expect(await site.records()).toEqual([[false, false, 'true']]);
});

describe('a slider', () => {
  const STEP = '({ ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 }[event.key] ?? 0)';

  test('passes the place of its other thumb, and may be too thin to click', async () => {
    const thumb = (id: string, now: number, limit: string) =>
      `<line role="slider" id="${id}" aria-label="${id}" aria-valuenow="${now}" tabindex="0" x1="${now}" x2="${now}" y2="20" stroke="red"
        onkeydown="this.ariaValueNow = Math.${limit}.ariaValueNow, +this.ariaValueNow + ${STEP})" />`;
    await open(`<svg>${thumb('Low', 1, 'min(High')}${thumb('High', 3, 'max(Low')}</svg>
      <button onclick="record([Low.ariaValueNow, High.ariaValueNow])">Send</button>`);
    await fill({ Low: 6, High: 8 }, 'Send');
    expect(await site.records()).toEqual([['6', '8']]);
  });

  test('takes a word that it shows, and goes back if it has no such word', async () => {
    await open(`<div role="spinbutton" id="month" aria-label="Month" aria-valuenow="1" aria-valuetext="February" tabindex="0"
      onkeydown="this.ariaValueNow = Math.min(2, Math.max(0, +this.ariaValueNow + ${STEP}));
        this.ariaValueText = ['January', 'February', 'March'][this.ariaValueNow]">o</div>
      <button onclick="record(month.ariaValueText)">Send</button>`);
    expect(await fill({ Month: 'Smarch' }, 'Send')).toContain('it stands at "February"');
    await fill({ Month: 'January' }, 'Send');
    expect(await site.records()).toEqual(['January']);
  });
});

describe("a combobox's option", () => {
  const combobox = (popup: string) =>
    open(`<div role="combobox" id="box" aria-label="Who" aria-controls="list" aria-expanded="false" tabindex="0"
        onclick="list.hidden = false; this.ariaExpanded = true">Nobody</div>
      <div id="list" hidden onclick="record(box.innerText = event.target.closest('[title]').title);
        hidden = true; box.ariaExpanded = false; return false">${popup}</div>`);

  test.each([
    ['a link', '<div role="listbox"><a href="#" title="dev">dev</a></div>'],
    [
      'a row of a grid',
      `<table role="grid"><tr><th>Name<th>Team<tr title="devi"><td>devi<td>Sales<tr title="dev"><td>dev<td>Core</table>`,
    ],
    ['a name above a description', '<div role="option" title="dev">dev<br><small>Writes code</small></div>'],
  ])('may be %s', async (_, popup) => {
    await combobox(popup);
    expect(await fill({ Who: 'dev' })).toMatch(/^# tab \d+: filled 1 field/);
    expect(await site.records()).toEqual(['dev']);
  });

  test('is read back from a list that only a second click closes', async () => {
    await form(`<div role="combobox" id="box" aria-label="Labels" aria-controls="list" aria-expanded="false" tabindex="0"
        onclick="this.ariaExpanded = list.hidden; list.hidden = !list.hidden">Labels</div>
      <div id="list" role="listbox" hidden style="position:absolute;background:white;height:200px;width:200px">
        <a href="#" onclick="record(this.classList.toggle('checked')); return false">bug</a></div>`);
    expect(await fill({ Labels: ['bug'] }, 'Send')).toContain('Sent');
    expect(await site.records()).toEqual([true, '']);
  });

  test('is not one whose name only begins alike', async () => {
    await combobox('<div role="option" title="backup">prod-db-backup</div>');
    expect(await fill({ Who: 'prod-db' })).toContain('It offers "prod-db-backup"');
    expect(await site.records()).toEqual([]);
  });
});

test("an editor's lines are read in the order in which they are drawn", async () => {
  const line = (top: number, text: string) => `<div style="position:absolute;top:${top}px">${text}</div>`;
  await open(`<div>${line(40, 'third')}${line(0, 'first')}${line(20, 'second')}</div>`);
  for (const tool of ['browser_read_page', 'browser_get_page_text'])
    expect((await ok(tool)).text).toMatch(/first\s+second\s+third/);
});
