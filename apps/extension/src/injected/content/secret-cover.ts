import { allRoots, closest, parentOf, type Root } from '../dom/flat-tree.js';
import type { SecretFields } from '../semantics/secrets.js';
import { contentOf, PageText } from './page-text.js';

export interface CoverRequest {
  /** Names the picture, since two may be taken at once. */
  id: string;
  /** The cover ends by itself after this time, in case the worker never comes back. */
  ms: number;
  /** Parts of the text that this document has reported, which results would mask. */
  texts: string[];
  /** The worker knows secrets, so it needs all of the document's text to look for them. */
  wantsText: boolean;
  forPrint: boolean;
}

export interface CoverState {
  /** This request has covered something, which an earlier picture may show. */
  grew: boolean;
  /** There is something to remove. */
  active: boolean;
  text: string;
}

const FIELDS = 'input, textarea, select, [contenteditable]';

/**
 * Covers a document's secrets for one picture. A field shows dots, as a password does, and text gets a grey bar. Both
 * come from an adopted style sheet, so that the DOM, the focus and the selection stay as they are.
 */
export class SecretCover {
  readonly #name: string;
  readonly #sheets = new Map<Root, CSSStyleSheet>();
  readonly #covered = new WeakSet<Node>();
  /** A page may draw a secret anew before the picture is taken, or only for printing. */
  readonly #observer = new MutationObserver(() => this.#texts.add(this.#apply().text));
  /** What the document has said since the last request. */
  readonly #texts = new Set<string>();

  constructor(
    private readonly secrets: SecretFields,
    private request: CoverRequest,
  ) {
    this.#name = `nexus-${request.id}`;
  }

  update(request: CoverRequest): CoverState {
    this.request = request;
    const state = this.#apply();
    const text = [...this.#texts.add(state.text)].join('\n');
    this.#texts.clear();
    return { ...state, text };
  }

  remove(): void {
    this.#observer.disconnect();
    CSS.highlights.delete(this.#name);
    for (const [root, sheet] of this.#sheets)
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  }

  #apply(): CoverState {
    const { texts, wantsText, forPrint } = this.request;
    const roots = allRoots();
    const fields = roots.flatMap((root) => [...root.querySelectorAll(FIELDS)]).filter(contentOf);
    const secret = new Set(fields.filter((field) => this.secrets.has(field)));
    const page = new PageText(roots, fields, secret, wantsText || secret.size > 0);
    const dotted = new Set([...secret].filter((field) => !field.matches('input[type=password]')));
    const bars = new Highlight();
    const nodes: Node[] = [...dotted];
    for (const { node, start, end } of texts.flatMap((text) => page.find(text))) {
      nodes.push(node);
      const element = node instanceof Element ? node : parentOf(node);
      if (node instanceof Text && element && takesBar(node, element))
        bars.add(
          new StaticRange({ startContainer: node, startOffset: start, endContainer: node, endOffset: end }),
        );
      else if (element) dotted.add(element.closest('select') ?? element);
    }
    const grew = nodes.some((node) => !this.#covered.has(node));
    for (const node of nodes) this.#covered.add(node);
    if (nodes.length > 0) this.#draw(roots, dotted, bars);
    const active = forPrint || this.#sheets.size > 0;
    for (const root of active ? roots : [])
      this.#observer.observe(root, { subtree: true, childList: true, characterData: true });
    return { grew, active, text: page.text };
  }

  #draw(roots: Root[], dotted: Set<Element>, bars: Highlight): void {
    bars.priority = 2 ** 31 - 1;
    CSS.highlights.set(this.#name, bars);
    const bar = `::highlight(${this.#name}) { color: transparent; background-color: gray }`;
    const rules = new Map<Node, string>();
    const add = (element: Element, rule: string) => {
      const root = element.getRootNode();
      rules.set(root, `${rules.get(root) ?? bar} ${rule}`);
    };
    // An important rule in a layer wins over the page's own important rules.
    const force = (element: Element, style: string) =>
      add(element, `@layer { ${pathOf(element)} { ${style} !important } }`);
    for (const element of dotted) force(element, '-webkit-text-security: disc');
    for (const text of new Set([...bars].map(({ startContainer }) => startContainer))) {
      const parent = parentOf(text);
      if (parent) add(parent, '');
      // A PDF keeps the text under a bar. A filter makes Chrome print the element as an image.
      const box =
        this.request.forPrint && closest(text, (outer) => getComputedStyle(outer).display !== 'contents');
      if (box) force(box, 'filter: blur(0.01px)');
    }
    for (const root of roots) {
      const css = rules.get(root);
      if (!css) continue;
      const sheet = this.#sheets.get(root) ?? new CSSStyleSheet();
      sheet.replaceSync(css);
      this.#sheets.set(root, sheet);
      if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    }
  }
}

/** A bar moves nothing, but it hides only plain glyphs. Other text turns into dots, with the rest of its element. */
function takesBar(text: Text, element: Element): boolean {
  if (!(element instanceof HTMLElement) || element.closest('select')) return false;
  const style = getComputedStyle(element);
  return style.textShadow === 'none' && !getSelection()?.containsNode(text, true);
}

/** A selector for the element within its document or shadow root. */
function pathOf(element: Element): string {
  const steps: string[] = [];
  for (let step: Element | null = element; step; step = step.parentElement) {
    let position = 1;
    for (let before = step.previousElementSibling; before; before = before.previousElementSibling) position++;
    steps.push(`:nth-child(${position})`);
  }
  steps.reverse();
  return (element.getRootNode() === document ? [':root', ...steps.slice(1)] : [':host', ...steps]).join('>');
}
