import { parseColour } from './colours.js';
import { GeneratingRules } from './generating-rules.js';
import { withGaps } from './marks.js';

export type Pseudo = '::before' | '::after';

/** The text that a style sheet adds to an element. */
export interface Generated {
  style: CSSStyleDeclaration;
  drawn: string;
  /** `content: "★" / "Favourite"` gives a text for assistive technology after the slash. */
  alternative: string | undefined;
}

const TOKEN =
  /url\("(?:[^"\\]|\\.)*"\)|counters?\([^)]*\)|"((?:[^"\\]|\\.)*)"|(?<!no-)(?:open|close)-quote|\//g;
const QUOTES = new Map([
  ['open-quote', '“'],
  ['close-quote', '”'],
]);

const rules = new GeneratingRules();

/** A quick test, which is false for most elements that generate no text. */
export function mayGenerate(element: Element): boolean {
  return rules.mayApplyTo(element);
}

/** @param counter Stands for each counter, whose value no script can get. */
export function generatedBy(element: Element, pseudo: Pseudo, counter = ''): Generated | undefined {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (content === 'none' || content === 'normal' || content === '""') return undefined;
  if (style.display === 'none' || style.visibility !== 'visible') return undefined;
  const texts = [''];
  for (const [token, string] of content.matchAll(TOKEN)) {
    if (token === '/') texts.push('');
    else if (token.startsWith('counter')) texts[texts.length - 1] += counter;
    else texts[texts.length - 1] += QUOTES.get(token) ?? string ?? '';
  }
  const [drawn = '', alternative] = texts.map((text) =>
    text.replace(/\\(?:[0-9a-f]{1,6} ?|(.))/gi, (_, escaped?: string) => escaped ?? ' '),
  );
  return { style, drawn, alternative };
}

/** Icon fonts draw pictures for letters. */
const ICON_FONT = /^[^,]*(icon|icomoon|awesome|glyph|material symbols|fontello)/i;

/** What a person reads of generated text, with the spaces that its box puts around it. */
export function readGenerated({ style, drawn, alternative }: Generated): string {
  const isIcon = /\p{Co}/u.test(drawn) || (/\w/.test(drawn) && ICON_FONT.test(style.fontFamily));
  const text = isIcon ? (alternative ?? '') : drawn;
  // No script can get the value of a counter, and the `.` of `1.` says nothing without it.
  if (!text || (style.content.includes('counter') && !/\p{L}/u.test(text))) return '';
  return style.display.startsWith('inline') ? withGaps(text, style) : ` ${text} `;
}

/** A pseudo-element cannot be measured, so its style has to tell. */
export function isStyledAway(style: CSSStyleDeclaration): boolean {
  const number = Number.parseFloat;
  const { a, b, c, d } = new DOMMatrix(style.transform);
  return (
    number(style.opacity) < 0.05 ||
    number(style.fontSize) < 3 ||
    (parseColour(style.webkitTextFillColor)[3] < 0.05 && !style.backgroundClip.includes('text')) ||
    Math.abs(a * d - b * c) < 0.01 ||
    number(style.scale) === 0 ||
    (style.overflow !== 'visible' && [style.width, style.height].some((side) => number(side) <= 1)) ||
    [style.textIndent, style.left, style.top].some((offset) => number(offset) < -500) ||
    /^inset\((50|100)%\)/.test(style.clipPath)
  );
}
