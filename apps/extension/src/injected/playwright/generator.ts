import { getAriaRole, getElementAccessibleName } from 'ivya/utils';
import type { Locator, LocatorOptions, LocatorPart } from '../../shared/locator-parts.js';
import { findsOnly, normalize, outerOf, outersOf, queryAll, TEST_ID } from './query.js';

const MAX_TEXT = 80;
const MAX_SCOPES = 12;
const MAX_ROW_TEXTS = 4;
const NO_ROLE = /^(generic|none|presentation|paragraph|document)$/;
/** These are told from their siblings by a text inside them. */
const ITEM_ROLE = /^(row|listitem|article|treeitem|group|form)$/;
const SCOPE_ROLE =
  /^(alertdialog|article|banner|complementary|contentinfo|dialog|form|grid|group|listbox|main|menu|menubar|navigation|radiogroup|region|table|tablist|tabpanel|toolbar|tree)$/;
/** Ids and classes that a framework makes up, or that tell a passing state. */
const UNSTABLE_NAME =
  /\d|^(css|sc|jsx|radix)-|^:|^_r_|active|focus|hover|selected|open|visible|checked|loading/i;

/** Returns the most readable locator that finds this element and no other, or undefined if Playwright cannot reach it. */
export function generateLocator(element: Element, options: LocatorOptions = {}): Locator | undefined {
  const { structureOnly, without } = options;
  const isBarred = (part: LocatorPart) => !!without && 'text' in part && part.text?.includes(without);
  for (const locator of structureOnly ? paths(element, tagOf) : candidates(element, options))
    if (!locator.some(isBarred) && findsOnly(locator, element)) return locator;
  return undefined;
}

function* candidates(element: Element, { known = [] }: LocatorOptions): Generator<Locator> {
  const named = namesOf(element).map((part) => [part]);
  yield* named;
  // Only a role leaves out what is hidden.
  const shown = named.flatMap(([part]): Locator[] =>
    part && part.by !== 'role' ? [[part, { by: 'visible' }]] : [],
  );
  yield* shown;

  const role = roleOf(element);
  if (role && ITEM_ROLE.test(role)) yield* byTextIn({ by: 'role', role }, element, undefined, known);
  const byRole: Locator[] = role ? [[{ by: 'role', role }]] : [];
  yield* scoped(element, [...named, ...byRole], (outer) => scopesByRole(outer, element, known));
  yield* scoped(element, named, (outer) => scopesByCss(outer, element, known));
  const selectors = selectorsOf(element).map((text): Locator => [{ by: 'css', text }]);
  const text = ownText(element);
  const withText = selectors.flatMap((css): Locator[] => (text ? [[...css, { by: 'hasText', text }]] : []));
  const byCss = [...withText, ...selectors];
  yield* byCss;
  yield* byRole;
  yield* scoped(element, [...byRole, ...byCss], (outer) => scopesByCss(outer, element, known));
  yield* paths(element, (each) => selectorsOf(each)[0] ?? tagOf(each));
}

export function roleOf(element: Element): string | undefined {
  const role = getAriaRole(element);
  return role && !NO_ROLE.test(role) ? role : undefined;
}

/** What a person would call the element, in the order that Playwright's documentation recommends. */
function namesOf(element: Element): LocatorPart[] {
  const role = roleOf(element);
  const name = role && !ITEM_ROLE.test(role) ? getElementAccessibleName(element, false) : '';
  const labels = 'labels' in element && element.labels instanceof NodeList ? [...element.labels] : [];
  const by = (kind: 'label' | 'placeholder' | 'text' | 'altText' | 'title', text?: string | null) =>
    spellings(text, element).map((spelling): LocatorPart => ({ by: kind, ...spelling }));
  const byLabel = [...labels.map((label) => label.textContent), element.ariaLabel].flatMap((text) =>
    by('label', text),
  );
  const testId = element.getAttribute(TEST_ID);
  // Releases of Playwright disagree about the role of these.
  const hasAgreedRole = !element.matches('input[type=file], th');
  return [
    ...(role && hasAgreedRole
      ? spellings(name, element).map((spelling): LocatorPart => ({ by: 'role', role, ...spelling }))
      : []),
    ...byLabel,
    ...by('placeholder', element.getAttribute('placeholder')),
    ...by('altText', element.getAttribute('alt')),
    ...by('text', ownText(element)),
    ...(testId ? [{ by: 'testId', text: testId } as const] : []),
    ...by('title', element.getAttribute('title')),
  ];
}

/** A field's text is its value, which is about to change. */
function ownText(element: Element): string {
  const isField = element.matches('select, textarea, iframe, [role=combobox], [role=textbox], :read-write');
  const text = isField ? '' : normalize(element.textContent);
  // The texts of two cells run together, and hidden ones count.
  const shown = element instanceof HTMLElement ? normalize(element.innerText) : text;
  return text.length <= MAX_TEXT && shown.toLowerCase() === text.toLowerCase() ? text : '';
}

function spellings(raw: string | null | undefined, element: Element): { text: string; exact?: boolean }[] {
  const text = normalize(raw);
  if (text === '') return [];
  if (text.length > MAX_TEXT) return [{ text: text.slice(0, MAX_TEXT).replace(/\s+\S*$|\p{Cs}$/u, '') }];
  // A number in an element of its own, as in "Issues <span>3</span>", is a count that will differ.
  const count = normalize([...element.querySelectorAll('*')].at(-1)?.textContent);
  const uncounted = /^\d+$/.test(count) && text.endsWith(count) ? text.slice(0, -count.length).trim() : '';
  // An icon font puts a character of its own into a name.
  const words = normalize((uncounted || text).replace(/^[\p{Co}\s]+|[\p{Co}\s]+$/gu, ''));
  return [...new Set([words || text, text])]
    .map((each): { text: string; exact?: boolean } => ({ text: each }))
    .concat({ text, exact: true });
}

/** Puts each of `inner` under the ancestors in which it finds nothing else, the nearest first. */
function* scoped(element: Element, inner: Locator[], scopesOf: (outer: Element) => Locator[]) {
  const outers = outersOf(element).slice(0, MAX_SCOPES);
  for (const locator of inner) {
    const found = queryAll(locator);
    if (!found.includes(element)) continue;
    const shared = new Set(found.flatMap((other) => (other === element ? [] : outersOf(other))));
    for (const outer of outers)
      if (!shared.has(outer)) for (const scope of scopesOf(outer)) yield [...scope, ...locator];
  }
}

function scopesByRole(outer: Element, element: Element, known: string[]): Locator[] {
  const role = roleOf(outer) ?? '';
  const name = SCOPE_ROLE.test(role) ? normalize(getElementAccessibleName(outer, false)) : '';
  const testId = outer.getAttribute(TEST_ID);
  const scopes: Locator[] = [];
  if (name && name.length <= MAX_TEXT)
    scopes.push([{ by: 'role', role, text: name }], [{ by: 'role', role, text: name, exact: true }]);
  if (ITEM_ROLE.test(role)) scopes.push(...byTextIn({ by: 'role', role }, outer, element, known));
  if (SCOPE_ROLE.test(role)) scopes.push([{ by: 'role', role }]);
  if (testId) {
    const part: LocatorPart = { by: 'testId', text: testId };
    scopes.push([part], ...byTextIn(part, outer, element, known));
  }
  return scopes;
}

function scopesByCss(outer: Element, element: Element, known: string[]): Locator[] {
  return selectorsOf(outer).flatMap((text): Locator[] => {
    const part: LocatorPart = { by: 'css', text };
    return text === 'div' ? [] : [[part], ...byTextIn(part, outer, element, known)];
  });
}

/** Tells a row or a card from its siblings by one of its texts. */
function byTextIn(
  part: LocatorPart,
  outer: Element,
  element: Element | undefined,
  known: string[],
): Locator[] {
  const texts: string[] = [];
  const walker = document.createTreeWalker(outer, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node && texts.length < 20; node = walker.nextNode()) {
    const text = normalize(node.nodeValue);
    const isLabel = !element?.contains(node) && !node.parentElement?.closest('script, style, time, textarea');
    if (isLabel && text.length <= MAX_TEXT && (/\p{L}/u.test(text) || known.includes(text))) texts.push(text);
  }
  const rank = (text: string) => (known.includes(text) ? 0 : /\d/.test(text) ? 2 : 1);
  return texts
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_ROW_TEXTS)
    .flatMap((text): Locator[] => [
      [part, { by: 'hasText', text }],
      [part, { by: 'has', text }],
    ]);
}

function tagOf(element: Element): string {
  return CSS.escape(element.localName);
}

/** CSS selectors for the element by itself, the most lasting first. */
function selectorsOf(element: Element): string[] {
  const tag = tagOf(element);
  const isPlain = (name: string) => /^[a-z][\w-]*$/i.test(name) && !UNSTABLE_NAME.test(name);
  const attribute = (name: string) => {
    const value = element.getAttribute(name);
    return value && /^[^"\\\p{C}]{1,80}$/u.test(value) ? [`${tag}[${name}="${value}"]`] : [];
  };
  const id = element.getAttribute('id') ?? '';
  const classes = [...element.classList].filter(isPlain);
  return [
    ...(isPlain(id) ? [`#${id}`] : []),
    ...(element.matches('iframe') ? attribute('title') : []),
    ...attribute('name'),
    ...classes.slice(0, 3).map((name) => `.${name}`),
    ...(classes.length > 3 ? [`.${classes.at(-1)}`] : []),
    ...(element.matches('input') ? attribute('type') : []),
    tag,
  ];
}

/** Ever longer paths of positions, up to the root. Playwright's `>` also steps into an open shadow root. */
function* paths(element: Element, selectorOf: (each: Element) => string): Generator<Locator> {
  let path = '';
  for (let each: Element | null = element; each; each = outerOf(each)) {
    const selector = selectorOf(each);
    const siblings = [...(each.parentNode?.children ?? [])];
    const isAlone = siblings.filter((sibling) => sibling.matches(selector)).length === 1;
    const step = isAlone ? selector : `${selector}:nth-child(${siblings.indexOf(each) + 1})`;
    path = path ? `${step} > ${path}` : step;
    yield [{ by: 'css', text: path }];
  }
}
