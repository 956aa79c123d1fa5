import { gives, reads } from './checks.js';
import { stage } from './frames.js';

const EVENTS = [
  'click',
  'keydown',
  'pointermove',
  'focusin',
  'scroll',
  'selectionchange',
  'beforeprint',
  'copy',
];

/** A proxy for one of the browser's functions has this source, without the name. */
const PROXY_SOURCE = 'function () { [native code] }';

/** The functions of these objects and their prototypes that are not, by their source, the browser's own. */
function foreignFunctions(owners) {
  return owners
    .flatMap((owner) => [owner, Object.getPrototypeOf(owner)])
    .flatMap((object) => Object.entries(Object.getOwnPropertyDescriptors(object)))
    .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
    .filter(([, { value }]) => String(value) !== `function ${value.name}() { [native code] }`)
    .map(([name, { value }]) => ({ name, isProxy: String(value) === PROXY_SOURCE }));
}

/** Starts to watch for signs that someone reads the page. Returns the checks that tell what was seen. */
export function watchForTraces() {
  const [changes, events] = [[], []];
  new MutationObserver((records) => {
    for (const { target, type } of records) if (!stage.contains(target)) changes.push(type);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of EVENTS) addEventListener(type, () => events.push(type), true);
  const { geolocation, permissions, mediaDevices, credentials } = navigator;
  const owners = [window, document, navigator, geolocation, permissions, mediaDevices, credentials];
  return {
    'changes to the document': gives([], () => changes),
    'events that nobody caused': gives([], () => events),
    'user activation': gives(false, () => navigator.userActivation.hasBeenActive),
    'added properties': reads(() =>
      owners
        .flatMap((owner) => Reflect.ownKeys(owner).map(String))
        .filter((name) => !/^\d+$/.test(name))
        .sort(),
    ),
    'replaced functions': gives([], () =>
      foreignFunctions(owners).flatMap(({ name, isProxy }) => (isProxy ? [] : name)),
    ),
    'wrapped functions': gives([], () =>
      foreignFunctions(owners)
        .flatMap(({ name, isProxy }) => (isProxy ? name : []))
        .sort(),
    ),
    'signatures of functions': reads(() =>
      [print, open, geolocation.constructor.prototype.watchPosition, credentials.get].map(
        ({ name, length }) => `${name}/${length}`,
      ),
    ),
    'style sheets': gives(1, () => document.styleSheets.length + document.adoptedStyleSheets.length),
    'requests of the extension': gives([], () =>
      performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith('http')),
    ),
  };
}
