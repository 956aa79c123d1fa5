// @module-tag slow
import { usePilot } from '@nexus/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const { ok, site } = usePilot();

const SEEDS = Number(process.env.NEXUS_TEST_SEEDS ?? 15);
/** Every declaration gets a length of its own, so a computed value tells which one has won. */
const JUDGED = [
  ...['top', 'right', 'bottom', 'left'].flatMap((side) => [`margin-${side}`, `padding-${side}`]),
  'letter-spacing',
  'word-spacing',
];
const PROPERTIES = [
  ...JUDGED,
  'margin',
  'margin-inline',
  'margin-inline-start',
  'padding',
  'padding-block-start',
];
const SELECTORS = {
  page: [
    '#host',
    'div',
    'body',
    '#host::part(it)',
    'div::part(it)',
    '.it',
    '#slotted',
    'div > span',
    ':where(.it)',
    '.absent',
  ],
  shadow: [
    ':host',
    'span',
    '#inner',
    '.it',
    '.it.it',
    'p',
    'p > .it, #absent',
    '::slotted(span)',
    '::slotted(#slotted)',
  ],
};
const WRAPPERS = [
  '@layer a',
  '@layer b',
  '@layer a.c',
  '@layer',
  '@media (width > 0)',
  '@media print',
  '@supports (top: 0)',
];

const declarations = fc.array(
  fc.record({
    property: fc.constantFrom(...PROPERTIES),
    form: fc.constantFrom('@', '@', '@', '@ !important', 'var(--none, @)'),
  }),
  { minLength: 1, maxLength: 3 },
);
const sheet = (selectors: string[]) =>
  fc.array(
    fc.record({
      selector: fc.constantFrom(...selectors),
      wrappers: fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 2 }),
      declarations,
    }),
    { minLength: 10, maxLength: 16, size: 'max' },
  );
const styles = fc.record({
  page: sheet(SELECTORS.page),
  shadow: sheet(SELECTORS.shadow),
  inline: fc.tuple(declarations, declarations, declarations),
  direction: fc.constantFrom('ltr', 'rtl'),
  writingMode: fc.constantFrom('horizontal-tb', 'horizontal-tb', 'vertical-rl', 'vertical-lr'),
});

test.each(fc.sample(styles, { seed: 1, numRuns: SEEDS }).map((each, index) => [index, each] as const))(
  'the winners in generated style sheets are those of getComputedStyle (%i)',
  async (index, { page, shadow, inline, direction, writingMode }) => {
    let length = 100;
    const places = new Map<string, string>();
    const write = (list: (typeof inline)[0], place: string) =>
      list
        .map(({ property, form }) => {
          places.set(`${++length}px`, place);
          return `${property}: ${form.replace('@', `${length}px`)}`;
        })
        .join('; ');
    const serve = (name: string, rules: typeof page) => {
      const path = `/${name}-${index}.css`;
      const lines = rules.map(({ selector, wrappers, declarations }, line) =>
        [...wrappers, selector].reduceRight(
          (inner, outer) => `${outer} { ${inner} }`,
          write(declarations, `"${path}:${line + 1}"`),
        ),
      );
      site.route(path, (_, response) =>
        response.writeHead(200, { 'Content-Type': 'text/css' }).end(lines.join('\n')),
      );
      return `<link rel=stylesheet href=${path}>`;
    };
    const [host, inner, slotted] = inline.map((list) => write(list, 'the style attribute'));
    const url = site.page(`<html dir=${direction} style="writing-mode: ${writingMode}">${serve('page', page)}
      <div id=host style="display: inline; ${host}"><template shadowrootmode=open>${serve('shadow', shadow)}
        <p><span id=inner class=it part=it style="${inner}">Inner</span><slot></slot></p>
      </template><span id=slotted class=it style="${slotted}">Slotted</span></div>
      <script>onload = () => [host, host.shadowRoot.getElementById('inner'), slotted].forEach((element) =>
        record(${JSON.stringify(JUDGED)}.map((name) => getComputedStyle(element).getPropertyValue(name)).join(' ')))</script>`);
    await ok('browser_navigate', { url });
    for (const id of ['host', 'inner', 'slotted']) {
      const computed = new Set(String(await site.next()).match(/\d{3}px/g));
      const { text } = await ok('browser_inspect', { target: `css=#${id}` });
      const winners = new Set<string>();
      for (const line of /^styles[\s\S]*?^listeners/m.exec(text)?.[0].split('\n') ?? []) {
        const standing = line.replace(/(?<!partly )overridden "[^"]*"/, '');
        for (const [value] of standing.matchAll(/\d{3}px/g)) {
          expect(line).toContain(places.get(value));
          winners.add(value);
        }
      }
      expect([...winners].sort(), text).toEqual([...computed].sort());
    }
  },
);
