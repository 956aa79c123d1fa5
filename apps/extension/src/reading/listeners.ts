import type { Frame } from '../tabs/frames.js';
import { agentWorld } from '../tabs/injection.js';
import { type Page, RemoteNode } from '../tabs/page.js';

const MOUSE_EVENTS = new Set([
  'click',
  'dblclick',
  'mousedown',
  'mouseup',
  'pointerdown',
  'pointerup',
  'contextmenu',
]);
/** Each node costs a command. A page with more listeners than this gives up the rest over the next reads. */
const MAX_NEW_NODES = 400;
const OBJECT_GROUP = 'nexus-listeners';

/**
 * Tells the agent which elements have a mouse listener. On old pages nothing else marks them as clickable,
 * and no script can see another world's listeners. Returns whether there were new ones.
 */
export async function revealListeners(page: Page, frame: Frame): Promise<boolean> {
  const world = await agentWorld(page, frame);
  world.documentObject ??= await mainWorldDocument(page, frame, world.uniqueId);
  if (!world.documentObject) return false;
  const { listeners } = await page.send(
    'DOMDebugger.getEventListeners',
    { objectId: world.documentObject, depth: -1, pierce: true },
    frame,
  );
  const nodes = new Set(
    listeners.flatMap(({ type, backendNodeId }) => (MOUSE_EVENTS.has(type) && backendNodeId) || []),
  );
  const fresh = [...nodes].filter((node) => !world.listening.has(node)).slice(0, MAX_NEW_NODES);
  world.listening = new Set([...fresh, ...[...world.listening].filter((node) => nodes.has(node))]);
  if (fresh.length === 0) return false;

  const resolved = await page.guard(
    Promise.allSettled(
      fresh.map((backendNodeId) =>
        page.tab.cdp.send(
          'DOM.resolveNode',
          { backendNodeId, executionContextId: world.id, objectGroup: OBJECT_GROUP },
          frame.session,
        ),
      ),
    ),
  );
  const objectIds = resolved.flatMap(
    (node) => (node.status === 'fulfilled' && node.value.object.objectId) || [],
  );
  await page.ask(frame, 'noteListeners', ...objectIds.map((objectId) => new RemoteNode(objectId)));
  page.tab.cdp.post('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }, frame.session);
  return true;
}

/** Asked through an object of the isolated world, Chrome lists the listeners and crashes the page some time later. */
async function mainWorldDocument(
  page: Page,
  frame: Frame,
  uniqueContextId: string,
): Promise<string | undefined> {
  const { result } = await page.send('Runtime.evaluate', { expression: 'document', uniqueContextId }, frame);
  const { node } = await page.send('DOM.describeNode', { objectId: result.objectId }, frame);
  // Outside an object group, so that Chrome does not describe every listener's function as well.
  return (await page.send('DOM.resolveNode', { backendNodeId: node.backendNodeId }, frame)).object.objectId;
}
