import { ToolError } from '@nexus/protocol';
import type { Action } from '../acting/action.js';
import { aimAt } from '../acting/aiming.js';
import { clickOn } from '../acting/clicking.js';
import { locate } from '../acting/targets.js';
import { toTabPoint } from '../tabs/frame-elements.js';
import { agentWorld } from '../tabs/injection.js';
import { DocumentGone } from '../tabs/interruptions.js';
import { type Handle, RemoteNode } from '../tabs/page.js';
import type { Cargo } from './cargo.js';
import type { Chooser } from './choosers.js';

/** A page may fetch something between the click and its chooser. */
const CHOOSER_MS = 2000;

/** Gives files to a file input, to the chooser that a click opens, or to a drop zone. */
export async function uploadTo(action: Action, target: string, cargo: Cargo): Promise<void> {
  const { page } = action;
  const handle = await locate(page, target, 'file');
  const { title, input, clickable } = await page.ask(handle, 'uploadWays', handle.id);
  const gave = `gave ${cargo.description} to ${title}`;
  if (input !== null) {
    await cargo.load(page, handle.frame);
    await action.begin(handle.frame);
    action.summary = gave;
    action.notes.push(...(await page.ask(handle, 'chooseFiles', input)));
    return;
  }

  const drop = async (anywhere: boolean) => {
    await cargo.load(page, handle.frame);
    const { tabPoint } = await aimAt(page, handle);
    const { x, y, scale } = await toTabPoint(page, handle.frame, { x: 0, y: 0 });
    await action.begin(handle.frame);
    action.summary = `dropped ${cargo.description} on ${title}`;
    return page.ask(
      handle,
      'dropFiles',
      { x: (tabPoint.x - x) / scale, y: (tabPoint.y - y) / scale },
      anywhere,
    );
  };
  if (!clickable && (await drop(false))) return;

  action.summary = `clicked ${title}`;
  action.unfinished = true;
  const { loads } = handle.frame;
  const chooser = await clickForChooser(action, handle);
  action.unfinished = false;
  if (chooser?.backendNodeId !== undefined) {
    action.summary = gave;
    return answer(action, chooser.frameId, chooser.backendNodeId, cargo);
  }
  const stillThere = handle.frame.loads === loads && !page.tab.navigation.pending;
  if (stillThere && (await drop(!clickable).catch(unlessOutOfReach))) return;
  if (chooser) {
    throw new ToolError(
      'NEEDS_USER',
      `${title} opens a picker of the File System Access API, which only the person can answer. The page got no file.`,
    );
  }
  throw new ToolError(
    'NOT_ACTIONABLE',
    `${title} was clicked, but opened no file chooser and takes no drop. The page got no file. Target the file field (css=input[type=file] finds a hidden one), the button that opens the chooser, or the drop zone.`,
  );
}

async function clickForChooser(action: Action, handle: Handle): Promise<Chooser | undefined> {
  const { page } = action;
  let opened: Chooser | undefined;
  const release = page.call.choosers.intercept(page, (chooser) => {
    opened ??= chooser;
    page.tab.pulse.beat();
  });
  try {
    await clickOn(action, handle);
    await page.until(() => opened !== undefined, CHOOSER_MS);
    return opened;
  } finally {
    release();
  }
}

async function answer(action: Action, frameId: string, backendNodeId: number, cargo: Cargo): Promise<void> {
  const { page } = action;
  const frame = page.tab.frames.get(frameId);
  if (!frame) throw new DocumentGone();
  const world = await agentWorld(page, frame);
  const { object } = await page.send(
    'DOM.resolveNode',
    { backendNodeId, executionContextId: world.id },
    frame,
  );
  if (!object.objectId) throw new DocumentGone();
  try {
    await cargo.load(page, frame);
    await action.begin(frame);
    action.notes.push(...(await page.ask(frame, 'answerChooser', new RemoteNode(object.objectId))));
  } finally {
    page.tab.cdp.post('Runtime.releaseObject', { objectId: object.objectId }, frame.session);
  }
}

/** The click may have removed or covered its own target. */
function unlessOutOfReach(error: unknown): false {
  if (error instanceof ToolError && ['STALE_REF', 'NOT_ACTIONABLE'].includes(error.code)) return false;
  throw error;
}
