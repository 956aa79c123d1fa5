import type { Point } from '../../shared/geometry.js';
import { escapeWildcards, NamePattern } from '../../shared/name-pattern.js';
import { BEHIND_MODAL_RANK, HIDDEN_RANK, type Preference, type Query } from '../../shared/query.js';
import { opensPicker } from '../actions/actionability.js';
import { editability } from '../actions/fields.js';
import { hoverHost, retarget } from '../actions/retarget.js';
import { isFrame } from '../dom/embedded.js';
import { elementAt, focusedElement } from '../dom/flat-tree.js';
import { openModal } from '../dom/modal.js';
import { isVisible } from '../dom/visibility.js';
import { cellExample } from '../locator/cells.js';
import { inContext } from '../locator/context.js';
import { findMatches, isBehind } from '../locator/matching.js';
import { generateSelectors } from '../locator/selector-generator.js';
import { nearMatches } from '../locator/suggestions.js';
import { textBeside } from '../semantics/nearby-labels.js';
import type { MethodContext } from './context.js';

/** Finding an element by a target, a point or the focus. */
export function locatorMethods({ memory, newCache, element }: MethodContext) {
  const describe = (found: Element) => ({
    id: memory.ids.idOf(found),
    title: newCache().describe(found),
    frame: isFrame(found),
    secret: memory.secrets.has(found),
    opensPicker: opensPicker(found),
  });
  const frameLabels = (frame: Element) => [newCache().names.of(frame), textBeside(frame)];
  return {
    match: (query: Query, prefer?: Preference) => findMatches(newCache(), query, prefer),
    nearMatches: (query: Query) => nearMatches(newCache(), query),
    cellExample: () => cellExample(newCache()),
    inContext: (ids: number[]) => ids.map((id) => inContext(newCache(), element(id))),
    describe: (id: number) => describe(element(id)),
    selectorsFor: (id: number, prefer?: Preference) => generateSelectors(newCache(), element(id), prefer),
    frameLabels: (id: number) => frameLabels(element(id)).filter(Boolean).map(escapeWildcards),
    isVisible: (id: number) => isVisible(retarget(element(id), newCache())),
    /** How a frame element changes the rank of the matches inside it. */
    frameRank: (id: number, scope?: string) => {
      const frame = element(id);
      const labels = scope ? frameLabels(frame) : [];
      return {
        penalty: !isVisible(frame) ? HIDDEN_RANK : isBehind(frame, openModal()) ? BEHIND_MODAL_RANK : 0,
        isScope: new NamePattern(scope ?? '').bestFit(labels.filter(Boolean)) !== undefined,
      };
    },
    hoverHost: (id: number) => {
      const host = hoverHost(element(id));
      return host ? memory.ids.idOf(host) : null;
    },
    focused: () => {
      const focused = focusedElement();
      return focused ? { ...describe(focused), editable: editability(focused) } : null;
    },
    elementAt: ({ x, y }: Point) => {
      const hit = elementAt(x, y);
      return hit ? describe(isFrame(hit) ? hit : (newCache().controlAround(hit)?.element ?? hit)) : null;
    },
  };
}
