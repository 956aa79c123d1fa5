/** Finds the elements that get a pointer cursor only under the pointer, which their computed style does not show. */
export class HoverCursors {
  readonly #sheets = new WeakMap<CSSStyleSheet, { size: number; selectors: string[] }>();

  /** A selector for them; '' when there are none. */
  selector(): string {
    return [...document.styleSheets].flatMap((sheet) => this.#selectorsOf(sheet)).join(',');
  }

  #selectorsOf(sheet: CSSStyleSheet): string[] {
    let rules: CSSRuleList;
    try {
      rules = sheet.cssRules;
    } catch {
      // Another origin's sheet cannot be read.
      return [];
    }
    let known = this.#sheets.get(sheet);
    if (known?.size !== rules.length) {
      known = { size: rules.length, selectors: [...rules].flatMap(hoverSelectors) };
      this.#sheets.set(sheet, known);
    }
    return known.selectors;
  }
}

function hoverSelectors(rule: CSSRule): string[] {
  if (!(rule instanceof CSSStyleRule) || !rule.selectorText.includes(':hover')) return [];
  if (rule.style.cursor !== 'pointer') return [];
  // `:is()` forgives a selector that is no longer valid without its `:hover`.
  return [`:is(${rule.selectorText.replace(/(?<!\\):hover\b/g, '')})`];
}
