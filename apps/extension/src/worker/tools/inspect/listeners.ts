import { quote } from '../../../shared/text.js';
import type { Frame } from '../../browser/frames.js';
import type { Handle, Page } from '../../page/page.js';
import { type Ancestor, backendIdOf } from './ancestry.js';
import { frameworkHandlers, type Listener } from './framework-handlers.js';
import { excerpt, placeIn } from './source-text.js';

const MAX_OWN = 10;
const MAX_DELEGATED = 4;
/** The events for which an ancestor often listens in an element's place. */
const DELEGATED = /^(?:on)?(?:click|submit|change|input)$/i;

/** The element's listeners, and those of its ancestors and its document that its clicks and edits reach. */
export async function listenerLines(page: Page, handle: Handle, ancestry: Ancestor[]): Promise<string[]> {
  const { frame } = handle;
  const nodes = [...ancestry, { tag: 'the document', objectId: ancestry.at(-1)?.rootObjectId ?? '' }];
  const [own = [], ...outer] = await Promise.all(
    nodes.map(async ({ tag, objectId }) =>
      (await listenersOf(page, handle, objectId)).map((listener) => ({ ...listener, tag })),
    ),
  );
  const delegated = outer.flat().filter(({ type }) => DELEGATED.test(type));
  if (own.length + delegated.length === 0) return ['listeners: none'];
  const files = await scriptFiles(page, frame);
  const section = (heading: string, listeners: typeof own, max: number) => {
    // A framework registers one function for many events.
    const groups = Map.groupBy(listeners, ({ scriptId, lineNumber, columnNumber, tag }) => {
      const file = files.get(scriptId);
      const place = file ? placeIn(page, frame, file, lineNumber, columnNumber) : 'a script without a file';
      return listeners === own ? place : `${place}, on ${tag}`;
    });
    const lines = [...groups].slice(0, max).map(([place, group]) => {
      const types = new Set(group.map(({ type }) => type));
      return `  ${quote(excerpt(page, [...types].join(', '), 160))} at ${place}`;
    });
    return [heading, ...lines, ...(groups.size > max ? [`  and ${groups.size - max} more`] : [])];
  };
  return [
    ...section(own.length > 0 ? 'listeners:' : 'listeners: none of its own', own, MAX_OWN),
    ...(delegated.length > 0 ? section('listeners around it:', delegated, MAX_DELEGATED) : []),
  ];
}

/** Chrome tells the listeners of the object's own world, so the node is resolved again in the page's. */
async function listenersOf(page: Page, handle: Handle, isolated: string): Promise<Listener[]> {
  const { frame } = handle;
  const backendNodeId = await backendIdOf(page, handle, isolated);
  const { objectId } = (await page.send('DOM.resolveNode', { backendNodeId }, frame)).object;
  if (!objectId) return [];
  const [handlers, { listeners }] = await Promise.all([
    frameworkHandlers(page, frame, objectId),
    page.send('DOMDebugger.getEventListeners', { objectId }, frame),
  ]).finally(() => page.post('Runtime.releaseObject', { objectId }, frame));
  return [...handlers, ...listeners];
}

/** The address of each script, by its id. Only the Debugger domain tells them, at the moment when it is enabled. */
async function scriptFiles(page: Page, frame: Frame): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const unlisten = page.on('Debugger.scriptParsed', ({ scriptId, url }, session) => {
    if (session === frame.session) files.set(scriptId, url);
  });
  const enabled = page.send('Debugger.enable', {}, frame);
  // This goes out at once, so that a `debugger` statement cannot leave the page paused.
  page.post('Debugger.disable', undefined, frame);
  await enabled.finally(unlisten);
  return files;
}
