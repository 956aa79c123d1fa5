import type { Protocol } from 'devtools-protocol';
import type { SessionId } from '../../browser/cdp.js';
import type { Frame } from '../../browser/frames.js';
import type { Handle, Page } from '../../page/page.js';
import { type Ancestor, ancestryOf, backendIdOf, OBJECT_GROUP } from './ancestry.js';
import { blocksOf, Cascade, type Declaration, propertiesIn } from './cascade.js';
import { placeIn } from './source-text.js';

/** An element's cascade, with what is needed to write it down. */
export interface Styles {
  frame: Frame;
  ancestry: [Ancestor, ...Ancestor[]];
  cascade: Cascade;
  animated: string[];
}

/** Reads styles through CDP. Its DOM and CSS domains slow a page down, so call `close` to turn them off again. */
export class StyleSheets {
  readonly #frames = new Map<SessionId, Frame>();
  readonly #headers = new Map<string, Protocol.CSS.CSSStyleSheetHeader>();
  readonly #styles = new Map<string, Styles>();
  readonly #unlisten: () => void;

  constructor(private readonly page: Page) {
    this.#unlisten = page.on('CSS.styleSheetAdded', ({ header }, session) =>
      this.#headers.set(`${session} ${header.styleSheetId}`, header),
    );
  }

  async stylesOf(handle: Handle): Promise<Styles> {
    const key = `${handle.document} ${handle.id}`;
    const styles = this.#styles.get(key) ?? (await this.#read(handle));
    this.#styles.set(key, styles);
    return styles;
  }

  /** Where a declaration is written. */
  async placeOf(frame: Frame, { block, range }: Declaration): Promise<string> {
    const { page } = this;
    if (block.source !== 'rule')
      return {
        browser: "the browser's styles",
        inline: 'the style attribute',
        attributes: 'HTML attributes',
      }[block.source];
    const header = this.#headers.get(`${frame.session} ${block.styleSheetId}`);
    if (!header) return 'a style sheet that the browser does not name';
    if (header.origin !== 'regular') return "an extension's styles";
    const file = header.sourceURL || (await this.#bundledFile(frame, header));
    if (!file) return header.isConstructed ? 'a constructed style sheet' : 'a style element made by a script';
    // Once a script has changed a sheet's rules, Chrome's positions may be those of a text that it has made up.
    if (!range || header.isMutable) return `${placeIn(page, frame, file)}, as changed by a script`;
    const start = header.hasSourceURL ? { startLine: 0, startColumn: 0 } : header;
    const column = range.startColumn + (range.startLine === 0 ? start.startColumn : 0);
    return placeIn(page, frame, file, start.startLine + range.startLine, column);
  }

  close(): void {
    this.#unlisten();
    for (const frame of this.#frames.values()) {
      this.page.post('CSS.disable', undefined, frame);
      this.page.post('DOM.disable', undefined, frame);
      this.page.post('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }, frame);
    }
  }

  async #read(handle: Handle): Promise<Styles> {
    const { page } = this;
    const { frame } = handle;
    await this.#enable(frame);
    const ancestry = await ancestryOf(page, handle);
    const { nodeId } = await page.send('DOM.requestNode', { objectId: ancestry[0].objectId }, frame);
    const [own, animated, rootIds] = await Promise.all([
      page.send('CSS.getMatchedStylesForNode', { nodeId }, frame),
      page.ask(handle, 'animatedProperties', handle.id),
      Promise.all(ancestry.map(({ rootObjectId }) => backendIdOf(page, handle, rootObjectId))),
    ]);
    const matches = [own, ...(own.inherited ?? [])];
    // Chrome lists the text of a style attribute even if the page's Content Security Policy has refused it.
    for (const [level, { inlineStyle }] of matches.entries())
      if (!ancestry[level]?.hasInlineStyle)
        for (const property of inlineStyle?.cssProperties ?? []) property.parsedOk = false;
    const names = new Set(matches.flatMap(propertiesIn));
    const longhands = new Map(await page.ask(handle, 'longhandsOf', [...names]));
    const levels = ancestry.map((_, level) =>
      blocksOf(matches[level] ?? {}, rootIds[level], level, longhands),
    );
    return { frame, ancestry, animated, cascade: new Cascade(levels, ancestry, longhands) };
  }

  async #enable(frame: Frame): Promise<void> {
    if (this.#frames.has(frame.session)) return;
    this.#frames.set(frame.session, frame);
    await this.page.send('DOM.getDocument', { depth: 0 }, frame);
    await this.page.send('CSS.enable', undefined, frame);
  }

  /** Vite's development server puts each file into a style element, and names it there. */
  async #bundledFile(frame: Frame, { ownerNode }: Protocol.CSS.CSSStyleSheetHeader) {
    if (!ownerNode) return undefined;
    const { node } = await this.page.send('DOM.describeNode', { backendNodeId: ownerNode }, frame);
    return node.attributes?.find((_, index, all) => index % 2 === 1 && all[index - 1] === 'data-vite-dev-id');
  }
}
