import type { Frame } from '../browser/frames.js';
import { injectedWorld } from './injection.js';
import { type Page, RemoteNode } from './page.js';

const MOUSE_EVENTS = new Set([
  'click',
  'dblclick',
  'mousedown',
  'mouseup',
  'pointerdown',
  'pointerup',
  'contextmenu',
]);
/** Each node costs a command, so any beyond this number are left for later reads. */
const MAX_NEW_NODES = 400;
const OBJECT_GROUP = 'nexus-listeners';

/**
 * Reports the elements with a mouse listener to the injected script, which cannot see another world's listeners.
 * On older pages, nothing else marks them as clickable. Returns whether there were new ones.
 */
export async function markListeners(page: Page, frame: Frame): Promise<boolean> {
  const world = await injectedWorld(page, frame);
  world.documentObject ??= await mainWorldDocument(page, frame, world.uniqueId);
  if (!world.documentObject) return false;
  const nodes = await listeningNodes(page, frame, world.documentObject);
  const fresh = [...nodes].filter((node) => !world.listening.has(node)).slice(0, MAX_NEW_NODES);
  world.listening = new Set([...fresh, ...[...world.listening].filter((node) => nodes.has(node))]);
  if (fresh.length === 0) return false;

  // Skip the nodes of child frames. A node's wrapper gets its prototypes from the document that first resolves it,
  // so the child frame's injected script would no longer recognise the node.
  const framed = await nodesInChildFrames(page, frame);
  const own = fresh.filter((node) => !framed.has(node));
  const target = { executionContextId: world.id, objectGroup: OBJECT_GROUP };
  const resolve = (backendNodeId: number) =>
    page.tab.cdp.send('DOM.resolveNode', { backendNodeId, ...target }, frame.session);
  const resolved = await page.guard(Promise.allSettled(own.map(resolve)));
  const objectIds = resolved.flatMap(
    (node) => (node.status === 'fulfilled' && node.value.object.objectId) || [],
  );
  await page.ask(frame, 'noteListeners', ...objectIds.map((objectId) => new RemoteNode(objectId)));
  page.post('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }, frame);
  return true;
}

/** Includes the nodes of shadow roots, and of frames in the same process. */
async function listeningNodes(page: Page, frame: Frame, objectId: string): Promise<Set<number>> {
  const query = { objectId, depth: -1, pierce: true };
  const { listeners } = await page.send('DOMDebugger.getEventListeners', query, frame);
  return new Set(
    listeners.flatMap(({ type, backendNodeId }) => (MOUSE_EVENTS.has(type) && backendNodeId) || []),
  );
}

async function nodesInChildFrames(page: Page, frame: Frame): Promise<Set<number>> {
  const children = page.tab.frames.childrenOf(frame.id).filter(({ session }) => session === frame.session);
  const found = await page.askAll(children, async ({ id }) => {
    const owner = await page.send('DOM.getFrameOwner', { frameId: id }, frame);
    const { node } = await page.send('DOM.describeNode', { backendNodeId: owner.backendNodeId }, frame);
    if (!node.contentDocument) return [];
    const { backendNodeId } = node.contentDocument;
    const { objectId } = (await page.send('DOM.resolveNode', { backendNodeId }, frame)).object;
    if (!objectId) return [];
    const nodes = await listeningNodes(page, frame, objectId);
    page.post('Runtime.releaseObject', { objectId }, frame);
    return [...nodes];
  });
  return new Set(found.flatMap(({ value }) => value));
}

/** Listeners must be queried on a main-world object. With an isolated-world object, the page crashes some time later. */
async function mainWorldDocument(page: Page, frame: Frame, isolatedId: string): Promise<string | undefined> {
  const own = frame === page.top ? page.tab.frames.topWorld : undefined;
  // Use no object group, or Chrome would also describe every listener's function.
  const query = {
    expression: 'document',
    throwOnSideEffect: true,
    uniqueContextId: own?.uniqueId ?? isolatedId,
  };
  const { objectId } = (await page.send('Runtime.evaluate', query, frame)).result;
  if (own) return objectId;
  const { node } = await page.send('DOM.describeNode', { objectId }, frame);
  return (await page.send('DOM.resolveNode', { backendNodeId: node.backendNodeId }, frame)).object.objectId;
}
