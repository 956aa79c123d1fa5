import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { escapeWildcards } from '../src/shared/name-pattern.js';
import { parseTarget } from '../src/shared/target-syntax.js';
import { nameKey } from '../src/shared/text.js';
import type { Input } from '../src/worker/tools/workflows/placeholders.js';
import { substitute } from '../src/worker/tools/workflows/substitution.js';
import { toTemplates } from '../src/worker/tools/workflows/templates.js';

const SEEDED = { seed: 6, numRuns: 300 };
const PIECES = [
  '{{v}}',
  '{{w}}',
  '{',
  '}',
  '{{',
  '"',
  '\\',
  ' in ',
  'css=',
  'e12',
  '/',
  '?',
  '#',
  '&',
  '=',
  '%',
  '$&',
  '\n',
];
const awkward = fc.string({
  unit: fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'grapheme', maxLength: 2 })),
});
const fill = (tool: string, input: Input, values: Input) =>
  substitute(`browser_${tool}`, input, new Map(Object.entries(values)));
const step = (tool: string, input: Input) => ({ name: `browser_${tool}`, input, secrets: [] });
const named = (values: Input) =>
  Object.entries(values).map(([name, value]) => ({ name, value, secret: false }));

describe('a value', () => {
  test('is typed as it is, and never expanded again', () => {
    const property = fc.property(awkward, (v) => {
      expect(fill('type', { text: '<{{v}}|{{ w }}>' }, { v, w: 'W' })).toEqual({ text: `<${v}|W>` });
    });
    fc.assert(property, SEEDED);
  });

  test('stays one piece of an address', () => {
    const property = fc.property(awkward, (v) => {
      const url = new URL(
        String(fill('navigate', { url: 'https://a.test/p/{{v}}/x?q={{v}}&n=1' }, { v }).url),
      );
      expect([url.host, url.hash, ...url.searchParams]).toEqual(['a.test', '', ['q', v], ['n', '1']]);
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'p', v, 'x']);
    });
    fc.assert(property, SEEDED);
    expect(() => fill('navigate', { url: 'a.test/p/{{v}}/x' }, { v: '..' })).toThrow('another path');
  });

  test('that is the whole address, or its start, is an address and no command', () => {
    const url = (template: string, v: string) => fill('navigate', { url: template }, { v }).url;
    expect(url('{{v}}', 'a.test/x?y=1&z=2')).toBe('https://a.test/x?y=1&z=2');
    expect(url('{{v}}/login', 'http://a.test/app/')).toBe('http://a.test/app/login');
    expect(url('{{v}}', 'back')).toBe('https://back/');
  });

  test('stays one name in a target, however the target is written', () => {
    const forms = fc.constantFrom(
      'button "{{v}}" in "{{w}}"',
      'button {{v}} in {{w}}',
      "button '{{v}}' in '{{w}}'",
    );
    const name = awkward.filter((text) => nameKey(text) !== '');
    const read = (target: string, values: Input) => {
      const parsed = parseTarget(String(fill('click', { target }, values).target));
      return 'readings' in parsed && parsed.readings[0];
    };
    const property = fc.property(forms, name, name, (form, v, w) => {
      const [name, within] = [escapeWildcards(v), escapeWildcards(w)];
      expect(read(form, { v, w })).toEqual({ subject: { kind: 'name', role: 'button', name }, within });
      expect(read('{{v}}', { v })).toEqual({ subject: { kind: 'name', name } });
    });
    fc.assert(property, SEEDED);
    expect(fill('click', { target: 'css=#r-{{v}}' }, { v: '7,a' }).target).toBe('css=#r-7\\2c a');
    expect(fill('click', { target: 'checkbox in {{v}}' }, { v: 7 }).target).toBe('checkbox in "7"');
    expect(() => fill('click', { target: 'Delete in "{{v}}"' }, { v: ' ' })).toThrow('blank');
  });

  test('keeps its type where it stands alone', () => {
    const fields = (...values: unknown[]) => values.map((value) => ({ target: 'A', value }));
    const values = { on: true, list: ['a', 'b'], n: 2 };
    expect(fill('fill_form', { fields: fields('{{on}}', '{{list}}', '{{n}}', '{{n}}x') }, values)).toEqual({
      fields: fields(true, ['a', 'b'], 2, '2x'),
    });
    expect(fill('type', { text: '{{n}}', submit: '{{on}}' }, values)).toEqual({ text: '2', submit: true });
  });

  test('that is absent leaves out its field or option, but never a target', () => {
    const input = { fields: [{ target: 'A', value: '{{v}}' }] };
    expect(fill('fill_form', input, {})).toEqual({ fields: [] });
    expect(fill('type', { text: 'a', clear: '{{v}}' }, {})).toEqual({ text: 'a' });
    expect(() => fill('type', { text: 'a', target: '{{v}}' }, {})).toThrow('input.v is needed');
  });
});

describe('a recorded step', () => {
  test('comes back unchanged from its template', () => {
    const property = fc.property(awkward, awkward, (before, after) => {
      const text = `${before}-Ada-${after}`;
      const target = `button ${JSON.stringify(text)}`;
      const steps = [
        step('type', { text: 'Ada' }),
        step('type', { target, text }),
        step('javascript', { code: text }),
      ];
      const [, typed = {}, script = {}] = toTemplates(steps, named({ v: 'Ada' }));
      expect(fill('type', typed, { v: 'Ada' })).toEqual({ target, text });
      expect(fill('type', typed, { v: 'Bo' }).text).toContain('-Bo-');
      expect(fill('javascript', script, { v: 'Bo' })).toEqual({ code: text });
    });
    fc.assert(property, SEEDED);
  });

  test('has a placeholder where a typed value recurs later, and nowhere by chance', () => {
    const steps = [
      step('click', { target: 'link "Shop Floor"' }),
      step('type', { target: 'Shop Floor', text: 'Shop Floor' }),
      step('type', { text: '2' }),
      step('type', { text: 'shop' }),
      step('navigate', { url: 'https://shop.test/2/Shop%20Floor?shop=shop+floor&w=workshop' }),
      step('click', { target: 'link "Page 2" in "The Shop Floor"' }),
      step('click', { target: 'Order 77' }),
    ];
    expect(toTemplates(steps, named({ v: 'Shop Floor', n: 2, word: 'shop', order: '77' }))).toEqual([
      { target: 'link "Shop Floor"' },
      { target: 'Shop Floor', text: '{{v}}' },
      { text: '{{n}}' },
      { text: '{{word}}' },
      { url: 'https://shop.test/2/{{v}}?shop={{v}}&w=workshop' },
      { target: 'link "Page 2" in "The {{v}}"' },
      { target: '"Order {{order}}"' },
    ]);
  });
});

test("a parameter replaces no option of a tool, and no part of a stored secret's name", () => {
  const steps = [
    step('console', { level: 'error', pattern: 'error' }),
    step('press_key', { key: 'Enter' }),
    step('type', { text: '{{secret:error}}' }),
  ];
  const typed = ['error', 'enter'].map((text) => step('type', { text }));
  const templates = toTemplates([...typed, ...steps], named({ q: 'error', r: 'enter' }));
  expect(templates).toEqual([{ text: '{{q}}' }, { text: '{{r}}' }, ...steps.map(({ input }) => input)]);
  expect(fill('type', { text: '{{secret:shop}}' }, {})).toEqual({ text: '{{secret:shop}}' });
});
