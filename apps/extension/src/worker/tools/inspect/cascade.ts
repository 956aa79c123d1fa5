import type { Protocol } from 'devtools-protocol';
import { type Flow, isInherited, physicalName } from './properties.js';

type Matched = Pick<
  Protocol.CSS.GetMatchedStylesForNodeResponse,
  'matchedCSSRules' | 'inlineStyle' | 'attributesStyle'
>;

/** A rule, or the styles that an element's attributes give it. */
export interface Block {
  source: 'browser' | 'attributes' | 'rule' | 'inline';
  /** The selectors that match, after the rules around them: `@media (width > 0) .cart .promo`. */
  selector: string;
  styleSheetId: string | undefined;
  /** 0 for the element's own, 1 for its parent's, and so on. */
  level: number;
  declarations: Declaration[];
}

export interface Declaration {
  block: Block;
  name: string;
  value: string;
  important: boolean;
  range: Protocol.CSS.SourceRange | undefined;
  /** The browser did not understand it. */
  isInvalid: boolean;
  /** Compared item by item. The higher one wins. */
  priority: number[];
}

/**
 * The blocks that apply to one element, weakest first as far as normal declarations go.
 * @param rootId The backend node id of the element's document or shadow root.
 * @param longhands What each of `propertiesIn(matched)` sets.
 */
export function blocksOf(
  matched: Matched,
  rootId: number | undefined,
  level: number,
  longhands: Map<string, string[]>,
): Block[] {
  const { matchedCSSRules = [], inlineStyle, attributesStyle } = matched;
  const entries: Entry[] = matchedCSSRules.map(ruleEntry);
  const insert = (entry: Entry, isAfter: (other: Entry) => boolean) => {
    const index = entries.findIndex(isAfter);
    entries.splice(index < 0 ? entries.length : index, 0, entry);
  };
  const own = { selector: '', tree: rootId };
  if (attributesStyle)
    insert(
      { ...own, source: 'attributes', style: attributesStyle, layer: 'hints' },
      ({ source }) => source === 'rule',
    );
  // Only rules from a tree further out, which reach in with ::part(), are stronger than the style attribute.
  if (inlineStyle)
    insert(
      { ...own, source: 'inline', style: inlineStyle, layer: 'inline' },
      ({ selector, tree }) => tree !== rootId && selector.includes('::part('),
    );

  // Chrome has sorted the rules by tree and by layer. For important declarations, both of these orders are reversed.
  let [trees, layers] = [0, 0];
  return entries.map(({ source, selector, style, tree, layer }, index) => {
    const before = entries[index - 1];
    if ((tree ?? rootId) !== (before?.tree ?? rootId)) trees++;
    if (layer !== before?.layer) layers++;
    const block: Block = { source, selector, styleSheetId: style.styleSheetId, level, declarations: [] };
    const strong = [source === 'browser' ? 2 : 1, -trees, Number(source === 'inline'), -layers];
    const written = source === 'browser' ? style.cssProperties : writtenIn(style, longhands);
    block.declarations = written.map(({ name, value, important = false, range, parsedOk }, at) => ({
      block,
      name: normalName(name),
      value: value.replace(/\s*!\s*important\s*$/i, ''),
      important,
      range,
      isInvalid: parsedOk === false,
      priority: [...(important ? strong : [0, 0, 0, 0]), index, at],
    }));
    return block;
  });
}

interface Entry extends Pick<Block, 'source' | 'selector'> {
  style: Protocol.CSS.CSSStyle;
  tree: number | undefined;
  layer: string;
}

function ruleEntry({ rule, matchingSelectors }: Protocol.CSS.RuleMatch): Entry {
  const {
    selectorList,
    nestingSelectors = [],
    media = [],
    containerQueries = [],
    layers = [],
    scopes = [],
  } = rule;
  // Chrome lists the rules around a rule from the inside out.
  const path = layers.toReversed();
  const around = [
    ...(path.length > 0 ? [`@layer ${path.map(({ text }) => text).join('.')}`.trim()] : []),
    ...media.map(({ text }) => `@media ${text}`),
    ...containerQueries.map(({ text }) => `@container ${text}`),
    ...scopes.map(({ text }) => `@scope ${text}`),
    ...nestingSelectors.toReversed(),
  ];
  const matching = matchingSelectors.map((index) => selectorList.selectors[index]?.text).join(', ');
  return {
    source: rule.origin === 'user-agent' ? 'browser' : 'rule',
    selector: [...around, matching].join(' { '),
    // The style of a rule that a script has inserted does not name its sheet.
    style: { styleSheetId: rule.styleSheetId, ...rule.style },
    tree: rule.origin === 'regular' ? rule.originTreeScopeNodeId : undefined,
    // Each layer without a name is a layer of its own.
    layer: path
      .map(({ text, styleSheetId, range }) => text || JSON.stringify([styleSheetId, range]))
      .join('.'),
  };
}

/** Every property that is declared for an element, shorthands included. */
export function propertiesIn({ matchedCSSRules = [], inlineStyle, attributesStyle }: Matched): string[] {
  return [...matchedCSSRules.map(({ rule }) => rule.style), inlineStyle, attributesStyle]
    .flatMap((style) => (style ? [...style.cssProperties, ...style.shorthandEntries] : []))
    .map(({ name }) => normalName(name));
}

function normalName(name: string): string {
  return name.startsWith('--') ? name : name.toLowerCase();
}

/**
 * Chrome lists what the source says, and then the longhands that follow from it. A rule that a script has inserted has
 * no source, and its longhands are several times as many as its author wrote, so they are joined again.
 */
function writtenIn(
  { cssProperties, shorthandEntries }: Protocol.CSS.CSSStyle,
  longhands: Map<string, string[]>,
): Protocol.CSS.CSSProperty[] {
  const written = cssProperties.filter(({ range }) => range);
  if (written.length > 0) return written.filter(({ disabled }) => !disabled);
  const shorthandOf = (longhand: string) =>
    shorthandEntries.find(({ name, value }) => value && longhands.get(name)?.includes(longhand));
  const isShorthand = (name: string) => shorthandEntries.some((entry) => entry.name === name);
  const own = cssProperties.filter(({ name }) => !isShorthand(name));
  return [...new Set(own.map((property) => shorthandOf(property.name) ?? property))];
}

/** Decides which declarations give an element its values. */
export class Cascade {
  /** For the element and each ancestor, the strongest declaration of each physical longhand. */
  readonly #winners: Map<string, Declaration>[];

  /**
   * @param levels The blocks of the element, and then those of each ancestor.
   * @param longhands What each property that is declared in them sets.
   */
  constructor(
    readonly levels: Block[][],
    private readonly flows: Flow[],
    private readonly longhands: Map<string, string[]>,
  ) {
    this.#winners = levels.map((blocks) => {
      const declarations = blocks.flatMap((block) => block.declarations).sort(byPriority);
      return new Map(declarations.flatMap((each) => this.longhandsOf(each).map((name) => [name, each])));
    });
  }

  longhandsOf({ name, block, isInvalid }: Declaration): string[] {
    const flow = this.flows[block.level];
    if (isInvalid || !flow) return [];
    const names =
      name === 'all'
        ? [...this.longhands.values()].flat().filter((each) => !/^(--|direction$|unicode-bidi$)/.test(each))
        : (this.longhands.get(name) ?? []);
    return names.map((each) => physicalName(each, flow));
  }

  /** The declaration that sets a longhand, and after one that says `inherit`, the one that it takes the value from. */
  sourcesOf(longhand: string, from = 0): Declaration[] {
    const sources: Declaration[] = [];
    for (const winners of this.#winners.slice(from)) {
      const winner = winners.get(longhand);
      if (winner) sources.push(winner);
      const keyword = winner?.value.toLowerCase() ?? 'unset';
      if (keyword !== 'inherit' && !(keyword === 'unset' && isInherited(longhand))) break;
    }
    return sources;
  }

  /** Those of a declaration's longhands that it gives the element. */
  wonBy(declaration: Declaration): string[] {
    return this.longhandsOf(declaration).filter((longhand) => this.sourcesOf(longhand).includes(declaration));
  }
}

function byPriority(a: Declaration, b: Declaration): number {
  return a.priority.map((value, index) => value - (b.priority[index] ?? 0)).find(Boolean) ?? 0;
}
