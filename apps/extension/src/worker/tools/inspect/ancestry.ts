import { DocumentGone } from '../../browser/errors.js';
import { injectedWorld } from '../../page/injection.js';
import type { Handle, Page } from '../../page/page.js';
import type { Flow } from './properties.js';

/** Everything that one inspection holds in a page is released together. */
export const OBJECT_GROUP = 'nexus-inspect';

export interface Ancestor extends Flow {
  /** Quoted, such as `"div.box"`. */
  tag: string;
  hasInlineStyle: boolean;
  /** CDP object ids in the injected script's world: of the element, and of its document or shadow root. */
  objectId: string;
  rootObjectId: string;
}

function takeOffered(): unknown {
  const offered: unknown = Reflect.get(globalThis, 'nexusOffered');
  Reflect.deleteProperty(globalThis, 'nexusOffered');
  return offered;
}

/** An element and its ancestors in the rendered tree, nearest first, as CDP can address them. */
export async function ancestryOf(page: Page, handle: Handle): Promise<[Ancestor, ...Ancestor[]]> {
  const { frame } = handle;
  const chain = await page.ask(handle, 'offerAncestry', handle.id);
  const { uniqueId } = await injectedWorld(page, frame);
  const take = {
    functionDeclaration: String(takeOffered),
    uniqueContextId: uniqueId,
    objectGroup: OBJECT_GROUP,
  };
  const { objectId } = (await page.send('Runtime.callFunctionOn', take, frame)).result;
  if (!objectId) throw new DocumentGone();
  const { result } = await page.send('Runtime.getProperties', { objectId, ownProperties: true }, frame);
  const ids = new Map(result.map(({ name, value }) => [Number(name), value?.objectId ?? '']));
  const [own, ...rest] = chain.map((each, index) => ({
    ...each,
    objectId: ids.get(index * 2) ?? '',
    rootObjectId: ids.get(index * 2 + 1) ?? '',
  }));
  if (!own) throw new DocumentGone();
  return [own, ...rest];
}

export async function backendIdOf(page: Page, { frame }: Handle, objectId: string): Promise<number> {
  return (await page.send('DOM.describeNode', { objectId }, frame)).node.backendNodeId;
}
