// @module-tag window
import { describe, expect, test } from 'vitest';
import { useFormPilot } from './form-pilot.js';

const { ok, site, open, form, fill, type } = useFormPilot();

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
