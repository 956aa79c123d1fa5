// @module-tag slow
import { describe, expect, test } from 'vitest';
import { useFormPilot } from './form-pilot.js';

const { call, ok, site, open, form, fill, type } = useFormPilot();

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
    const years = (count: number, labels = {}) =>
      open(`<div role="combobox" id="year" aria-label="Year" tabindex="0" aria-expanded="false" aria-controls="offers"
          onclick="this.ariaExpanded = true; offers.hidden = false; offers.scrollTop = 400; draw()">Choose</div>
        <div role="listbox" id="offers" hidden style="height:100px;overflow:hidden" onscroll="draw()"
          onclick="record(year.innerText = event.target.innerText); hidden = true; year.ariaExpanded = false">
          <div id="room" style="height:${count * 20}px;box-sizing:border-box"></div></div>
        <script>function draw() {
          const first = Math.floor(offers.scrollTop / 20);
          room.style.paddingTop = first * 20 + 'px';
          room.innerHTML = [0, 1, 2, 3, 4].map((n) => '<div role=option style=height:20px>' + (${JSON.stringify(labels)}[first + n] ?? 2000 + first + n) + '</div>').join('');
        }</script>`);

    test.each(['2001', '2039'])('is scrolled to %s', async (year) => {
      await years(40);
      expect(await fill({ Year: year })).toContain('filled 1 field');
      expect(await site.records()).toEqual([year]);
    });

    test('takes a longer label only if the whole list has no second one', async () => {
      const labels = { 9: 'Korea, North', 10: 'Korea, South', 30: 'Congo (Kinshasa)' };
      await years(40, labels);
      expect(await fill({ Year: 'Korea' })).toContain('has no option "Korea"');
      await years(40, labels);
      await fill({ Year: 'Congo' });
      expect(await site.records()).toEqual(['Congo (Kinshasa)']);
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

  test('an input is the field, and not the button of the same name that opens its list', async () => {
    await form(`<label id="name">City</label><input aria-labelledby="name" name="c">
      <button type="button" aria-labelledby="name" aria-haspopup="listbox">v</button>`);
    await fill({ City: 'Oslo' }, 'Send');
    expect(await site.records()).toEqual(['c,Oslo']);
  });

  test('a search box inside a combobox takes its text, and no suggestion is clicked', async () => {
    await form(`<div role="combobox" aria-expanded="true"><input type="search" aria-label="Find" name="q">
      <div role="listbox"><div role="option" onclick="record('left')">shoes</div></div></div>`);
    await fill({ Find: 'shoes' }, 'Send');
    expect(await site.records()).toEqual(['q,shoes']);
  });

  test.each([
    ['Mon', 'Tue'],
    ['Day', 'Tue'],
    ['Fri', 'Good Friday, April'],
  ])('an old choice that a list cannot take away is named: %s beside %s', async (old, wanted) => {
    await open(`<div role="combobox" id="days" aria-label="Days" tabindex="0" aria-expanded="false" aria-controls="offers"
        onclick="this.ariaExpanded = true; offers.hidden = false">${old}</div>
      <div id="offers" hidden><p style="cursor:pointer" onclick="days.append(', ${wanted}'); offers.hidden = true; days.ariaExpanded = false">${wanted}</div>`);
    expect(await fill({ Days: [wanted] })).toContain(`also shows "${old}"`);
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
