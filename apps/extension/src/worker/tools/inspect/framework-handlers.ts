import type { Protocol } from 'devtools-protocol';
import * as z from 'zod';
import type { Frame } from '../../browser/frames.js';
import type { Page } from '../../page/page.js';
import { OBJECT_GROUP } from './ancestry.js';

export type Listener = Pick<
  Protocol.DOMDebugger.EventListener,
  'type' | 'scriptId' | 'lineNumber' | 'columnNumber'
>;

const Place = z.object({ scriptId: z.string(), lineNumber: z.number(), columnNumber: z.number() });
const MAX_HANDLERS = 30;

/**
 * The functions that an app has given React or Vue for an element's events, with types such as `onClick`. The DOM's
 * own listeners lead only into the framework.
 * @param objectId The element in the page's own world.
 */
export async function frameworkHandlers(page: Page, frame: Frame, objectId: string): Promise<Listener[]> {
  const call = { objectId, functionDeclaration: String(handlersOf), objectGroup: OBJECT_GROUP };
  const propertiesOf = (id: string) =>
    page.send('Runtime.getProperties', { objectId: id, ownProperties: true }, frame);
  // A page's getter or proxy could run here, so Chrome is to refuse any side effect.
  const reply = await page.send('Runtime.callFunctionOn', { ...call, throwOnSideEffect: true }, frame);
  if (reply.exceptionDetails || !reply.result.objectId) return [];
  const { result } = await propertiesOf(reply.result.objectId);
  const handlers = result.slice(0, MAX_HANDLERS).map(async ({ name, value }) => {
    const { internalProperties = [] } = value?.objectId ? await propertiesOf(value.objectId) : {};
    const location = internalProperties.find((each) => each.name === '[[FunctionLocation]]');
    const place = Place.safeParse(location?.value?.value).data;
    return place ? [{ type: name, ...place }] : [];
  });
  return (await Promise.all(handlers)).flat();
}

function handlersOf(this: Record<PropertyKey, Record<string, { value?: unknown } | undefined>>): unknown {
  const key = Reflect.ownKeys(this).find((each) => /^__reactProps\$|^(Symbol\()?_vei\)?$/.test(String(each)));
  const given = key === undefined ? undefined : this[key];
  if (!given) return undefined;
  const handlers: Record<string, unknown> = {};
  for (const name of Object.keys(given)) {
    // Vue wraps each handler in a function of its own.
    const handler = given[name]?.value ?? given[name];
    if (/^on[A-Z]/.test(name) && typeof handler === 'function') handlers[name] = handler;
  }
  return handlers;
}
