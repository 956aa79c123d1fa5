import fc from 'fast-check';

/** Matches the message of an internal error, as opposed to a deliberate rejection of the input. */
export const OWN_FAULT =
  /INTERNAL_ERROR|internal_error|-32603|call stack|Cannot read prop|is not (a function|iterable)/;

const list = (item: string, length: number) => `[${`${item},`.repeat(length)}${item}]`;
const fields = (length: number) => `{${Array.from({ length }, (_, index) => `"k${index}":1`).join(',')}}`;

/** JSON texts that break a recursive parser, a validator that collects every error, or a quadratic pattern. */
export const EXTREMES = {
  deepList: `${'['.repeat(100_000)}${']'.repeat(100_000)}`,
  deepObject: `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
  wideList: list('{}', 200_000),
  wideObject: fields(70_000),
  widestListAllowed: list('{}', 24_900),
  widestObjectAllowed: fields(24_900),
  longRun: JSON.stringify(`a${' .'.repeat(300_000)}a`),
  longEscapes: JSON.stringify('\\"'.repeat(150_000)),
};

const ODDITIES = [
  '1e999',
  '-0',
  '"\\ud800"',
  '"\\u0000"',
  '{"\\ud800":1}',
  '{"__proto__":{"a":1}}',
  '{"toString":1}',
];
const oddValue = fc.oneof(fc.json({ maxDepth: 2 }), fc.constantFrom(...ODDITIES));

/** For each value in `sample`, at any depth, a function that gives the sample's text with another in its place. */
function placesIn(sample: unknown): ((json: string) => string)[] {
  let count = 0;
  JSON.stringify(sample, (_, value) => {
    count++;
    return value;
  });
  return Array.from({ length: count }, (_, place) => {
    let seen = 0;
    const marked = JSON.stringify(sample, (_, value) => (seen++ === place ? '<here>' : value));
    return (json) => marked.replace('"<here>"', () => json);
  });
}

/** One of the samples with a value replaced by an odd or an extreme one, or with a piece of its text replaced. */
export function damaged(...samples: object[]): fc.Arbitrary<string> {
  const place = fc.constantFrom(...samples.flatMap(placesIn));
  const put = (value: fc.Arbitrary<string>) => fc.tuple(place, value).map(([at, json]) => at(json));
  const torn = fc
    .tuple(fc.constantFrom(...samples.map((one) => JSON.stringify(one))), fc.nat(200), fc.nat(3), fc.string())
    .map(([text, at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut));
  return fc.oneof(
    { arbitrary: put(oddValue), weight: 6 },
    { arbitrary: torn, weight: 2 },
    { arbitrary: put(fc.constantFrom(...Object.values(EXTREMES))), weight: 1 },
  );
}

/** Shrinking a text of megabytes takes long, and printing it helps nobody. */
export function seeded(numRuns: number) {
  return {
    seed: 7,
    numRuns,
    endOnFailure: true,
    reporter({ failed, counterexample, errorInstance }: fc.RunDetails<unknown>) {
      if (!failed) return;
      throw new Error(
        `${String(errorInstance).slice(0, 1000)}\nInput: ${fc.stringify(counterexample).slice(0, 600)}`,
      );
    },
  };
}
