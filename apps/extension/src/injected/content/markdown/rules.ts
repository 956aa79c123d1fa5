import TurndownService from 'turndown';
import { OWN_MARK } from './marks.js';

const oneLine = (text: string) => text.replaceAll(OWN_MARK, '').replace(/\s+/g, ' ').trim();
const block = (text: string) => `\n\n${text}\n\n`;

/** Markdown for a model to read: few tokens, and the page's words as they are. */
export function createConverter(urls: boolean): TurndownService {
  const converter = new TurndownService({ hr: '---', br: '', emDelimiter: '*' });
  // Backslashes before every `_` and `[` would cost tokens, and falsify what a model quotes.
  converter.escape = (text) => text;
  const addressOf = (node: HTMLElement) => {
    const address = node.getAttribute('data-address') ?? '';
    return urls && /^(https?|mailto|tel):/.test(address)
      ? `(${address.replace(/[()\s\uFDD0]/g, (char) => (char === '(' ? '%28' : char === ')' ? '%29' : encodeURI(char)))})`
      : '';
  };
  const rules: Record<string, TurndownService.Rule> = {
    // One level down, since a single `#` starts the tool's own lines.
    heading: {
      filter: ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'],
      replacement: (content, { localName }) =>
        block(`${OWN_MARK}${'#'.repeat(Math.min(Number(localName[1]) + 1, 6))} ${oneLine(content)}`),
    },
    line: { filter: 'div', replacement: (content) => `\n${content}\n` },
    link: {
      filter: 'a',
      replacement: (content, node) =>
        addressOf(node) && content.trim() ? `[${oneLine(content)}]${addressOf(node)}` : content,
    },
    image: { filter: 'img', replacement: (_, node) => `![${node.getAttribute('alt')}]${addressOf(node)}` },
    code: { filter: 'pre', replacement: (_, node) => block(blocked(node.textContent ?? '')) },
    item: {
      filter: 'li',
      replacement: (content, node) => {
        const bullet = node.hasAttribute('data-ordinal') ? `${node.getAttribute('data-ordinal')}. ` : '- ';
        return `\n${bullet}${content.trim().replace(/\n+/g, `\n${' '.repeat(bullet.length)}`)}\n`;
      },
    },
    cell: { filter: ['td', 'th'], replacement: (content) => ` ${oneLine(content).replaceAll('|', '\\|')} |` },
    row: {
      filter: 'tr',
      replacement: (content, node) =>
        `\n|${content}\n${node.previousSibling ? '' : `|${'---|'.repeat(node.childElementCount)}\n`}`,
    },
  };
  for (const [name, rule] of Object.entries(rules)) converter.addRule(name, rule);
  return converter;
}

/** Turndown looks each item up among its siblings, which is quadratic over a long list. */
export function numberItems(root: Element): void {
  for (const list of root.querySelectorAll('ol')) {
    let ordinal = list.start;
    for (const item of list.querySelectorAll(':scope > li'))
      item.setAttribute('data-ordinal', String(ordinal++));
  }
}

/** Code with a `#` comment is indented as a whole, which Markdown undoes, so that no backslash has to go into it. */
function blocked(code: string): string {
  const longest = (code.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const blocker = '`'.repeat(longest + 1);
  const text = `${blocker}\n${code.replace(/\n$/, '')}\n${blocker}`;
  return /^#/m.test(code) ? text.replace(/^/gm, `${OWN_MARK}  `) : text;
}
