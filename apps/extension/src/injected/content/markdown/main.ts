import { isProbablyReaderable, Readability } from '@mozilla/readability';
import TurndownService from 'turndown';
import { OWN_MARK } from './marks.js';

globalThis.nexusMarkdown = (copy, options) => {
  const article = options.article ? articleOf(copy) : undefined;
  const root = article ?? copy.body;
  numberItems(root);
  // Turndown drops an empty cell, and the cells after it would move left.
  for (const cell of root.querySelectorAll('td, th')) if (!cell.textContent?.trim()) cell.append(OWN_MARK);
  return {
    text: createConverter(options.urls).turndown(root),
    leftOut: article ? lengthOf(copy.body) - lengthOf(article) : 0,
  };
};

const NUMBER = 'data-number';
/** An "article" with less of the page's text than this is only one box among many, and is ignored. */
const MIN_SHARE = 0.25;
/** Readability's time grows faster than the page, and a page this large is no article. */
const MAX_ELEMENTS = 30_000;

/**
 * The part of the page that is its article. Readability only says where that is: its own result also drops
 * headings, lists and tables from the middle, without saying so.
 */
function articleOf(page: Document): HTMLElement | undefined {
  const elements = [...page.body.querySelectorAll('*')];
  if (elements.length > MAX_ELEMENTS || !isProbablyReaderable(page)) return undefined;
  for (const [index, element] of elements.entries()) element.setAttribute(NUMBER, String(index));
  const scratch = page.implementation.createHTMLDocument(page.title);
  scratch.body = scratch.importNode(page.body, true);
  const found = new Readability(scratch, { serializer: (node) => node }).parse()?.content;
  if (!(found instanceof Element)) return undefined;
  const kept = [...found.querySelectorAll(`[${NUMBER}]`)]
    .map((element) => elements[Number(element.getAttribute(NUMBER))])
    .filter((element) => element !== undefined);

  let holder: Element | null | undefined = kept[0];
  for (const element of kept) while (holder && !holder.contains(element)) holder = holder.parentElement;
  if (!holder) return undefined;
  // The lead, and what follows the last paragraph, often stand beside the text that scores best.
  holder = holder.closest('article') ?? holder.closest('main') ?? holder;

  const article = page.createElement('div');
  const title = holder.querySelector('h1') ? null : page.querySelector('h1');
  for (const part of [title ?? [], [...holder.childNodes]].flat()) article.append(part.cloneNode(true));
  for (const beside of article.querySelectorAll(holder === page.body ? 'nav, aside, footer' : 'nav'))
    beside.remove();
  return lengthOf(article) >= lengthOf(page.body) * MIN_SHARE ? article : undefined;
}

function lengthOf(element: Element): number {
  return (element.textContent ?? '').replace(/\s+/g, ' ').trim().length;
}

const oneLine = (text: string) => text.replaceAll(OWN_MARK, '').replace(/\s+/g, ' ').trim();
const block = (text: string) => `\n\n${text}\n\n`;

/** Markdown for a model to read: few tokens, and the page's words as they are. */
function createConverter(urls: boolean): TurndownService {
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
    line: {
      filter: 'div',
      // An editor nests blocks for each line of code, which must not put empty lines into it.
      replacement: (content, node) =>
        `\n${node.hasAttribute('data-code') ? content.replace(/^\n|\n$/g, '') : content}\n`,
    },
    link: {
      filter: 'a',
      replacement: (content, node) =>
        addressOf(node) && content.trim() ? `[${oneLine(content)}]${addressOf(node)}` : content,
    },
    image: { filter: 'img', replacement: (_, node) => `![${node.getAttribute('alt')}]${addressOf(node)}` },
    canvas: {
      filter: 'canvas',
      replacement: () => block(`${OWN_MARK}# a canvas is drawn here; read it with browser_screenshot`),
    },
    code: { filter: 'pre', replacement: (_, node) => block(fenced(node.textContent ?? '')) },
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
function numberItems(root: Element): void {
  for (const list of root.querySelectorAll('ol')) {
    let ordinal = list.start;
    for (const item of list.querySelectorAll(':scope > li'))
      item.setAttribute('data-ordinal', String(ordinal++));
  }
}

/** Code with a `#` comment is indented as a whole, which Markdown undoes, so that no backslash has to go into it. */
function fenced(code: string): string {
  const longest = (code.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  const text = `${fence}\n${code.replace(/\n$/, '')}\n${fence}`;
  return text.replace(/^/gm, /^\p{DI}*#/mu.test(code) ? `${OWN_MARK}  ` : OWN_MARK);
}
