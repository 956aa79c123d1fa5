import { isElementVisible } from 'ivya/utils';
import type { Locator, LocatorPart } from '../../shared/locator-parts.js';
import { generateLocator } from './generator.js';
import { findsOnly, normalize, outersOf, queryAll } from './query.js';

const MAX_TEXTS = 3000;
const MAX_LENGTH = 100;
/** A widget shows its choice no further out from its field than this. */
const WIDGET_LEVELS = 3;
const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
const MESSAGE = '[role=alert], [role=status], output';
/** What these show is no text of the page, or is about to change. */
const LEFT_OUT =
  'script, style, select, textarea, time, [datetime], [aria-busy=true], [role=progressbar], [role=timer]';

export interface ShownText {
  text: string;
  /** A `fragment` shares its line with other text, and may be cut differently next time, as highlighted code is. */
  kind: 'heading' | 'message' | 'fragment' | 'plain';
}

/** The short texts that are shown, each as `getByText` would match it whole. */
export function shownTexts(): ShownText[] {
  const texts: ShownText[] = [];
  const roots: ParentNode[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (![...element.childNodes].some((node) => node instanceof Text && /\S/.test(node.data))) continue;
      const text = normalize(element.textContent);
      if (text.length > MAX_LENGTH || element.closest(LEFT_OUT) || !isSeen(element)) continue;
      if (hasHiddenText(element)) continue;
      if (texts.push({ text, kind: kindOf(element) }) === MAX_TEXTS) return texts;
    }
  }
  return texts;
}

function kindOf(element: Element): ShownText['kind'] {
  if (element.closest(MESSAGE)) return 'message';
  if (element.closest(HEADING)) return 'heading';
  const isInline = (node: Node | null) =>
    node instanceof Element ? getComputedStyle(node).display === 'inline' : node instanceof Text;
  const continues = (node: Node | null) => isInline(node) && !!node?.textContent;
  return isInline(element) &&
    [element.previousSibling, element.nextSibling].some(continues) &&
    !isAlone(element)
    ? 'fragment'
    : 'plain';
}

function isAlone(element: Element): boolean {
  return normalize(element.parentElement?.textContent) === normalize(element.textContent);
}

/** `getByText` counts the text of a closed menu inside an element too. */
function hasHiddenText(element: Element): boolean {
  return [...element.querySelectorAll('*')].some(
    (inner) => normalize(inner.textContent) && !inner.checkVisibility(),
  );
}

/** Playwright calls a transparent or one-pixel text visible. Pages use those for screen readers and for measuring. */
function isSeen(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return (
    width > 1 && height > 1 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
  );
}

/**
 * A locator for which `toBeVisible` holds because this text is shown.
 * @param widgets Select widgets that have just been set. While its list fades, such a one shows its choice twice.
 */
export function locateShown(part: LocatorPart, widgets: Element[] = []): Locator | undefined {
  const found = queryAll([part]);
  const [element, ...others] = found.filter(isElementVisible);
  if (!element) return undefined;
  for (const widget of widgets) {
    const box = [widget, ...outersOf(widget).slice(0, WIDGET_LEVELS)].find((outer) =>
      [element, ...others].some((shown) => outer.contains(shown)),
    );
    const scope = box && generateLocator(box, { without: 'text' in part ? part.text : undefined });
    const [only, ...more] = scope ? queryAll([...scope, part]) : [];
    if (scope && only && more.length === 0 && isElementVisible(only)) return [...scope, part];
  }
  const heading = [element, ...others].map((each) => each.closest(HEADING)).find(Boolean);
  if (heading && part.by === 'text') {
    const byRole: Locator = [{ ...part, by: 'role', role: 'heading' }];
    if (findsOnly(byRole, heading)) return byRole;
  }
  const visible: Locator = found.length > others.length + 1 ? [{ by: 'visible' }] : [];
  return [part, ...visible, ...(others.length > 0 ? [{ by: 'first' } as const] : [])];
}

/** A locator for which `toBeHidden` holds because this text is not shown. */
export function locateGone(part: LocatorPart): Locator | undefined {
  const found = queryAll([part]);
  if (found.some(isElementVisible)) return undefined;
  return found.length > 1 ? [part, { by: 'visible' }] : [part];
}

/** Whether the rendered text has this in it. Unlike `getByText`, that also finds a text that runs over several lines. */
export function bodyShows(text: string): boolean {
  return normalize(document.body?.innerText).toLowerCase().includes(normalize(text).toLowerCase());
}
