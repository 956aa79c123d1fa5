import { nextFrame } from '../../dom/animation.js';
import { isWithin, parentOf } from '../../dom/flat-tree.js';
import { paneAround, rootPane } from '../../dom/panes.js';
import { isVisible } from '../../dom/visibility.js';
import { textsOf } from '../../semantics/rows.js';
import { isLoadingText } from '../../semantics/states.js';

/** Remembers the rows that one extraction has read in this document, so that a list which grows is read only once. */
export class ReadRows {
  readonly #contents = new WeakMap<Element, { text: string; identity: string }>();

  add(row: Element): void {
    this.#contents.set(row, { text: textOf(row), identity: identityOf(row) });
  }

  /** The rows that were read before, if the list has added to them. None if it has put other data into them. */
  keptAmong(rows: Element[]): Set<Element> {
    const kept = rows.filter((row) => this.#contents.has(row));
    const unchanged = kept.filter((row) => {
      const before = this.#contents.get(row);
      return before?.text === textOf(row) || (before?.identity && before.identity === identityOf(row));
    });
    return new Set(kept.length < rows.length && unchanged.length > kept.length / 2 ? kept : []);
  }
}

/** What may tell two rows of the same text apart: the record's id, and where its links lead. */
export function identityOf(row: Element): string {
  const links = [row, ...row.querySelectorAll('a[href]')].flatMap((link) =>
    link instanceof HTMLAnchorElement && !/^(#?$|javascript:)/.test(link.getAttribute('href') ?? '')
      ? link.href
      : [],
  );
  return [row.getAttribute('data-id') ?? [], links].flat().join(' ');
}

function textOf(row: Element): string {
  // `textContent` lacks the text of shadow roots and images.
  return `${row.textContent}${textsOf(row).join()}`;
}

/** Whether a row only stands in for one that is loading, or holds the control that leads to more. */
export function isFiller(row: Element, control: Element | undefined): boolean {
  const texts = textsOf(row);
  return (texts.length > 0 && texts.every(isLoadingText)) || (!!control && isWithin(control, row));
}

/** A number that changes when the rows do. */
export function digestOf(rows: Element[]): number {
  let digest = rows.length;
  for (const row of rows) {
    const text = textOf(row) + identityOf(row);
    for (let index = 0; index < text.length; index++) digest = (digest * 31 + text.charCodeAt(index)) | 0;
  }
  return digest;
}

const SPINNER =
  '[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow]), [class*=spinner i], [class*=skeleton i], .loading, .is-loading, .loader';

/** Whether the list, or what is around it, shows a spinner or a text such as "Loading…". */
export function showsLoadingNear(list: Element | undefined): boolean {
  const outer = list && parentOf(list);
  const area = (outer && parentOf(outer)) ?? document.documentElement;
  if ([...area.querySelectorAll(SPINNER)].some((spinner) => isVisible(spinner))) return true;
  const texts = document.createTreeWalker(area, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const { parentElement: holder, nodeValue } = text;
    if (holder && isLoadingText(nodeValue?.trim() ?? '') && isVisible(holder)) return true;
  }
  return false;
}

/** Scrolls so that a feed's end comes into view. It starts further up, as a feed loads when its end appears. */
export async function scrollToEnd(last: Element): Promise<void> {
  const pane = paneAround(last, 'y') ?? rootPane();
  const steps = [
    () => pane.scrollBy({ top: -pane.clientHeight, behavior: 'instant' }),
    // Under a tall footer, the pane's end is past the feed's.
    () => last.scrollIntoView({ block: 'center', behavior: 'instant' }),
    () => pane.scrollTo({ top: pane.scrollHeight, behavior: 'instant' }),
  ];
  const height = pane.scrollHeight;
  for (const step of steps) {
    if (pane.scrollHeight !== height) return;
    step();
    await nextFrame();
    await nextFrame();
  }
}
