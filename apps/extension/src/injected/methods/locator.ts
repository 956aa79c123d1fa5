import type { Point } from '../../shared/geometry.js';
import { BEHIND_MODAL_RANK, HIDDEN_RANK, type Preference, type Query } from '../../shared/query.js';
import { nameKey } from '../../shared/text.js';
import { editability } from '../actions/fields.js';
import { hoverHost, surfaceOf } from '../actions/retarget.js';
import { isFrame } from '../dom/embedded.js';
import { elementAt, focusedElement } from '../dom/flat-tree.js';
import { openModal } from '../dom/modal.js';
import { isVisible } from '../dom/visibility.js';
import { findMatches, isBehind } from '../locator/matching.js';
import { namingOf } from '../locator/selector-generator.js';
import { inContext, nearestNames } from '../locator/suggestions.js';
import { textBeside } from '../semantics/nearby-labels.js';
import type { InjectedParts } from './context.js';

/** From a target, a point or the focus to an element. */
export function findingMethods({ memory, look, element }: InjectedParts) {
  const named = (found: Element) => ({
    id: memory.ids.idOf(found),
    title: look().describe(found),
    frame: isFrame(found),
    secret: memory.secrets.has(found),
  });
  const frameLabels = (frame: Element) => [look().names.of(frame), textBeside(frame)];
  return {
    match: (query: Query, prefer?: Preference) => findMatches(look(), query, prefer),
    nearestNames: (name: string) => nearestNames(look(), name),
    inContext: (ids: number[]) => ids.map((id) => inContext(look(), element(id))),
    describe: (id: number) => named(element(id)),
    naming: (id: number, prefer?: Preference) => namingOf(look(), element(id), prefer),
    frameLabels: (id: number) => frameLabels(element(id)).filter(Boolean),
    isVisible: (id: number) => isVisible(surfaceOf(element(id), look())),
    /** How a frame element bears on the matches inside it. */
    frameStanding: (id: number, scope?: string) => {
      const frame = element(id);
      const labels = scope ? frameLabels(frame) : [];
      return {
        penalty: !isVisible(frame) ? HIDDEN_RANK : isBehind(frame, openModal()) ? BEHIND_MODAL_RANK : 0,
        isScope: labels.some((label) => label && nameKey(label) === nameKey(scope ?? '')),
      };
    },
    hoverHost: (id: number) => {
      const host = hoverHost(element(id));
      return host ? memory.ids.idOf(host) : null;
    },
    focused: () => {
      const focused = focusedElement();
      return focused ? { ...named(focused), editable: editability(focused) } : null;
    },
    at: ({ x, y }: Point) => {
      const hit = elementAt(x, y);
      return hit ? named(isFrame(hit) ? hit : (look().controlAround(hit)?.element ?? hit)) : null;
    },
  };
}
