import { refOf } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';
import { useFormPilot } from './form-pilot.js';

const { site, form, fill } = useFormPilot();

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
    select: '<label>City <select><option>Bern<option>Oslo</select></label>',
    slider: `<div role="slider" id="city" aria-label="City" aria-valuenow="1" tabindex="0"
      onkeydown="this.ariaValueNow++">o</div>`,
  };
  const formWith = (kind: keyof typeof FIELDS, then: string) =>
    form(
      `<div id="section">${FIELDS[kind]}</div><p><label><input type="checkbox" onclick="${then}">Abroad</label>`,
    );
  const BOTH = ['Oslo', 'Bergen'];

  test.each([
    ['combobox', 'oslo', "city.innerText = 'Rome'", 'changed the value to "Rome"'],
    ['combobox that takes text', 'oslo', "city.value = ''", 'no longer has "Oslo"'],
    ['combobox that takes text', 'Oslo', "city.value = 'Rome'", 'no longer has "Oslo"'],
    ['combobox with tags', BOTH, 'chosen.firstChild.remove()', 'no longer has "Oslo"'],
    ['combobox with tags', BOTH, 'chosen.replaceChildren()', 'no longer has "Oslo", "Bergen"'],
    ['combobox that takes text', 'Oslo', "city.value = 'Oslofjord'", 'no longer has "Oslo"'],
    ['combobox that takes text', 'Oslo', 'section.innerHTML = section.innerHTML', 'no longer has "Oslo"'],
    ['combobox with tags', BOTH, "chosen.firstChild.innerText = 'Oslo 2030'", 'no longer has "Oslo"'],
    ['combobox with tags', BOTH, 'section.hidden = true; chosen.firstChild.remove()', 'no longer has "Oslo"'],
    ['radio group', 'Oslo', 'bern.checked = true', 'no longer has "Oslo"'],
    ['radio group', 'Oslo', 'oslo.parentNode.remove()', 'no longer has "Oslo"'],
    ['radio group', 'Oslo', 'section.innerHTML = section.innerHTML', 'no longer has "Oslo"'],
    ['select', 'Oslo', 'section.innerHTML = section.innerHTML', 'refused the value and is "Bern"'],
    ['slider', 3, 'city.ariaValueNow = 2', 'changed the value to "2"'],
  ] as const)('stops the submit if it is undone in a %s (%s: %s)', async (kind, value, then, fault) => {
    await formWith(kind, then);
    const text = await fill({ City: value, Abroad: true }, 'Send');
    expect(text).toMatch(
      new RegExp(`^NOT_ACTIONABLE: .*"City" \\[e\\d+\\] ${fault}\\..*nothing was submitted`, 's'),
    );
    expect(await site.records()).toEqual([]);
  });

  test('is found again in a field that was named by its ref and drawn anew', async () => {
    const ref = refOf(await formWith('select', 'section.innerHTML = section.innerHTML'), 'City');
    expect(await fill({ [ref]: 'Oslo', Abroad: true }, 'Send')).toMatch(/is "Bern".*nothing was submitted/s);
    expect(await site.records()).toEqual([]);
  });

  test('is not looked for in another row once its own has gone', async () => {
    const row = (item: string) =>
      `<li>${item} <input aria-label="Count" name="${item}" value="2" oninput="if (value === '0') parentNode.remove()">`;
    const opened = await form(`<ul>${row('Tea')}${row('Jam')}</ul>`);
    await fill({ [refOf(opened, 'Count')]: '0' }, 'Send');
    expect(await site.records()).toEqual(['Jam,2']);
  });

  test.each([
    ['in its own way', "value = 'ENGM'", /shows its choice as "ENGM".*Sent/s, ['c,ENGM a,on']],
    ['no more', "value = 'Bern'", /no longer has "Oslo".*nothing was submitted/s, []],
  ])('a combobox that shows its choice %s once it is left', async (_, onblur, told, sent) => {
    await form(`<input ${COMBOBOX} name="c" value="Bern" oninput="${OPEN}" onblur="if (offers.hidden) ${onblur}">
      ${offers('city.value = label; city.focus()')}<p><label><input type="checkbox" name="a">Abroad</label>`);
    expect(await fill({ City: 'Oslo', Abroad: true }, 'Send')).toMatch(told);
    expect(await site.records()).toEqual(sent);
  });

  test('is an error also where nothing is to be submitted', async () => {
    await formWith('radio group', 'bern.checked = true');
    expect(await fill({ City: 'Oslo', Abroad: true })).toMatch(/^NOT_ACTIONABLE: .*no longer has "Oslo"/);
  });

  test.each([
    ['has it', 'offers.children[0].ariaSelected = offers.children[1].ariaSelected = true', /Sent/, 1],
    [
      'has lost it',
      'offers.children[0].ariaSelected = true',
      /no longer has "Bergen".*nothing was submitted/s,
      0,
    ],
    ['marks no option', '', /does not show whether it has "Bergen".*nothing was submitted/s, 0],
  ])('is looked up in a list that %s, when a count hides it', async (_, marks, told, sent) => {
    const escapes = `city.onkeydown = ({ key }) => { if (key === 'Escape') city.ariaExpanded = !(offers.hidden = true) }`;
    await formWith(
      'combobox with tags',
      `chosen.lastElementChild.innerText = '+1'; city.onclick = () => { ${OPEN} }; ${escapes}; ${marks}`,
    );
    expect(await fill({ City: BOTH, Abroad: true }, 'Send')).toMatch(told);
    expect(await site.records()).toHaveLength(sent);
  });

  test.each([
    ['combobox with tags', BOTH, 'section.hidden = true'],
    ['combobox with tags', BOTH, 'section.remove()'],
    ['radio group', 'Oslo', 'oslo.disabled = true'],
    ['radio group', 'Oslo', 'section.hidden = true'],
  ] as const)(
    'is submitted if it is only out of sight or reach in a %s (%s: %s)',
    async (kind, value, then) => {
      await formWith(kind, then);
      expect(await fill({ City: value, Abroad: true }, 'Send')).toMatch(/^(?!.*uncaught error).*Sent/s);
      expect(await site.records()).toHaveLength(1);
    },
  );
});
