import { shadowOf } from '../dom/flat-tree.js';

/** With more selectors than this, matching them takes as long as asking for the styles. */
const MAX_SELECTORS = 60;
const PSEUDO = /(?<!\\)::(?:before|after)\b/g;
/** No content, or only an empty string. */
const NO_TEXT = /^(none|normal|""|)$/;
const ANY = '*';

interface Scan {
  size: number;
  first: CSSRule | null;
  selectors: string[];
}

/**
 * Tells which elements may have generated text. The style of a pseudo-element is computed anew for each question, so
 * asking every cell of a long table would take a fifth longer than reading it.
 */
export class GeneratingRules {
  readonly #scans = new WeakMap<CSSStyleSheet, Scan>();
  /** Kept until our script yields, as only then can the page change its style sheets. */
  #selector: string | undefined;

  mayApplyTo(element: Element): boolean {
    if (this.#selector === undefined) {
      const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
      const selectors = sheets.flatMap((sheet) => this.#selectorsOf(sheet));
      // The browser's own style sheet puts quotation marks around `<q>`.
      this.#selector =
        selectors.length > MAX_SELECTORS || selectors.includes(ANY) ? ANY : ['q', ...selectors].join();
      queueMicrotask(() => {
        this.#selector = undefined;
      });
    }
    return this.#selector === ANY || element.matches(this.#selector) || isStyledInShadow(element);
  }

  #selectorsOf(sheet: CSSStyleSheet): string[] {
    let rules: CSSRuleList;
    try {
      rules = sheet.cssRules;
    } catch {
      // Another origin's sheet cannot be read.
      return [ANY];
    }
    let scan = this.#scans.get(sheet);
    if (scan?.size !== rules.length || scan.first !== rules.item(0)) {
      scan = { size: rules.length, first: rules.item(0), selectors: generatingSelectors(rules) };
      this.#scans.set(sheet, scan);
    }
    return scan.selectors;
  }
}

function isStyledInShadow(element: Element): boolean {
  const parent = element.parentElement;
  // Asking Chrome for a closed shadow root is slow, and only custom elements are likely to style their host.
  const hosts = (host: Element) => !!(host.localName.includes('-') ? shadowOf(host) : host.shadowRoot);
  return element.getRootNode() !== document || hosts(element) || (!!parent && hosts(parent));
}

function generatingSelectors(list: CSSRuleList): string[] {
  const selectors: string[] = [];
  const rules = [...list];
  for (let rule = rules.pop(); rule; rule = rules.pop()) {
    if (rule instanceof CSSImportRule || rule instanceof CSSScopeRule || selectors.length > MAX_SELECTORS)
      return [ANY];
    if (rule instanceof CSSStyleRule) {
      const hosts = rule.selectorText.replace(PSEUDO, ':is(*)');
      if (hosts !== rule.selectorText && (rule.cssRules.length > 0 || !NO_TEXT.test(rule.style.content)))
        selectors.push(hosts.includes('&') ? ANY : `:is(${hosts})`);
    }
    if (rule instanceof CSSStyleRule || rule instanceof CSSGroupingRule)
      for (const inner of rule.cssRules) rules.push(inner);
  }
  return selectors;
}
