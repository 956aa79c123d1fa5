import { quote } from '../../../shared/text.js';
import type { Page } from '../../page/page.js';
import type { Block, Cascade, Declaration } from './cascade.js';
import { excerpt } from './source-text.js';
import type { StyleSheets, Styles } from './style-sheets.js';

const MAX_RULES = 20;
const MAX_INHERITED_RULES = 6;
const MAX_DECLARATIONS = 40;
/** These are for other browsers, and are meant not to be understood. */
const VENDOR_PREFIX = /(?:^|\s)-(?:webkit|moz|ms|o)-/;

/** The browser's own declarations that can be a cause. */
const TELLING_DEFAULT = /^(display: none|(content-)?visibility: hidden|(background-)?color:)/;

/** Writes an element's cascade as lines of a result. */
export class StyleLines {
  constructor(
    private readonly page: Page,
    private readonly sheets: StyleSheets,
    private readonly styles: Styles,
  ) {}

  /** The declarations that give these longhands their values. `tag` names the element if it is not the inspected one. */
  async causes(longhands: string[], tag?: string): Promise<string[]> {
    const { cascade, animated } = this.styles;
    const moving = longhands.filter((longhand) => animated.includes(longhand));
    const sources = longhands.flatMap((longhand) =>
      moving.includes(longhand) ? [] : cascade.sourcesOf(longhand),
    );
    const telling = sources.filter(
      ({ block, name, value }) => block.source !== 'browser' || TELLING_DEFAULT.test(`${name}: ${value}`),
    );
    const groups = Map.groupBy(new Set([...telling, ...variablesOf(cascade, telling)]), ({ block }) => block);
    const lines = [...groups].map(async ([block, declarations]) => {
      const ordered = block.declarations.filter((each) => declarations.includes(each));
      const owner = block.level > 0 ? this.styles.ancestry[block.level]?.tag : tag;
      return `  ${this.#list(ordered)} ${await this.#origin(ordered)}${owner ? `, on ${owner}` : ''}`;
    });
    const byAnimation = moving.length > 0 ? [`  an animation sets ${moving.join(', ')}`] : [];
    return [...byAnimation, ...(await Promise.all(lines))];
  }

  /** The page's rules for the element, strongest first, and then those from which it inherits. */
  async rules(): Promise<string[]> {
    const { cascade, animated } = this.styles;
    const written = cascade.levels
      .flat()
      .flatMap((block) => (block.source === 'browser' ? [] : block.declarations));
    const winning = written.filter((each) => !isVariable(each) && cascade.wonBy(each).length > 0);
    const variables = variablesOf(cascade, winning);
    const used = new Set([...winning, ...variables]);
    const isListed = (each: Declaration) =>
      used.has(each) ||
      (each.block.level === 0 &&
        (isVariable(each)
          ? variables.some(({ name }) => name === each.name)
          : !(each.isInvalid && VENDOR_PREFIX.test(`${each.name} ${each.value}`))));
    const [own = [], ...inherited] = cascade.levels.map((blocks) =>
      blocks.filter((block) => block.source !== 'browser' && block.declarations.some(isListed)).reverse(),
    );
    const section = async (blocks: Block[], max: number) => [
      ...(await Promise.all(
        blocks.slice(0, max).map((block) => this.#rule(block.declarations.filter(isListed))),
      )),
      ...(blocks.length > max ? [`  and ${blocks.length - max} more rules`] : []),
    ];
    return [
      own.length > 0 ? 'styles, strongest rule first:' : "styles: only the browser's own",
      ...(await section(own, MAX_RULES)),
      ...(inherited.flat().length > 0
        ? ['inherited:', ...(await section(inherited.flat(), MAX_INHERITED_RULES))]
        : []),
      ...(animated.length > 0
        ? [`an animation now sets ${quote(excerpt(this.page, animated.join(', '), 200))}`]
        : []),
    ];
  }

  async #rule(declarations: Declaration[]): Promise<string> {
    const { cascade, ancestry } = this.styles;
    const level = declarations[0]?.block.level ?? 0;
    const groups = Map.groupBy(declarations, (each) => {
      const won = cascade.wonBy(each).length;
      if (each.isInvalid) return 'invalid ';
      if (won === 0) return 'overridden ';
      return level === 0 && won < cascade.longhandsOf(each).length ? 'partly overridden ' : '';
    });
    const lists = (['', 'partly overridden ', 'overridden ', 'invalid '] as const).flatMap((state) => {
      const group = groups.get(state);
      return group ? state + this.#list(group) : [];
    });
    const owner = level > 0 ? `, on ${ancestry[level]?.tag}` : '';
    return `  ${(await this.#origin(declarations)).replace(/^in /, '')}${owner}: ${lists.join(', ')}`;
  }

  #list(declarations: Declaration[]): string {
    const texts = declarations
      .slice(0, MAX_DECLARATIONS)
      .map(
        ({ name, value, important }) =>
          excerpt(this.page, `${name}: ${value}`, 140) + (important ? ' !important' : ''),
      );
    const rest = declarations.length - texts.length;
    return quote(texts.join('; ')) + (rest > 0 ? ` and ${rest} more` : '');
  }

  /** The rule of these declarations, with the place of the first. */
  async #origin([first]: Declaration[]): Promise<string> {
    if (!first) return '';
    const place = await this.sheets.placeOf(this.styles.frame, first);
    const { selector } = first.block;
    return selector ? `in ${quote(excerpt(this.page, selector, 160))} at ${place}` : `in ${place}`;
  }
}

function isVariable({ name }: Declaration): boolean {
  return name.startsWith('--');
}

/** The declarations of the custom properties that these use, directly or through others. A page may have hundreds more. */
function variablesOf(cascade: Cascade, declarations: Declaration[]): Declaration[] {
  const all = new Set(declarations);
  for (const { value, block } of all)
    for (const [, name = ''] of value.matchAll(/var\(\s*(--[^\s,)]+)/g))
      for (const source of cascade.sourcesOf(name, block.level)) all.add(source);
  return [...all].filter(isVariable);
}
