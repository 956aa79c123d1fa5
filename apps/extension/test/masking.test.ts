import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shorten } from '../src/shared/text.js';
import { MAX_VALUE_LENGTH, MAX_VALUES, withValues } from '../src/worker/secrets/secrets.js';
import { TextMask } from '../src/worker/secrets/text-mask.js';
import { withoutTypedText } from '../src/worker/secrets/typed-text.js';
import { refuseWrittenBack } from '../src/worker/secrets/written-back.js';

const knowing = (...values: string[]) => new TextMask(values.map((value) => ({ name: 'f', value })));
const refuseMasked = (url: string) => refuseWrittenBack('browser_navigate', { url }, false);
const RUNS = { seed: 4, numRuns: 300 };

const form = (text: string) => String(new URLSearchParams({ a: text })).slice(2);
const json = (text: string) => JSON.stringify(text).slice(1, -1);
const ascii = (text: string) =>
  json(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
const ENCODINGS: ((text: string) => string)[] = [
  String,
  encodeURIComponent,
  encodeURI,
  form,
  json,
  ascii,
  (text) => encodeURIComponent(text).replace(/%../g, (byte) => byte.toLowerCase()),
  (text) => encodeURIComponent(form(text)),
  (text) => form(ascii(text)),
  (text) => text.replaceAll('"', '""'),
  (text) => text.replace(/[\\*_[\]]/g, '\\$&'),
];
/** `Qz` and `Zq` mark its ends, so that any rest of it shows. */
const password = fc
  .string({ unit: fc.constantFrom(...'ab19 +%&=#?/\\"\'*_<>.ü€😀'), maxLength: 20 })
  .map((middle) => `Qz7x${middle}x7Zq`);

describe('the value of a secret field', () => {
  test('is masked in text, in whatever encoding', () => {
    fc.assert(
      fc.property(password, fc.constantFrom(...ENCODINGS), (secret, encode) => {
        expect(knowing(secret).text(`Wrong: ${encode(secret)}, sorry`)).toBe('Wrong: <hidden>, sorry');
      }),
      RUNS,
    );
  });

  test('leaves no part of itself in an address, wherever that is cut', () => {
    const places = ['https://a.test/in?user=ada&f=', 'https://a.test/in/', 'https://a.test/#/in?f='];
    fc.assert(
      fc.property(
        password,
        fc.constantFrom(...places),
        fc.integer({ min: 16, max: 90 }),
        (secret, start, max) => {
          expect(knowing(secret).text(shorten(`${start}${form(secret)}&next=1`, max))).not.toMatch(/Q|Z/);
        },
      ),
      RUNS,
    );
  });

  test('cannot be guessed letter by letter from what is masked', () => {
    const mask = knowing('correct-horse');
    for (const guess of ['https://a.test/?q=X…', 'says X…', 'https://a.test/?q=X'])
      expect(mask.text(guess.replace('X', 'correct')).replace('correct', 'X')).toBe(
        mask.text(guess.replace('X', 'corrupt')).replace('corrupt', 'X'),
      );
  });

  test.each([
    ['4242424242424242', 'Card 4242 4242 4242 4242.', 'Card <hidden>.'],
    ['4242 4242 4242 4242', '/pay/4242424242424242', '/pay/<hidden>'],
    ['492817', 'Code 492817 is wrong, order 14928170', 'Code <hidden> is wrong, order 14928170'],
    ['grün-1234', '?x=gr%FCn-1234&y=1', '?x=<hidden>&y=1'],
    ['123', '123 items at 1.123 €, /p/123?n=1234', '123 items at 1.123 €, /p/123?n=1234'],
    ['123', 'https://a.test/?c=123&n=5', 'https://a.test/?c=<hidden>&n=5'],
    ['123', `?d=${form('{"c":"123"}')}`, '?d=<hidden>'],
    ['737', 'CVC: 737, a Boeing 737', 'CVC: <hidden>, a Boeing 737'],
    ['12/30', '?e=12%2F30', '?e=<hidden>'],
    ['7', '?page=7&f=7', '?page=7&f=<hidden>'],
    ['a      b', 'about a b', 'about a b'],
  ])('%j turns %j into %j', (secret, text, masked) => {
    expect(knowing(secret).text(text)).toBe(masked);
  });

  test('changes nothing in text that does not hold it', () => {
    fc.assert(
      fc.property(password, fc.string({ unit: fc.constantFrom(...'ab19 +%\\"/ü\n') }), (secret, text) => {
        expect(knowing(secret, '191').text(text)).toBe(text);
      }),
      RUNS,
    );
  });

  test('is masked throughout a result, but not in the data of an image', () => {
    const image = 'data:image/png;base64,AAswordfishAA';
    const result = { steps: [{ ok: true, result: { image, swordfish: ['a swordfish', 1, null] } }] };
    expect(knowing('swordfish').json(result)).toEqual({
      steps: [{ ok: true, result: { image, '<hidden>': ['a <hidden>', 1, null] } }],
    });
  });

  test.each(['%25', '\\', '%5C', '?a=', '//a:', 'http://', '?a=.', 'a', '%c3'])(
    'is looked for in a long run of %j without getting stuck',
    (unit) => {
      const text = `${unit.repeat(100_000)} swordfish`;
      expect(
        knowing('swordfish', `${unit.repeat(30)}!`)
          .text(text)
          .slice(-9),
      ).toBe(' <hidden>');
    },
  );
});

describe('an address', () => {
  test.each([
    ['https://a.test/?access_token=abc&q=1', 'https://a.test/?access_token=<hidden>&q=1'],
    ['https://a.test/#id_token=a1.b2.c3', 'https://a.test/#id_token=<hidden>'],
    ['/x?apiKey=2&api-key=3&KEY=9f86d081884c7d65', '/x?apiKey=<hidden>&api-key=<hidden>&KEY=<hidden>'],
    ['?user%5Bpassword%5D=x&client_secret=y', '?user%5Bpassword%5D=<hidden>&client_secret=<hidden>'],
    ['?next=%2Fin%3Ftoken%3Dabc123&a=1', '?next=<hidden>&a=1'],
    ['https://ada:pw@a.test/', 'https://ada:<hidden>@a.test/'],
    ['[Reset](https://a.test/?token=abc123).', '[Reset](https://a.test/?token=<hidden>).'],
    ['url="https://a.test/?token=abc123" disabled', 'url="https://a.test/?token=<hidden>" disabled'],
    ['https://a.test/?token=ab12cd…', 'https://a.test/?token=<hidden>…'],
  ])('%s is shown as %s', (address, masked) => {
    expect(knowing().text(address)).toBe(masked);
    expect(knowing().text(masked)).toBe(masked);
    expect(() => refuseMasked(masked)).toThrow('not the real one');
  });

  test.each(['https://a.test:8080/@ada?keyword=a&monkey=b&author=c&passenger=d&token=', 'key=value'])(
    '%s stays as it is',
    (address) => {
      expect(knowing().text(address)).toBe(address);
      expect(() => refuseMasked(address)).not.toThrow();
    },
  );
});

describe('the values that are remembered', () => {
  test('are bounded in number and length, and the newest stay', () => {
    const many = Array.from({ length: 500 }, (_, index) => ({ name: 'f', value: `${index};`.repeat(3000) }));
    const kept = many.reduce((known, found) => withValues(known, [found]), many.slice(0, 0));
    expect(kept).toHaveLength(MAX_VALUES);
    expect(kept.at(-1)?.value).toBe(many.at(-1)?.value.slice(0, MAX_VALUE_LENGTH));
  });

  test('leave out the states that a value passed through as it was typed', () => {
    const typed = ['first', 's', 'se', 'second'].map((value) => ({ name: 'f', value }));
    expect(withValues([], typed).map(({ value }) => value)).toEqual(['first', 'second']);
  });
});

test('arguments are shown without anything that would be typed, in a batch too', () => {
  const steps = (text: string, key: string) => ({
    actions: [
      { name: 'type', input: { target: 'PIN', text, submit: true } },
      {
        name: 'fill_form',
        input: {
          fields: [
            { target: 'A', value: text },
            { target: 'B', value: true },
          ],
        },
      },
      { name: 'computer', input: { action: 'key', text: `${key} Tab ctrl+a` } },
      { name: 'press_key', input: { key } },
      { name: 'wait', input: { text: 'Welcome' } },
    ],
  });
  expect(withoutTypedText('browser_batch', steps('1234', 'Shift+x'))).toEqual(steps('<hidden>', '<hidden>'));
});

test("a question shows the data for a script or a page's tool, except what is named like a secret", () => {
  const steps = (secret: string) => {
    const data = { text: 'At noon', value: 420, users: [{ name: 'ada', password: secret }], apiKey: secret };
    return [
      { name: 'browser_page_tools', input: { name: 'send', input: data } },
      { name: 'browser_javascript', input: { code: 'send(args)', args: data } },
    ];
  };
  expect(withoutTypedText('browser_batch', { actions: steps('Lemur') })).toEqual({
    actions: steps('<hidden>'),
  });
  expect(steps('Lemur').map(({ name, input }) => ({ name, input: withoutTypedText(name, input) }))).toEqual(
    steps('<hidden>'),
  );
});
