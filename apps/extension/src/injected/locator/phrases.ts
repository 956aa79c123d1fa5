import { tidy } from '../../shared/text.js';
import { childrenOf, closest, descendants, parentOf } from '../dom/flat-tree.js';
import { isNativeField, keepsLineBreaks } from '../dom/visibility.js';
import type { ElementCache } from '../element-cache.js';

/** Text that a person reads as one whole: a line, or a part of it that a control or a gap sets apart. */
export interface Phrase {
  text: string;
  /** Its text nodes that are not blank. */
  nodes: [Text, ...Text[]];
}

/** A `gap` ends a phrase within a line. An `edge`, of a link or other control, does so unless it is inside a word. */
type Token = Text | 'line' | 'gap' | 'edge';

/** Search results and emphasis mark a part of a name with these. */
const EMPHASIS = 'mark, b, strong, em, i, u';
const NO_LABEL = 'select, textarea, style, script, [contenteditable]';
const MAX_ROW_NODES = 128;
const PART_OF_NAME =
  /(?:first|middle|last|given|family|sur|fore).?name|\b(?:first|last|hl|hit)\b|highlight|match|mark|bold/i;
/** A margin of this many pixels looks like more than a space. */
const MIN_GAP = 4;
/** What stands between a text and the links beside it, as in "Bob (edit | delete)". */
const SEPARATORS = /^[)\]]?(?:\s*[|·•–—-]\s)?|(?:\s[|·•–—-]\s*|\s[([])$/g;

/** Cuts the page's text into phrases, one block at a time. An instance is valid until the page changes. */
export class Phrases {
  readonly #byNode = new Map<Text, Phrase[]>();
  readonly #read = new Set<Element>();

  constructor(private readonly cache: ElementCache) {}

  /** The phrases that a text node is part of, shortest first. There are none if it is hidden. */
  around(node: Text): Phrase[] {
    const block = closest(node, (element) => !isInline(element));
    if (block && !this.#read.has(block)) {
      this.#read.add(block);
      const tokens = this.#tokens(block);
      this.#collect(tokens, false);
      if (tokens.includes('gap') || tokens.includes('edge')) this.#collect(tokens, true);
    }
    return this.#byNode.get(node) ?? [];
  }

  /** The first phrases and image labels in a row. */
  inside(row: Element): string[] {
    const texts = new Set<string>();
    let visited = 0;
    for (const node of descendants(row, (inner) => !inner.matches(NO_LABEL))) {
      const text =
        node instanceof Text ? this.around(node)[0]?.text : node instanceof HTMLImageElement && node.alt;
      if (text) texts.add(text);
      if (++visited > MAX_ROW_NODES) break;
    }
    return [...texts];
  }

  /** The block's own text. The blocks inside it are only breaks, so each node of the page is read once. */
  #tokens(block: Element): Token[] {
    const tokens: Token[] = [];
    const stack: (Node | Token)[] = childrenOf(block).reverse();
    for (let next = stack.pop(); next; next = stack.pop()) {
      if (typeof next === 'string') tokens.push(next);
      else if (next instanceof Text) {
        const parent = parentOf(next);
        if (separatesFields(next)) tokens.push('gap');
        else if (parent && this.cache.isVisible(parent) && !isNativeField(parent)) tokens.push(next);
      } else if (next instanceof Element) {
        const style = getComputedStyle(next);
        if (style.display === 'none') continue;
        if (next.localName === 'br') tokens.push('line');
        else if (!isInline(next)) tokens.push(style.display.startsWith('inline') ? 'gap' : 'line');
        else {
          const isControl = next.localName === 'label' || this.cache.control(next);
          const isMark = next.localName === 'mark';
          const side = (margin: string): Token[] => {
            if (Number.parseFloat(margin) >= MIN_GAP && !isMark) return ['gap'];
            return isControl && !isMark ? ['edge'] : [];
          };
          stack.push(...side(style.marginInlineEnd));
          for (const child of childrenOf(next).reverse()) stack.push(child);
          stack.push(...side(style.marginInlineStart));
        }
      }
    }
    return tokens;
  }

  #collect(tokens: Token[], wholeLines: boolean): void {
    let text = '';
    let nodes: Text[] = [];
    const end = () => {
      const [first, ...rest] = nodes;
      if (first) {
        const whole = tidy(text);
        const phrase: Phrase = { text: whole, nodes: [first, ...rest] };
        const bare = whole.replace(SEPARATORS, '').trim();
        const isCut = !wholeLines && bare !== '' && bare !== whole;
        const phrases = isCut ? [{ ...phrase, text: bare }, phrase] : [phrase];
        for (const node of nodes)
          if (!this.#byNode.get(node)?.push(...phrases)) this.#byNode.set(node, [...phrases]);
      }
      [text, nodes] = ['', []];
    };
    tokens.forEach((token, index) => {
      if (token instanceof Text) {
        const parent = parentOf(token);
        const lines = parent && keepsLineBreaks(token.data, parent) ? token.data.split('\n') : [token.data];
        lines.forEach((line, number) => {
          if (number > 0) end();
          text += line;
          if (line.trim()) nodes.push(token);
        });
      } else if (token === 'line') end();
      else if (wholeLines) text += token === 'gap' ? ' ' : '';
      else if (token === 'gap' || !isInsideWord(tokens[index - 1], tokens[index + 1])) end();
    });
    end();
  }
}

/** Whether the element's text runs on with the text around it. */
export function isInline(element: Element): boolean {
  const { display } = getComputedStyle(element);
  if (display === 'inline' || display === 'contents' || display === 'ruby') return true;
  // A flex container makes a block of each child, also of the highlighted part of a name.
  return (
    element.matches(EMPHASIS) &&
    /flex/.test(getComputedStyle(parentOf(element) ?? element).display) &&
    [element.previousSibling, element.nextSibling].some((node) => node instanceof Text && node.data.trim())
  );
}

/** Whether this is the space between two values, as in `<span class=order>7</span> <span class=city>Bern</span>`. */
function separatesFields({ data, previousSibling, nextSibling }: Text): boolean {
  if (data.trim()) return false;
  const [before, after] = [previousSibling, nextSibling].map((node) =>
    node instanceof Element && node.localName !== 'mark' && isInline(node) ? node : undefined,
  );
  const classes = [before, after].map((span) => span?.getAttribute('class'));
  if (!before || !after || !classes.every(Boolean) || classes[0] === classes[1]) return false;
  if (PART_OF_NAME.test(classes.join(' '))) return false;
  // To a person, two words in the same type are one name, whatever their classes.
  const areWords = /\p{L}$/u.test(before.textContent ?? '') && /^\p{L}/u.test(after.textContent ?? '');
  return !areWords || lookOf(before) !== lookOf(after);
}

function lookOf(element: Element): string {
  const { font, color, backgroundColor, borderStyle } = getComputedStyle(element);
  return [font, color, backgroundColor, borderStyle].join();
}

/** Whether a name goes on across this point, as `prod-db` does in `<a>prod-db</a>-backup`. */
function isInsideWord(before: Token | undefined, after: Token | undefined): boolean {
  if (!(before instanceof Text && after instanceof Text)) return false;
  const [left, right] = [before.data.slice(-2), after.data.slice(0, 2)];
  return /\S$/.test(left) && /^\S/.test(right) && /[\p{L}\p{N}][-_.@/][\p{L}\p{N}]/u.test(left + right);
}
