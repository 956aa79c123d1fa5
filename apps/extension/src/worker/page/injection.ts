import { ToolError } from '@nexus/protocol';
import { DocumentGone } from '../browser/errors.js';
import { type Frame, SPARE_WORLD, type World } from '../browser/frames.js';
import { INJECTED_FILE } from '../browser/injected-channel.js';
import type { Tab } from '../browser/tab.js';
import type { Commands } from './commands.js';

/** How long a top document that is being parsed is given to announce the preloaded script. */
const PRELOAD_MS = 250;
/** Injecting into all frames finishes only when the slowest has, so a frame does not wait longer for that. */
const CONTENT_SCRIPT_MS = 2000;
/** A top document's injection serves later requests for this long. After that, it may have gone to the one before. */
const SHARED_MS = 100;
/**
 * The renderer announces a new document before the browser knows of it. Until then a content script is refused,
 * or goes to the document before. These are the pauses between tries.
 */
const RETRY_MS = [2, 10, 30, 100, 250];

/**
 * The world of a frame's document in which the injected script runs. That is the content script's, the only one that sees
 * closed shadow roots, unless Chrome refuses a content script there.
 */
export async function injectedWorld(page: Commands, frame: Frame): Promise<World> {
  const { frames, navigation } = page.tab;
  page.checkLoaded(frame);
  if (frames.get(frame.id) !== frame) throw new DocumentGone();
  const found = () => frames.worldOf(frame) !== undefined;
  if (!found() && frame === page.top && frame.loads > 0 && frame.url.startsWith('http'))
    await page.until(() => found() || navigation.phase !== 'loading', PRELOAD_MS);
  if (!found()) await injectContentScript(page, frame);
  for (const pause of frame.url.startsWith('http') ? RETRY_MS : []) {
    if (found() || (await page.until(found, pause))) break;
    await injectContentScript(page, frame);
  }
  if (!found())
    await page.send('Page.createIsolatedWorld', { frameId: frame.id, worldName: SPARE_WORLD }, frame);
  const world = frames.worldOf(frame);
  if (!world) throw new DocumentGone();
  return world;
}

/** Runs one of the extension's files in a world, as for a world that no content script has run in. */
export async function installScript(page: Commands, frame: Frame, file = INJECTED_FILE): Promise<void> {
  const expression = await (await fetch(chrome.runtime.getURL(file))).text();
  const { uniqueId } = await injectedWorld(page, frame);
  const { exceptionDetails } = await page.send(
    'Runtime.evaluate',
    { expression, uniqueContextId: uniqueId },
    frame,
  );
  if (!exceptionDetails) return;
  const cause = exceptionDetails.exception?.description ?? exceptionDetails.text;
  throw new ToolError('INTERNAL_ERROR', `The extension's ${file} did not load: ${cause}`);
}

/** The protocol's id for a node in the injected script's world. The caller releases it. */
export async function resolveNode(page: Commands, frame: Frame, backendNodeId: number): Promise<string> {
  const executionContextId = (await injectedWorld(page, frame)).id;
  const { object } = await page.send('DOM.resolveNode', { backendNodeId, executionContextId }, frame);
  if (!object.objectId) throw new DocumentGone();
  return object.objectId;
}

async function injectContentScript(page: Commands, frame: Frame): Promise<void> {
  const { tab } = page;
  const allFrames = frame !== page.top;
  const key = allFrames ? 'children' : frame.loads;
  const injections = tab.state(Injections);
  const shared = injections.started.get(key);
  const injection = shared ?? injections.start(key);
  const ms = shared && !allFrames ? SHARED_MS : CONTENT_SCRIPT_MS;
  const found = () => tab.frames.worldOf(frame) !== undefined;
  let finished = false;
  void injection.then(() => {
    finished = true;
    tab.changes.notify();
  });
  await page.until(() => finished || found(), ms);
  // The script's reply and the protocol's event travel apart. One round trip lets the event arrive.
  if (found()) return;
  const echo = page.send('Runtime.evaluate', { expression: '0', throwOnSideEffect: true }, frame);
  await Promise.race([echo, page.until(found, CONTENT_SCRIPT_MS)]);
}

/** Many frames are usually asked at once, and one injection serves them all. */
class Injections {
  /** For the top frame by its `loads`, and one for all others. */
  readonly started = new Map<number | 'children', Promise<void>>();

  constructor(private readonly tab: Tab) {}

  start(key: number | 'children'): Promise<void> {
    const allFrames = key === 'children';
    const forget = () => {
      if (this.started.get(key) === injection) this.started.delete(key);
    };
    const injection: Promise<void> = chrome.scripting
      .executeScript({
        target: { tabId: this.tab.id, allFrames },
        files: [INJECTED_FILE],
        injectImmediately: true,
      })
      .then(forget, forget);
    this.started.set(key, injection);
    setTimeout(forget, allFrames ? 0 : SHARED_MS);
    return injection;
  }
}
