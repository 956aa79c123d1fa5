import { type Point, reaches } from './acting/aim.js';
import { choicesOf, showsChoice } from './acting/choices.js';
import { type Caret, describeField, fieldFor, focusOn, selectOptions, setPicker } from './acting/fields.js';
import { placeOf, throughFrame } from './acting/frame-points.js';
import { checkReadiness, type Needs } from './acting/readiness.js';
import { hoverHost, surfaceOf } from './acting/surface.js';
import { Witness } from './acting/witness.js';
import { nextFrame } from './dom/animation.js';
import { isVisible } from './dom/appearance.js';
import { elementAt, focusedElement, isFrame } from './dom/flat-tree.js';
import { Effects } from './effects/effects.js';
import { Mutations } from './effects/mutations.js';
import { Look, PageMemory } from './look.js';
import { Readers, type ReadOptions } from './outline/readers.js';
import { findMatches } from './targets/matching.js';
import type { Preference, Query } from './targets/query.js';
import { inContext, nearestNames } from './targets/suggestions.js';

/** Everything that the worker can ask of a document. Elements go by their ids in {@link PageMemory}. */
export function createAgent() {
  const memory = new PageMemory();
  const mutations = new Mutations(memory.secrets);
  const effects = new Effects(memory, mutations);
  const readers = new Readers(memory);
  const witness = new Witness();
  // In a window, input sent before a new document's first frame is silently dropped.
  const drawn = nextFrame();
  const look = () => new Look(memory);
  const element = (id: number) => memory.element(id);
  const named = (found: Element) => ({
    id: memory.ids.idOf(found),
    title: look().describe(found),
    frame: isFrame(found),
  });

  const methods = {
    // Reading
    read: (options: ReadOptions, maxChars: number) => {
      const chunk = readers.start(options, maxChars);
      if (options.root === undefined && options.filter !== 'interactive') effects.catchUp(false);
      return { ...chunk, title: document.title, type: document.contentType };
    },
    readMore: (reader: number, maxChars: number) => readers.more(reader, maxChars),
    adopt: (adopted: Element) => memory.ids.idOf(adopted),
    noteListeners: (...elements: Element[]) => {
      for (const listening of elements) memory.listening.add(listening);
    },

    // Finding
    match: (query: Query, prefer?: Preference) => findMatches(look(), query, prefer),
    nearestNames: (name: string) => nearestNames(look(), name),
    inContext: (ids: number[]) => ids.map((id) => inContext(look(), element(id))),
    describe: (id: number) => named(element(id)),
    isVisible: (id: number) => isVisible(surfaceOf(element(id), look())),
    hoverHost: (id: number) => {
      const host = hoverHost(element(id));
      return host ? memory.ids.idOf(host) : null;
    },
    focused: () => {
      const focused = focusedElement();
      return focused ? named(focused) : null;
    },
    at: ({ x, y }: Point) => {
      const hit = elementAt(x, y);
      return hit ? named(isFrame(hit) ? hit : (look().controlAround(hit)?.element ?? hit)) : null;
    },

    // Geometry
    readiness: async (id: number, needs: Needs) => {
      await drawn;
      const readiness = await checkReadiness(element(id), needs, look(), mutations);
      // Scrolling to it may have made a virtualised list reuse the element.
      return { ...readiness, title: look().describe(element(id)) };
    },
    throughFrame: (id: number, point: Point) => throughFrame(element(id), point, look()),
    placeOfFrame: (id: number) => placeOf(element(id)),
    reveal: async (id: number) => {
      surfaceOf(element(id), look()).scrollIntoView({
        block: 'nearest',
        inline: 'nearest',
        behavior: 'instant',
      });
      await effects.settle();
    },
    box: (id: number) => {
      const { x, y, width, height } = surfaceOf(element(id), look()).getBoundingClientRect();
      return { x, y, width, height };
    },
    viewport: async () => {
      await drawn;
      const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
      return {
        width: innerWidth,
        height: innerHeight,
        ratio: devicePixelRatio,
        scrollX,
        scrollY,
        scrollWidth,
        scrollHeight,
      };
    },

    // Fields
    field: (id: number) => describeField(fieldFor(element(id)), look()),
    focus: (id: number, caret: Caret) => {
      effects.actOn(element(id));
      return focusOn(element(id), caret);
    },
    choices: (id: number) => choicesOf(element(id), look()),
    showsChoice: (id: number, label: string) => showsChoice(element(id), label),
    blur: (id: number) => {
      const field = element(id);
      if (field instanceof HTMLElement) field.blur();
    },
    selectOptions: (id: number, labels: string[]) => {
      const select = element(id);
      effects.actOn(select);
      return select instanceof HTMLSelectElement ? selectOptions(select, labels) : '';
    },
    setPicker: (id: number, value: string) => {
      const input = element(id);
      effects.actOn(input);
      if (input instanceof HTMLInputElement) setPicker(input, value);
    },

    // Around an action
    /** @param action Whether input is about to go to this document, to another in the tab, or nowhere. */
    catchUp: async (action: 'input' | 'nearby' | 'none') => {
      if (action === 'input') await drawn;
      return effects.catchUp(action !== 'none');
    },
    expect: (kind: 'press' | 'other', id?: number) => {
      if (id === undefined) return witness.expect(kind, mutations.noteInput);
      const target = element(id);
      const surface = surfaceOf(target, look());
      effects.actOn(target);
      witness.expect(kind, mutations.noteInput, (hit) => reaches(hit, target, surface));
    },
    verdict: () => witness.verdict(),
    settle: async () => {
      await effects.settle();
      return effects.observe();
    },
    rest: () => effects.settle(),
    observe: () => effects.observe(),
    commit: () => effects.commit(),
    nextChange: (maxMs: number) => mutations.next(maxMs),
    nextFrame,
  };
  return { methods, wake: () => mutations.wake() };
}

export type AgentMethods = ReturnType<typeof createAgent>['methods'];
