import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputSchema, parseArguments } from '../src/client/arguments.js';

const schema = InputSchema.parse({
  properties: {
    text: { type: 'string' },
    count: { type: 'integer' },
    ratio: { type: 'number' },
    submit: { type: 'boolean' },
    point: { type: 'array', items: { type: 'number' } },
    keys: { type: 'array', items: { type: 'string' } },
    fields: { type: 'array', items: { type: 'object' } },
    value: { anyOf: [{ type: 'string' }, { type: 'boolean' }, { type: 'array' }] },
    level: { enum: ['1', '2'] },
    anything: true,
  },
});
const parse = (...words: string[]) => parseArguments(words, schema);

test.for([
  ['text=true', 'true'],
  ['text=', ''],
  ['count= 7 ', 7],
  ['count=', ''],
  ['count=0x10', '0x10'],
  ['submit=TRUE', true],
  ['point=10, 20.5', [10, 20.5]],
  ['point=[10,20]', [10, 20]],
  ['keys=1', ['1']],
  ['fields=[{"target":"Name"}]', [{ target: 'Name' }]],
  ['value=false', false],
  ['value=a,b', 'a,b'],
  ['value=[draft]', '[draft]'],
  ['level=1', '1'],
  ['anything=3', 3],
] as const)('%s is read as %j', ([word, value]) => {
  expect(Object.values(parse(word))).toEqual([value]);
});

test('any string and any number arrive unchanged', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      (text, number) => {
        expect(parse(`text=${text}`, `ratio=${number}`)).toEqual({ text, ratio: number + 0 });
      },
    ),
    { seed: 9224 },
  );
});

test.for([
  [['Save'], /"Save" is not key=value/],
  [['text=a', 'text=b'], /text is given twice/],
  [['{text:1}'], /not valid JSON/],
  [['{"text":', '"a"}'], /in quotes/],
  [['fields=[{'], /fields is not valid JSON/],
] as const)('%j is refused with its cause', ([words, message]) => {
  expect(() => parse(...words)).toThrow(message);
});
