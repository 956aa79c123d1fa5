import {
  getByAltTextSelector,
  getByLabelSelector,
  getByPlaceholderSelector,
  getByRoleSelector,
  getByTestIdSelector,
  getByTextSelector,
  getByTitleSelector,
  Ivya,
} from 'ivya';
import type { Locator, LocatorPart } from '../../shared/locator-parts.js';

export const TEST_ID = 'data-testid';

const BY_TEXT = {
  label: getByLabelSelector,
  placeholder: getByPlaceholderSelector,
  text: getByTextSelector,
  altText: getByAltTextSelector,
  title: getByTitleSelector,
};

/** The elements that Playwright finds for a locator in this document. Ivya is its selector engine, as a library. */
export function queryAll(locator: Locator): Element[] {
  const engine = Ivya.create({ browser: 'chromium', testIdAttribute: TEST_ID });
  try {
    return engine.querySelectorAll(engine.parseSelector(locator.map(selectorOf).join(' >> ')), document);
  } catch {
    // Playwright's parser does not take every name that a tag or a class can have.
    return [];
  }
}

export function findsOnly(locator: Locator, element: Element): boolean {
  const found = queryAll(locator);
  return found.length === 1 && found[0] === element;
}

function selectorOf(part: LocatorPart): string {
  switch (part.by) {
    case 'role':
      return getByRoleSelector(part.role, { name: part.text, exact: !!part.exact });
    case 'testId':
      return getByTestIdSelector(TEST_ID, part.text);
    case 'css':
      return `css=${part.text}`;
    case 'pattern':
      return getByTextSelector(new RegExp(part.text));
    case 'hasText':
      return getByTextSelector(part.text, { exact: false }).replace('text', 'has-text');
    case 'has':
      return `internal:has=${JSON.stringify(getByTextSelector(part.text, { exact: true }))}`;
    case 'visible':
      return 'visible=true';
    case 'first':
      return 'nth=0';
    case 'frame':
      throw new Error('A locator is checked in one document at a time.');
    default:
      return BY_TEXT[part.by](part.text, { exact: !!part.exact });
  }
}

/** White space as Playwright compares it. */
export function normalize(text: string | null | undefined): string {
  return (text ?? '')
    .replace(/[\u200B\u00AD]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The parent in the tree that Playwright searches, which includes open shadow roots. */
export function outerOf(element: Element): Element | null {
  const { parentNode } = element;
  return parentNode instanceof ShadowRoot ? parentNode.host : element.parentElement;
}

export function outersOf(element: Element): Element[] {
  const outers: Element[] = [];
  for (let outer = outerOf(element); outer; outer = outerOf(outer)) outers.push(outer);
  return outers;
}
