import type { LocatorOptions, LocatorPart } from '../../shared/locator-parts.js';
import { retarget } from '../actions/retarget.js';
import { ownGlobal } from '../dom/flat-tree.js';
import type { Engine } from '../playwright/main.js';
import type { MethodContext } from './context.js';

/** The page as Playwright sees it. A method that needs `playwright/` answers null until the worker has loaded that. */
export function playwrightMethods({ element, memory, newCache }: MethodContext) {
  const using = <Answer>(work: (engine: Engine) => Answer) => {
    const engine = ownGlobal('nexusPlaywright');
    return engine ? work(engine) : null;
  };
  return {
    playwrightLocator: (id: number, options: LocatorOptions) =>
      using(({ generateLocator }) => ({
        locator: generateLocator(element(id), options),
        isFrame: element(id).matches('iframe, frame'),
      })),
    playwrightPointer: (id: number) =>
      using(({ pointerTarget }) => {
        const wanted = element(id);
        const { element: taken, position } = pointerTarget(wanted, retarget(wanted, newCache()));
        const isOwn = taken === wanted || (taken instanceof HTMLLabelElement && taken.control === wanted);
        return { id: memory.ids.idOf(taken), position, isOwn };
      }),
    playwrightState: (id: number) =>
      using(({ stateOf }) => {
        const state = stateOf(element(id));
        return memory.secrets.has(element(id)) ? { ...state, value: undefined, text: undefined } : state;
      }),
    playwrightTexts: () => using(({ shownTexts }) => shownTexts()),
    playwrightShown: (part: LocatorPart, widgetIds: number[] = []) => {
      const widgets = widgetIds.map((id) => memory.ids.lookUp(id)).filter((one) => one instanceof Element);
      return using(({ locateShown }) => ({ locator: locateShown(part, widgets) }));
    },
    playwrightGone: (part: LocatorPart) => using(({ locateGone }) => ({ locator: locateGone(part) })),
    playwrightBodyShows: (text: string) => using(({ bodyShows }) => bodyShows(text)),
    /** The nearest elements around one, such as the item and the list around a drag handle. */
    containersOf: (id: number) => {
      const { parentElement } = element(id);
      return [parentElement, parentElement?.parentElement].flatMap((each) =>
        each ? memory.ids.idOf(each) : [],
      );
    },
    optionsOf: (id: number) => {
      const select = element(id);
      return select instanceof HTMLSelectElement
        ? [...select.options].map(({ label, value }) => ({ label, value }))
        : [];
    },
    pageSetup: () => ({
      width: innerWidth,
      height: innerHeight,
      locale: navigator.language,
      elements: document.getElementsByTagName('*').length,
    }),
  };
}
