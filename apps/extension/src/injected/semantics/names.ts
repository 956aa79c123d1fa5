import { head, tidy } from '../../shared/text.js';
import { childrenOf, descendants, referenced } from '../dom/flat-tree.js';
import { hidesChild, isDrawn, isNativeField } from '../dom/visibility.js';
import { generatedBy, mayGenerate, type Pseudo } from '../rendering/generated.js';
import { isStruck, shiftOf, withGaps, withMarks } from '../rendering/marks.js';
import { NAMED_BY_CONTENT, ROLES_OUTSIDE_NAMES, roleOf } from './roles.js';
import type { SecretFields } from './secrets.js';

interface Visit {
  seen: Set<Element>;
  /** Inside an `aria-labelledby` target, which may not point further. */
  referred: boolean;
  /** That target is hidden, so hidden content counts. */
  withHidden: boolean;
  /** The element is inside the one being named. The `title` of a wrapper without a role is then left out. */
  nested?: boolean;
  /** How many elements' content is being read around this point. */
  depth: number;
}

const CAPTIONS = new Map([
  ['fieldset', 'legend'],
  ['table', 'caption'],
  ['svg', 'title'],
]);
const DEFAULT_BUTTON_NAMES = new Map([
  ['submit', 'Submit'],
  ['reset', 'Reset'],
]);
/** The rules for a name are recursive. Content that is nested deeper than this gives its plain text. */
const MAX_DEPTH = 32;

/**
 * Accessible names as Chrome computes them. The libraries for this see no closed shadow roots, and would
 * copy a secret field's value into the name of the label around it. An instance is valid until the page changes.
 */
export class Names {
  readonly #names = new Map<Element, string>();
  readonly #labels = new Map<Node, Map<Element, HTMLLabelElement[]>>();
  readonly #plain = { shown: new PlainTexts(false), all: new PlainTexts(true) };
  readonly #generated = new Map<Element, { before: string; after: string }>();

  constructor(private readonly secrets: SecretFields) {}

  of(element: Element): string {
    let name = this.#names.get(element);
    if (name === undefined) {
      name = finish(this.#compute(element, firstVisit(element), NAMED_BY_CONTENT.has(roleOf(element))));
      this.#names.set(element, name);
    }
    return name;
  }

  /** The name that the element's content would give it. */
  fromContent(element: Element): string {
    return finish(this.#content(element, firstVisit(element)));
  }

  /** `element.labels` scans the whole document each time, which is quadratic over a long table of fields. */
  labelsOf(element: Element): HTMLLabelElement[] {
    if (!('labels' in element)) return [];
    const root = element.getRootNode();
    let index = this.#labels.get(root);
    if (!index && (root instanceof Document || root instanceof ShadowRoot)) {
      index = new Map();
      for (const label of root.querySelectorAll('label')) {
        const { control } = label;
        if (control && !index.get(control)?.push(label)) index.set(control, [label]);
      }
      this.#labels.set(root, index);
    }
    return index?.get(element) ?? [];
  }

  #compute(element: Element, visit: Visit, useContent: boolean): string {
    const sources = [
      () => (visit.referred ? '' : this.#labelledBy(element, visit)),
      () => element.getAttribute('aria-label'),
      () => this.#native(element, visit),
      () => (useContent ? this.#content(element, visit) : ''),
      () => (visit.nested && !visit.referred && !roleOf(element) ? '' : element.getAttribute('title')),
      () => element.getAttribute('placeholder') ?? element.getAttribute('aria-placeholder'),
    ];
    let spacing = '';
    for (const source of sources) {
      const text = source();
      if (text?.trim()) return text;
      if (text) spacing = ' ';
    }
    return spacing;
  }

  #labelledBy(element: Element, visit: Visit): string {
    // Unlike the attribute, this also has the elements that a script assigned.
    return (
      element.hasAttribute('aria-labelledby')
        ? (element.ariaLabelledByElements ?? referenced(element, 'aria-labelledby'))
        : []
    )
      .map((label) => {
        const withHidden =
          !label.checkVisibility({ visibilityProperty: true }) || label.ariaHidden === 'true';
        const inner = {
          seen: new Set([...visit.seen, label]),
          referred: true,
          withHidden,
          depth: visit.depth,
        };
        return (
          (label === element ? undefined : this.#embeddedValue(label)) ?? this.#compute(label, inner, true)
        );
      })
      .join(' ');
  }

  #native(element: Element, visit: Visit): string | null | undefined {
    const labelled = this.labelsOf(element)
      .map((label) =>
        label.checkVisibility() || getComputedStyle(label).display === 'contents'
          ? this.#label(label, element, visit)
          : '',
      )
      .join(' ');
    if (labelled.trim()) return labelled;
    if (element instanceof HTMLInputElement) {
      if (element.type === 'file') return element.multiple ? 'Choose Files' : 'Choose File';
      if (element.type === 'image')
        return element.alt || element.getAttribute('value') || element.title || 'Submit';
      if (!['button', 'submit', 'reset'].includes(element.type)) return undefined;
      return element.getAttribute('value') ?? DEFAULT_BUTTON_NAMES.get(element.type);
    }
    if (element.localName === 'img' || element.localName === 'area') return element.getAttribute('alt');
    const tag = CAPTIONS.get(element.localName);
    const caption = tag && [...element.children].find((child) => child.localName === tag);
    if (!caption) return undefined;
    return tag === 'title' ? caption.textContent : this.#content(caption, visit);
  }

  /** Some menus make the whole page `aria-hidden` while they are open, which must not rename its fields. */
  #label(label: HTMLLabelElement, field: Element, visit: Visit): string {
    if (visit.seen.has(label)) return '';
    if (label.ariaHidden === 'true' && !field.closest('[aria-hidden=true]')) return '';
    visit.seen.add(label);
    return this.#compute(label, visit, true);
  }

  #content(element: Element, visit: Visit): string {
    if (visit.depth >= MAX_DEPTH) return this.#plain[visit.withHidden ? 'all' : 'shown'].of(element);
    const inner = { ...visit, depth: visit.depth + 1 };
    const { visibility, textTransform } = getComputedStyle(element);
    const shown = visit.withHidden || visibility === 'visible';
    let text = '';
    for (const child of childrenOf(element)) {
      if (hidesChild(element, child)) continue;
      if (child instanceof Text && shown) text += inCase(child.data, textTransform);
      else if (child instanceof Element) text += this.#part(child, inner);
    }
    return shown ? this.#withGenerated(element, text) : text;
  }

  /** The style of a pseudo-element is computed anew for each question, and an element may be in many names. */
  #withGenerated(element: Element, text: string): string {
    if (!mayGenerate(element)) return text;
    const generated = this.#generated.get(element) ?? {
      before: generatedText(element, '::before'),
      after: generatedText(element, '::after'),
    };
    this.#generated.set(element, generated);
    return generated.before + text + generated.after;
  }

  /** What a descendant adds to a name. */
  #part(element: Element, visit: Visit): string {
    if (visit.seen.has(element) || TEXTLESS.has(element.localName)) return '';
    visit.seen.add(element);
    if (element.localName === 'br') return ' ';
    const style = getComputedStyle(element);
    const { display, visibility } = style;
    if (!visit.withHidden) {
      if (display === 'none' || element.ariaHidden === 'true') return '';
      if (visibility !== 'visible') return this.#content(element, visit);
    }
    const role = roleOf(element);
    if (!visit.referred && ROLES_OUTSIDE_NAMES.has(role) && !(element instanceof HTMLSelectElement))
      return ' ';
    if (element.localName === 'img' && (role === '' || element.getAttribute('alt') === '')) return '';
    const text = this.#embeddedValue(element) ?? this.#compute(element, { ...visit, nested: true }, true);
    const flows =
      (display === 'inline' || display === 'contents') && !element.matches('img, svg, [aria-label]');
    // Unlike Chrome, this keeps `$19<sup>99</sup>` from becoming the name `$1999`.
    const shift = display.startsWith('inline') ? shiftOf(element, style, display) : undefined;
    const marked = withMarks(text, isStruck(style), shift);
    return flows ? withGaps(marked, style) : ` ${marked} `;
  }

  /** A field inside a label stands for its value. */
  #embeddedValue(element: Element): string | undefined {
    if (element instanceof HTMLSelectElement)
      return [...element.selectedOptions].map(({ label }) => label).join(' ');
    if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement))
      return element.ariaValueText ?? element.ariaValueNow ?? undefined;
    if (['button', 'checkbox', 'radio'].includes(roleOf(element))) return undefined;
    return this.secrets.has(element) ? '' : element.value || undefined;
  }
}

/** A name that is raised as a whole, like a footnote's number, has nothing to be kept apart from. */
function finish(name: string): string {
  return tidy(name).replace(/^[\^_]\{([^{}]*)\}$/, '$1');
}

function firstVisit(element: Element): Visit {
  return { seen: new Set([element]), referred: false, withHidden: false, depth: 0 };
}

function inCase(text: string, transform: string): string {
  if (transform === 'uppercase') return text.toUpperCase();
  if (transform === 'lowercase') return text.toLowerCase();
  return transform === 'capitalize'
    ? text.replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (first) => first.toUpperCase())
    : text;
}

function generatedText(element: Element, pseudo: Pseudo): string {
  const generated = generatedBy(element, pseudo);
  if (!generated) return '';
  const text = generated.alternative ?? generated.drawn;
  return generated.style.display === 'inline' ? text : ` ${text} `;
}

/** Elements whose content is no part of a name. */
const TEXTLESS = new Set(['script', 'style', 'noscript', 'template', 'desc', 'defs', 'title']);
/** This is more than the outline shows of any name. */
const MAX_PLAIN_TEXT = 1000;

/** The text in elements, for content that is nested too deep for the recursive rules of a name. */
class PlainTexts {
  readonly #texts = new Map<Element, string>();

  constructor(private readonly withHidden: boolean) {}

  of(root: Element): string {
    const isNew = (node: Node): node is Element =>
      node instanceof Element && !this.#texts.has(node) && this.#counts(node);
    // Children come before their parents, so that each element is read once however many names it is in.
    if (isNew(root))
      for (const element of [root, ...descendants(root, isNew)].filter(isNew).reverse())
        this.#texts.set(element, this.#join(element));
    return this.#texts.get(root) ?? '';
  }

  #counts(element: Element): boolean {
    if (TEXTLESS.has(element.localName) || isNativeField(element)) return false;
    return this.withHidden || (element.ariaHidden !== 'true' && isDrawn(element));
  }

  #join(element: Element): string {
    const parts = childrenOf(element).map((child) =>
      child instanceof Text ? child.data : child instanceof Element ? (this.#texts.get(child) ?? '') : '',
    );
    const text = element.ariaLabel ?? (element instanceof HTMLImageElement ? element.alt : parts.join(''));
    const flows = /^(inline|contents)$/.test(getComputedStyle(element).display);
    return head(flows ? text : ` ${text.trim()} `, MAX_PLAIN_TEXT);
  }
}
