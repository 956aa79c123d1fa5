import { isProbablyReaderable, Readability } from '@mozilla/readability';

const NUMBER = 'data-number';
/** An "article" with less of the page's text than this is one box among many. */
const MIN_SHARE = 0.25;
/** Readability's time grows faster than the page, and a page this large is data. */
const MAX_ELEMENTS = 30_000;

/**
 * The part of the page that is its article. Readability only says where that is: its own result also drops
 * headings, lists and tables from the middle, and nobody would know.
 */
export function articleOf(page: Document): HTMLElement | undefined {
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

export function lengthOf(element: Element): number {
  return (element.textContent ?? '').replace(/\s+/g, ' ').trim().length;
}
