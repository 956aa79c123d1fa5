import { expect, test } from 'vitest';
import { assertKnownCode, Shown } from '../src/index.js';

const request = { prompt: 'Create an issue', given: { url: 'http://127.0.0.1:8000/new', labels: ['bug'] } };
const shown = new Shown(request);
shown.add({ text: '# nothing matches "Archive"\n"title,content\\nSave draft"', images: [] });

test.each([
  `p.goto('http://127.0.0.1:8000/new')`,
  `document.querySelectorAll('input,textarea')`,
  `text.match(/button.*issue\\d/i)`,
  `document.querySelector('[name=title]').value = 'bug'`,
  `p.getByText('Save draft').click()`,
  `await p.click('text=Save draft'); return (await p.ariaSnapshot()).match(/textbox.*/)`,
])('%s uses only what is known', (code) => {
  expect(() => assertKnownCode(code, shown)).not.toThrow();
});

test.each([
  [`document.querySelector('#issue_title')`, 'issue_title'],
  [`fetch('/api/v1/issues')`, 'api'],
  [`text.match(/Reviewers.*/)`, 'Reviewers'],
  ['p.click(`text=Archive`)', 'Archive'],
  [`p.getByText('Sav').click()`, 'Sav'],
  [`p.getByRole('button', { name: /create/i }).click()`, 'button'],
  [`p.getByText(/create/i).click()`, 'create'],
  [`document.querySelector('input').value = 'bug'`, 'input'],
  [`for (;;) { await e?.click(); e = p.getByText('Create') }`, 'Create'],
])('%s is refused for "%s"', (code, word) => {
  expect(() => assertKnownCode(code, shown)).toThrow(`No earlier result showed "${word}"`);
});
