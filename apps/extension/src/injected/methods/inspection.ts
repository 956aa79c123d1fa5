import type { Point } from '../../shared/geometry.js';
import { placementOf } from '../actions/actionability.js';
import { selfAndAncestors } from '../dom/flat-tree.js';
import { findProblems } from '../inspection/audit/problems.js';
import { ClickGuard } from '../inspection/click-guard.js';
import { examine } from '../inspection/examine.js';
import { tagOf } from '../inspection/findings.js';
import type { MethodContext } from './context.js';

declare global {
  /** Nodes that the worker is about to fetch through CDP, since a method's answer can hold only JSON. */
  var nexusOffered: Node[] | undefined;
}

/** What `browser_inspect` and the element picker ask of a document. */
export function inspectionMethods({ memory, newCache, element }: MethodContext) {
  const clickGuard = new ClickGuard();
  return {
    audit: (maxElements: number, id?: number) =>
      findProblems(memory, maxElements, id === undefined ? undefined : element(id)),
    guardClicks: (ms: number) => {
      const pressed = clickGuard.renew(ms);
      return pressed && memory.ids.idOf(pressed);
    },
    /** Null for an element of another document. */
    ownIdOf: (node: Element) => (node.ownerDocument === document ? memory.ids.idOf(node) : null),
    examine: (id: number) => examine(element(id), newCache()),
    /** @param inner Where the inspected element is clicked, in the frame's viewport. */
    examineFrame: (id: number, inner?: Point) => {
      const { x, y, scale } = placementOf(element(id));
      const point = inner && { x: x + inner.x * scale, y: y + inner.y * scale };
      return examine(element(id), newCache(), { point });
    },
    /** Offers the element and its ancestors, each followed by the root of its tree. */
    offerAncestry: (id: number) => {
      const chain = [...selfAndAncestors(element(id))];
      globalThis.nexusOffered = chain.flatMap((each) => [each, each.getRootNode()]);
      return chain.map((each) => {
        const { writingMode, direction } = getComputedStyle(each);
        const hasInlineStyle =
          'style' in each && each.style instanceof CSSStyleDeclaration && each.style.length > 0;
        return { tag: tagOf(each), writingMode, direction, hasInlineStyle };
      });
    },
    /** For each property, the longhands that it sets. An alias gives the standard name. */
    longhandsOf: (properties: string[]) => {
      const { style } = document.createElementNS('http://www.w3.org/1999/xhtml', 'div');
      return properties.map((property): [string, string[]] => {
        style.cssText = '';
        style.setProperty(property, 'initial');
        return [property, [...style]];
      });
    },
    /** The properties that an animation or a transition sets at this moment. */
    animatedProperties: (id: number) => {
      const keys = element(id)
        .getAnimations()
        .flatMap(({ effect }) =>
          effect instanceof KeyframeEffect && effect.getComputedTiming().progress !== null
            ? effect.getKeyframes().flatMap(Object.keys)
            : [],
        );
      return [...new Set(keys)]
        .filter((key) => !/^(offset|computedOffset|easing|composite)$/.test(key))
        .map((key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
    },
  };
}
