import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useFormPilot } from './form-pilot.js';

const { open, fill, site } = useFormPilot();

/** Values, each with the way in which a server would read it. The tool's own comparison plays no part. */
const VALUES: { value: string; meaning: (text: string) => string }[] = [
  { value: 'ada+shop@example.com', meaning: (text) => text.trim().toLowerCase() },
  { value: "Zoë O'Brien-Lee", meaning: (text) => text.trim().toLowerCase() },
  { value: '5551234567', meaning: (text) => text.replace(/[ ()/,-]|\.00$/g, '') },
  { value: '4111 1111 1111 1111', meaning: (text) => text.replace(/[ ,]/g, '') },
  { value: '1250.5', meaning: (text) => String(Number(text.replaceAll(',', ''))) },
  { value: '-20', meaning: (text) => String(Number(text)) },
  { value: '2012-01-05', meaning: (text) => text.trim().replaceAll('/', '-') },
  { value: '1:30', meaning: (text) => text.trim() },
  { value: 'aB3xK9-q', meaning: (text) => text.trim() },
];

/** What a page does with a field `input`. */
const REACTIONS = {
  nothing: '',
  trim: 'input.value = input.value.trim()',
  upper: 'input.value = input.value.toUpperCase()',
  lower: 'input.value = input.value.toLowerCase()',
  digits: `input.value = input.value.replace(/\\D/g, '')`,
  filter: `input.value = input.value.replace(/[+'ë:-]/g, '')`,
  cut: 'input.value = input.value.slice(0, 9)',
  phone: `input.value = input.value.replace(/^(\\d{3})(\\d{3})(\\d{4})$/, '($1) $2-$3')`,
  date: `input.value = input.value.replace(/\\D/g, '').slice(0, 8).replace(/(..)(..)(.+)/, '$1/$2/$3')`,
  money: `if (+input.value) input.value = (+input.value).toLocaleString('en', { minimumFractionDigits: 2 })`,
  reset: `input.value = ''`,
  overwrite: `input.value = 'Berlin'`,
  redraw: 'input.replaceWith(input.cloneNode())',
  redrawEmpty: `input.replaceWith(Object.assign(input.cloneNode(), { value: '' }))`,
};
const HARMLESS = ['nothing', 'trim', 'phone', 'money'];

const fieldWith = (reactions: string[]) =>
  fc.record({
    wanted: fc.constantFrom(...VALUES),
    reaction: fc.constantFrom(...reactions),
    /** An event of this field, or of the one after it. */
    on: fc.constantFrom('input', 'change', 'next'),
    after: fc.constantFrom('nothing', 'timer', 'request'),
    ms: fc.integer({ min: 0, max: 120 }),
  });
const formOf = (field: ReturnType<typeof fieldWith>) =>
  fc.record({ fields: fc.array(field, { minLength: 2, maxLength: 3 }), buttonWaits: fc.boolean() });
type Form = ReturnType<typeof formOf> extends fc.Arbitrary<infer Value> ? Value : never;

function html({ fields, buttonWaits }: Form): string {
  const delay = site.route('/delay', (request, response) => {
    setTimeout(() => response.end('ok'), Number(request.url?.split('?')[1]));
  });
  const listeners = fields.map(({ reaction, on, after, ms }, index) => {
    const wait = {
      nothing: '',
      timer: `await new Promise((done) => setTimeout(done, ${ms}));`,
      request: `await (await fetch('${delay}?${ms}')).text();`,
    }[after];
    return `addEventListener('${on === 'change' ? on : 'input'}', async ({ target }) => {
      if (target.name !== 'f${on === 'next' ? index + 1 : index}') return;
      busy(1); ${wait} const input = document.forms[0].f${index}; ${REACTIONS[reaction]}; busy(-1);
    });`;
  });
  return `<form onsubmit="record([...new FormData(this).values()]); this.append('Sent'); return false">
    ${fields.map((_, index) => `<p><label>Field ${index} <input name="f${index}"></label>`).join('')}
    <p><button id="send">Send</button></form><script>
    let pending = 0;
    const busy = (by) => { send.disabled = (pending += by) > 0 && ${buttonWaits} };
    ${listeners.join('\n')}</script>`;
}

/** Fills and submits each form, and returns how many were sent. */
async function submitAll(forms: Form[]): Promise<number> {
  let count = 0;
  for (const form of forms) {
    await open(html(form));
    const values = form.fields.map(({ wanted }, index) => [`Field ${index}`, wanted.value]);
    const text = await fill(Object.fromEntries(values), 'Send');
    const sent = (await site.records()).slice(count) as string[][];
    const context = `${JSON.stringify(form)}\n${text}`;
    expect(sent.length, context).toBe(text.startsWith('# tab') ? 1 : 0);
    if (!sent[0]) expect(text, context).toContain('nothing was submitted');
    for (const [index, received] of sent[0]?.entries() ?? []) {
      const { value, meaning } = form.fields[index].wanted;
      expect(meaning(received), context).toBe(meaning(value));
    }
    count += sent.length;
  }
  return count;
}

const seed = Number(process.env.NEXUS_TEST_SEED ?? 1);

test('what a server receives keeps the meaning of what was asked for, or nothing is submitted', {
  timeout: 180_000,
}, async () => {
  const field = fc.oneof(fieldWith(Object.keys(REACTIONS)), fieldWith(HARMLESS));
  const sent = await submitAll(fc.sample(formOf(field), { seed, numRuns: 24 }));
  expect(sent).toBeGreaterThan(0);
  expect(sent).toBeLessThan(24);
});

test('a form that only reformats is always submitted', async () => {
  expect(await submitAll(fc.sample(formOf(fieldWith(HARMLESS)), { seed, numRuns: 8 }))).toBe(8);
});
