/**
 * A global of this world, if it has been set. Without that check the name gives the page's element or frame that is
 * called so, such as `<div id=chrome>`.
 */
export function ownGlobal<Name extends keyof typeof globalThis>(
  name: Name,
): (typeof globalThis)[Name] | undefined {
  return Object.hasOwn(globalThis, name) ? globalThis[name] : undefined;
}

/** A script can remove the root element. An empty one then stands in for it, so the page reads as blank. */
export function rootElement(): Element {
  return document.documentElement ?? document.createElement('html');
}

/** Besides custom elements, only these can host a shadow root. Asking Chrome about the rest is wasted time. */
const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);

const chromeApi = ownGlobal('chrome');

export function shadowOf(element: Element): ShadowRoot | null {
  const tag = element.localName;
  if (!(SHADOW_HOSTS.has(tag) || tag.includes('-')) || !(element instanceof HTMLElement)) return null;
  if (element.shadowRoot) return element.shadowRoot;
  // `chrome.dom` is missing in frames that take no content script, such as about:blank.
  return chromeApi?.dom?.openOrClosedShadowRoot(element) ?? null;
}

export function childrenOf(element: Element): Node[] {
  if (element.localName === 'slot' && element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  const children: Node[] = [];
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) {
    children.push(child);
  }
  return children;
}

/** `childElementCount` counts anew each time, which is quadratic when each of many children asks. */
export function hasMoreChildren(parent: ParentNode, count: number): boolean {
  let child = parent.firstElementChild;
  for (let seen = 0; child && seen < count; seen++) child = child.nextElementSibling;
  return child !== null;
}

export function parentOf(node: Node): Element | null {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  const root = shadowOf(parent);
  if (!root) return parent;
  if (root.mode === 'open' && (node instanceof Element || node instanceof Text))
    return node.assignedSlot ?? parent;
  return slotFor(node, root) ?? parent;
}

/** `assignedSlot` is null under a closed root. Searching `assignedNodes` for each child would be quadratic. */
function slotFor(node: Node, root: ShadowRoot): HTMLSlotElement | undefined {
  const slots = [...root.querySelectorAll('slot')];
  if (root.slotAssignment === 'manual') return slots.find((slot) => slot.assignedNodes().includes(node));
  const name = node instanceof Element ? node.slot : '';
  return slots.find((slot) => slot.name === name);
}

/** The node's element and those above it, nearest first. */
export function* selfAndAncestors(node: Node): Generator<Element> {
  for (let element = node instanceof Element ? node : parentOf(node); element; element = parentOf(element)) {
    yield element;
  }
}

/** The elements above any of these. */
export function ancestorsOf(elements: Element[]): Set<Element> {
  const ancestors = new Set<Element>();
  for (const element of elements)
    for (let outer = parentOf(element); outer && !ancestors.has(outer); outer = parentOf(outer))
      ancestors.add(outer);
  return ancestors;
}

export function closest(node: Node, test: (element: Element) => boolean): Element | undefined {
  for (const element of selfAndAncestors(node)) if (test(element)) return element;
  return undefined;
}

export function isWithin(node: Node, container: Element): boolean {
  return container.contains(node) || closest(node, (element) => element === container) !== undefined;
}

/** Nodes below `root` in reading order. Elements that `enter` rejects are yielded, but not their content. */
export function* descendants(
  root: Element,
  enter: (element: Element) => boolean = () => true,
): Generator<Node> {
  const stack = childrenOf(root).reverse();
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    if (node instanceof Element && enter(node))
      for (const child of childrenOf(node).reverse()) stack.push(child);
  }
}

export type Root = Document | ShadowRoot;

/** The document and every shadow root in it. */
export function allRoots(): Root[] {
  const roots: Root[] = [document];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const shadow = node instanceof Element && shadowOf(node);
      if (shadow) roots.push(shadow);
    }
  }
  return roots;
}

export function allElements(roots = allRoots()): Element[] {
  return roots.flatMap((root) => [...root.querySelectorAll('*')]);
}

export function focusedElement(): Element | null {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element === document.body && !document.body?.isContentEditable ? null : element;
}

export function elementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  while (element) {
    const root = shadowOf(element);
    // A hit on slotted text is reported as the host; the element that draws it is next in the stack.
    const inner = root?.elementFromPoint(x, y);
    const next = inner === element ? root?.elementsFromPoint(x, y).find((hit) => root.contains(hit)) : inner;
    if (!next || next === element || !isWithin(next, element)) break;
    element = next;
  }
  return element;
}

/** The elements that an attribute such as `aria-labelledby` lists. */
export function referenced(element: Element, attribute: string): Element[] {
  const ids = element.getAttribute(attribute);
  const root = ids && element.getRootNode();
  if (!ids || !(root instanceof Document || root instanceof ShadowRoot)) return [];
  return ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? []);
}

/**
 * A value that each element derives from its parent's, such as whether it is rendered. Each is computed once, and
 * without recursion, which a deeply nested page would overflow. An instance is valid until the page changes.
 */
export class Inherited<Value extends NonNullable<unknown>> {
  readonly #values = new Map<Element, Value>();

  /** @param initial What the root element inherits. */
  constructor(
    private readonly initial: () => Value,
    private readonly derive: (element: Element, inherited: Value, parent: Element | null) => Value,
  ) {}

  of(element: Element | null): Value {
    const unknown: Element[] = [];
    let parent = element;
    for (; parent && !this.#values.has(parent); parent = parentOf(parent)) unknown.push(parent);
    let value = (parent && this.#values.get(parent)) ?? this.initial();
    for (let child = unknown.pop(); child; parent = child, child = unknown.pop()) {
      value = this.derive(child, value, parent);
      this.#values.set(child, value);
    }
    return value;
  }
}

/** Whether an element or one around it passes the test: `closest`, for many elements at the price of one pass. */
export function inheritedFlag(test: (element: Element) => boolean): Inherited<boolean> {
  return new Inherited<boolean>(
    () => false,
    (element, above) => above || test(element),
  );
}
