import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, site } = usePilot();
const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
const form = (html: string) =>
  open(
    `<form onsubmit="record([...new FormData(this)].join(' ')); this.append('Sent'); return false">${html}<p><button>Send</button></form>`,
  );
const fill = async (values: Record<string, unknown>, submit?: string) => {
  const fields = Object.entries(values).map(([target, value]) => ({ target, value }));
  return (await call('browser_fill_form', { fields, submit })).text;
};
const type = async (args: Record<string, unknown>) => (await call('browser_type', args)).text;

describe('typing', () => {
  test('any text arrives exactly, with real key events for what a keyboard has', async () => {
    const text = `Grüße 你好 😀 a@b.c!(#$%&'-_)`;
    await form('<label>Note <input name="n"></label>');
    expect(await type({ target: 'Note', text, submit: true })).toContain(JSON.stringify(text));
    expect(await site.records()).toEqual([`n,${text}`]);
    const keys = (await site.inputs()).filter(({ type, trusted }) => type === 'keydown' && trusted);
    expect(keys.map(({ key }) => key).join('')).toBe(`Grüße   a@b.c!(#$%&'-_)Enter`);
  });

  test.each([
    '<input aria-label="Note" value="old" oninput="last = value">',
    '<input aria-label="Note" type="email" value="old" oninput="last = value">',
    '<div contenteditable aria-label="Note" oninput="last = innerText">old</div>',
  ])('text is added at the end, and replaces all after ctrl+a or with clear: %s', async (html) => {
    await open(`${html}<script>onkeyup = ({ key }) => key === '!' && record(last)</script>`);
    await type({ target: 'Note', text: 'er!' });
    await ok('browser_press_key', { key: 'ctrl+a' });
    await type({ target: 'Note', text: 'new!' });
    await type({ text: 'last!', clear: true });
    expect(await site.records()).toEqual(['older!', 'new!', 'last!']);
  });

  test('a code is typed across boxes that pass the focus on', async () => {
    const box = '<input name="d" maxlength="1" oninput="this.nextSibling.focus?.()">';
    await form(box.replace('name', 'aria-label="Code" name') + box + box);
    await type({ target: 'Code', text: '472', submit: true });
    expect(await site.records()).toEqual(['d,4 d,7 d,2']);
  });

  test('refused text, too much text, and text with no field to take it, are errors', async () => {
    await open('<label>Count <input onkeydown="return /\\d/.test(event.key)"></label>');
    expect(await type({ text: 'x' })).toContain('No field has the focus');
    expect(await type({ target: 'Count', text: 'abc' })).toMatch(/NOT_ACTIONABLE.*refused the text/);
    expect(await type({ text: '1'.repeat(5001) })).toMatch(/TOO_LARGE.*browser_fill_form/);
  });

  test('keys repeat, carry their modifiers and move the focus', async () => {
    await form(
      `<label>Word <input name="w" value="abcd" onkeydown="event.ctrlKey && event.code === 'KeyK' && record([event.key, event.shiftKey])"></label>`,
    );
    await ok('browser_press_key', { key: 'End', target: 'Word' });
    await ok('browser_press_key', { key: 'backspace', repeat: 2 });
    await ok('browser_press_key', { key: 'Control+Shift+K' });
    expect((await ok('browser_press_key', { key: 'Tab' })).text).toContain('focus is on button "Send"');
    await ok('browser_press_key', { key: 'Return' });
    expect(await site.records()).toEqual([['K', true], 'w,ab']);
  });
});

describe('filling', () => {
  test('every native kind of field takes its value', async () => {
    const inputs = {
      date: '2030-01-31',
      time: '14:30',
      'datetime-local': '2030-01-31 14:30',
      month: '2030-01',
      week: '2030-W05',
      color: '#FF8800',
      range: 70,
      number: -1.5,
    };
    await form(`${Object.keys(inputs)
      .map((kind) => `<label>${kind} <input type="${kind}" name="i" step="any"></label>`)
      .join('')}
      <label>Size <select name="s"><option>S<option value="m">Medium</select></label>
      <label>Days <select name="m" multiple><option selected>Mon<option>Tue<option>Wed</select></label>
      <label><input type="checkbox" name="c" checked> News</label><label><input type="checkbox" name="k" checked> Terms</label>
      <fieldset><legend>Pay</legend><label><input type="radio" name="r" value="cash" checked> Cash</label>
        <label><input type="radio" name="r" value="card"> Card</label></fieldset>`);
    const text = await fill(
      { ...inputs, Size: 'medium', Days: ['Tue', 'Wed'], News: false, Terms: true, Pay: 'Card' },
      'Send',
    );
    expect(text).toMatch(/^# tab \d+: filled 13 fields, clicked button "Send" \[e\d+\]\n. .*Sent$/);
    expect(await site.records()).toEqual([
      'i,2030-01-31 i,14:30 i,2030-01-31T14:30 i,2030-01 i,2030-W05 i,#ff8800 i,70 i,-1.5 s,m m,Tue m,Wed k,on r,card',
    ]);
  });

  test('an ARIA switch, an upright slider and an editor take theirs', async () => {
    await open(`<div role="switch" aria-checked="false" tabindex="0" onclick="this.ariaChecked = true">Dark</div>
      <div role="slider" aria-label="Volume" aria-valuenow="10" tabindex="0"
        onkeydown="this.ariaValueNow = +this.ariaValueNow + ({ ArrowUp: 5, ArrowDown: -5 }[event.key] ?? 0)">o</div>
      <div contenteditable aria-label="Story"><p>Old</p></div>
      <button onclick="const [a, b, c] = document.querySelectorAll('body > div'); record([a.ariaChecked, b.ariaValueNow, c.textContent]); this.remove()">Send</button>`);
    await fill({ Dark: true, Volume: '45', Story: 'New' }, 'Send');
    expect(await site.records()).toEqual([['true', '45', 'New']]);
    expect(await fill({ Volume: '47' })).toContain('does not reach "47"; it stands at "45"');
  });

  test('a mask’s format is reported, also where the mask only understands keys', async () => {
    await form(`<label>Phone <input name="p" oninput="value = value.replace(/\\D/g, '').replace(/(...)(.+)/, '($1) $2')"></label>
      <label>Expiry <input name="e" onbeforeinput="return false" oninput="value = ''"
        onkeypress="value += (value.length === 2 ? '/' : '') + event.key; return false"></label>`);
    expect(await fill({ Phone: '5551234', Expiry: '0130' }, 'Send')).toContain(
      'changed the value to "(555) 1234"',
    );
    expect(await site.records()).toEqual(['p,(555) 1234 e,01/30']);
  });

  test.each([
    ['is cut short', '<input name="f" maxlength="3">', 'abcdef', 'changed the value to "abc"'],
    ['is corrected on leaving', '<input name="f" onchange="value = 10">', '99', 'changed the value to "10"'],
    ['is no number', '<input type="number">', 'many', 'refused the value'],
    ['is no date', '<input type="date">', '31.1.2030', 'takes a value like 2030-01-31'],
    ['is no option', '<select><option>S<option>M</select>', 'XL', 'It offers "S", "M"'],
    [
      'the page undoes',
      '<input type="checkbox" onclick="return false">',
      true,
      'refused the value and is unchecked',
    ],
    ['meets a read-only field', '<input readonly>', 'x', 'is read-only'],
  ])('a value that %s stops the submit', async (_, html, value, cause) => {
    await form(`<label>Field ${html}</label>`);
    const text = await fill({ Field: value }, 'Send');
    expect(text).toContain(cause);
    expect(text).toContain('nothing was submitted');
    expect(await site.records()).toEqual([]);
  });

  test('the browser’s own validation is reported', async () => {
    await form('<label>Email <input type="email"></label>');
    expect(await fill({ Email: 'ada' }, 'Send')).toContain(
      'the browser refused to submit the form: textbox "Email"',
    );
    expect(await site.records()).toEqual([]);
  });

  test('a page that only listens for keyup notices, and a calendar left open does not block the next field', async () => {
    await form(`<label>Day <input name="d" onkeyup="next.disabled = false" onfocus="calendar.hidden = false"
        onkeydown="calendar.hidden = event.key === 'Tab'"></label>
      <p id="calendar" hidden style="position:fixed;inset:30px 0 0;margin:0">January</p>
      <p style="margin-top:40px"><label>Guests <input name="g" id="next" disabled></label>`);
    await fill({ Day: '31', Guests: '2' }, 'Send');
    expect(await site.records()).toEqual(['d,31 g,2']);
  });

  test('a hidden select is set through the widget that stands for it, by the search box in its list', async () => {
    await form(`<label for="city">City</label><select id="city" name="c" hidden><option>Bern</select><div>
        <div role="combobox" id="shown" tabindex="0" aria-expanded="false" aria-controls="offers"
          onclick="this.ariaExpanded = true; popup.hidden = false; query.focus()">Bern</div></div>
      <div id="popup" hidden><input type="search" id="query" oninput="offers.innerHTML = '<p role=option>' + value + ', Norway'">
        <div role="listbox" id="offers" onclick="city.add(new Option(shown.innerText = this.innerText, 'osl', true, true));
          popup.hidden = true; shown.ariaExpanded = false"></div></div>`);
    expect(await fill({ City: 'Oslo' }, 'Send')).toContain('chose "Oslo, Norway"');
    expect(await site.records()).toEqual(['c,osl']);
  });
});

describe('fields that the page draws itself', () => {
  const covered = (cover: string) =>
    open(`<div style="position:relative" onclick="record('opened')"><div><input aria-label="Zone" readonly></div>
      <div style="position:absolute;${cover}">Choose</div></div>`);

  test('a placeholder over an input takes its click, but a sheet over it does not', async () => {
    await covered('inset:0 0 -200px');
    expect((await call('browser_click', { target: 'Zone' })).text).toMatch(/NOT_ACTIONABLE.*covered/);
    await covered('inset:0');
    await ok('browser_click', { target: 'Zone' });
    expect(await site.records()).toEqual(['opened']);
  });

  test('a switch that cancels its click is read by its ARIA state', async () => {
    await open(`<input type="checkbox" role="switch" aria-label="Fast" aria-checked="false"
      onclick="record(this.ariaChecked = this.ariaChecked === 'false'); return false">`);
    expect(await fill({ Fast: true })).toContain('filled 1 field');
    await fill({ Fast: true });
    expect(await site.records()).toEqual([true]);
  });

  test('a list is closed although the first Escape only empties its search', async () => {
    await open(`<input id="tags" role="combobox" aria-label="Tags" aria-controls="offers" aria-expanded="false"
      oninput="show(true)" onkeydown="if (event.key === 'Escape') value ? value = '' : show(false)">
      <div id="offers" role="listbox" aria-multiselectable="true" hidden onmousedown="return false">
      <div role="option" onclick="this.ariaSelected = true">Tea</div></div>
      <script>function show(on) { offers.hidden = !on; tags.ariaExpanded = on; if (!on) record('closed') }</script>`);
    await fill({ Tags: ['Tea'] });
    expect(await site.records()).toEqual(['closed']);
  });

  test('the next field is not clicked while a closing list can still spring back over it', async () => {
    await form(`<label><input type="checkbox" name="g" onclick="shrinking = menu.animate({ scale: [0.7, 0.1] }, 400);
        shrinking.onfinish = () => setTimeout(() => menu.remove(), 200)">Gift</label><div style="position:relative;width:400px">
      <input type="checkbox" name="c" aria-label="Card" style="width:100%;height:40px" onmousedown="shrinking.finish()">
      <div id="menu" style="position:absolute;inset:0 0 -20px" onmouseup="record('list')"></div></div><br><br>`);
    await fill({ Gift: true, Card: true }, 'Send');
    expect(await site.records()).toEqual(['g,on c,on']);
  });

  test('options without a role are found beside the list that is kept for screen readers', async () => {
    await form(`<div><input role="combobox" id="city" name="c" aria-label="City" aria-controls="copy" aria-expanded="false"
        autocomplete="new-password" oninput="this.ariaExpanded = true; popup.hidden = false"></div>
      <div id="popup" hidden><div role="listbox" id="copy" style="height:0;overflow:hidden"><div role="option">Oslo</div></div>
        <div style="cursor:pointer" onclick="record('chosen'); popup.hidden = true; city.ariaExpanded = false"><b>Oslo</b></div></div>`);
    expect(await fill({ City: 'Oslo' }, 'Send')).toContain('Sent');
    expect(await site.records()).toEqual(['chosen', 'c,Oslo']);
    // Its `autocomplete` makes it no secret.
    expect((await ok('browser_read_page')).text).toContain('value="Oslo"');
  });

  describe('a list that holds only the options in view', () => {
    const years = (count: number) =>
      open(`<div role="combobox" id="year" aria-label="Year" tabindex="0" aria-expanded="false" aria-controls="offers"
          onclick="this.ariaExpanded = true; offers.hidden = false; offers.scrollTop = 400; draw()">Choose</div>
        <div role="listbox" id="offers" hidden style="height:100px;overflow:hidden" onscroll="draw()"
          onclick="record(year.innerText = event.target.innerText); hidden = true; year.ariaExpanded = false">
          <div id="room" style="height:${count * 20}px;box-sizing:border-box"></div></div>
        <script>function draw() {
          const first = Math.floor(offers.scrollTop / 20);
          room.style.paddingTop = first * 20 + 'px';
          room.innerHTML = [0, 1, 2, 3, 4].map((n) => '<div role=option style=height:20px>' + (2000 + first + n) + '</div>').join('');
        }</script>`);

    test.each(['2001', '2039'])('is scrolled to %s', async (year) => {
      await years(40);
      expect(await fill({ Year: year })).toContain('filled 1 field');
      expect(await site.records()).toEqual([year]);
    });

    test('is searched to its end before an option is called missing', async () => {
      await years(40);
      expect(await fill({ Year: '1999' })).toMatch(
        /no option "1999". It offers "2000", .*"2019" and 20 more/,
      );
    });

    test('says so where it is too long to search', { tags: 'slow' }, async () => {
      await years(1000);
      expect(await fill({ Year: '2999' })).toContain('has more options than were searched');
      expect(await site.records()).toEqual([]);
    });
  });

  test('a button that opens a list is the field, and not the label that takes clicks for it', async () => {
    await open(`<span id="name" onclick="size.focus()">Size</span>
      <button id="size" aria-labelledby="shown name" aria-haspopup="listbox" aria-expanded="false"
        onclick="offers.hidden = false; this.ariaExpanded = true"><span id="shown">Choose</span></button>
      <div role="listbox" id="offers" hidden onclick="record(shown.innerText = this.innerText); hidden = true; size.ariaExpanded = false">
        <div role="option">Large</div></div>`);
    expect(await fill({ Size: 'Large' })).toContain('filled 1 field');
    expect(await site.records()).toEqual(['Large']);
  });

  test('an input inside a combobox takes its options, though one is marked as selected and has a hint', async () => {
    await open(`<style>#tea::after { content: ' Press to select' }</style>
      <div role="combobox" id="box" aria-expanded="false" aria-activedescendant="tea">
        <div><div role="listbox" id="chosen"></div><input id="query" aria-label="Tags" oninput="show(true)"></div>
        <div role="listbox" id="offers" aria-multiselectable="true" hidden>
          <div role="option" id="tea" aria-selected="true" onclick="record(chosen.innerText = 'Tea'); query.value = ''; show(false)">Tea</div>
        </div></div>
      <script>function show(on) { offers.hidden = !on; box.ariaExpanded = on }</script>`);
    expect(await fill({ Tags: ['Tea'] })).toContain('filled 1 field');
    expect(await site.records()).toEqual(['Tea']);
  });

  test('a terminal takes keys through a field beside the page that stays empty', async () => {
    await open(`<div><p id="line">$ </p><input id="keys" aria-label="Shell" style="position:absolute;left:-999px"
      onkeydown="event.key === 'Enter' ? record(line.innerText) : line.append(event.key); return false"></div>
      <script>keys.focus()</script>`);
    expect(await type({ target: 'Shell', text: 'ls', submit: true })).toContain('the page took the keys');
    expect(await site.records()).toEqual(['$ ls']);
  });
});

describe('a value that a later field touches', () => {
  const offers = (onclick: string) =>
    `<div role="listbox" id="offers" hidden onclick="const label = event.target.innerText; ${onclick}; city.ariaExpanded = false; hidden = true">
      <div role="option">Oslo</div><div role="option">Bergen</div></div>`;
  const COMBOBOX = 'role="combobox" id="city" aria-label="City" aria-expanded="false" aria-controls="offers"';
  const OPEN = 'city.ariaExpanded = true; offers.hidden = false';
  const FIELDS = {
    combobox: `<div ${COMBOBOX} tabindex="0" onclick="${OPEN}">Bern</div>${offers('city.innerText = label')}`,
    'combobox that takes text': `<input ${COMBOBOX} oninput="${OPEN}">${offers('city.value = label')}`,
    'combobox with tags': `<span id="chosen"></span><input ${COMBOBOX} oninput="${OPEN}">
      ${offers("chosen.innerHTML += '<b>' + label + '</b> '; city.value = ''")}`,
    'radio group': `<fieldset><legend>City</legend><label><input type="radio" name="r" id="bern">Bern</label>
      <label><input type="radio" name="r" id="oslo" value="oslo">Oslo</label></fieldset>`,
    slider: `<div role="slider" id="city" aria-label="City" aria-valuenow="1" tabindex="0"
      onkeydown="this.ariaValueNow++">o</div>`,
  };
  const formWith = (kind: keyof typeof FIELDS, then: string) =>
    form(
      `<div id="part">${FIELDS[kind]}</div><p><label><input type="checkbox" onclick="${then}">Abroad</label>`,
    );
  const BOTH = ['Oslo', 'Bergen'];

  test.each([
    ['combobox', 'oslo', "city.innerText = 'Rome'", 'changed the value to "Rome"'],
    ['combobox that takes text', 'oslo', "city.value = ''", 'no longer has "Oslo"'],
    ['combobox that takes text', 'Oslo', "city.value = 'Rome'", 'no longer has "Oslo"'],
    ['combobox with tags', BOTH, 'chosen.firstChild.remove()', 'no longer has "Oslo"'],
    ['combobox with tags', BOTH, 'chosen.replaceChildren()', 'no longer has "Oslo", "Bergen"'],
    ['radio group', 'Oslo', 'bern.checked = true', 'no longer has "Oslo"'],
    ['slider', 3, 'city.ariaValueNow = 2', 'changed the value to "2"'],
  ] as const)('stops the submit if it is undone in a %s (%s: %s)', async (kind, value, then, fault) => {
    await formWith(kind, then);
    const text = await fill({ City: value, Abroad: true }, 'Send');
    expect(text).toMatch(
      new RegExp(`^NOT_ACTIONABLE: .*"City" \\[e\\d+\\] ${fault}\\..*nothing was submitted`, 's'),
    );
    expect(await site.records()).toEqual([]);
  });

  test('is told in a note where nothing is to be submitted', async () => {
    await formWith('radio group', 'bern.checked = true');
    expect(await fill({ City: 'Oslo', Abroad: true })).toMatch(/filled 2 fields\n.*no longer has "Oslo"/s);
  });

  test.each([
    ['combobox with tags', BOTH, "chosen.lastElementChild.innerText = '+1'"],
    ['combobox with tags', BOTH, 'part.hidden = true'],
    ['combobox with tags', BOTH, 'part.remove()'],
    ['radio group', 'Oslo', 'oslo.disabled = true'],
    ['radio group', 'Oslo', 'part.hidden = true'],
  ] as const)(
    'is submitted if it is only out of sight or reach in a %s (%s: %s)',
    async (kind, value, then) => {
      await formWith(kind, then);
      expect(await fill({ City: value, Abroad: true }, 'Send')).toContain('Sent');
      expect(await site.records()).toHaveLength(1);
    },
  );
});
