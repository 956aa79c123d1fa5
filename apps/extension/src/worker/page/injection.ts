import { ToolError } from '@nexus/protocol';
import { ownFile, readOwnFile } from '../base/own-build.js';
import { DocumentGone } from '../browser/errors.js';
import { type Frame, fallbackWorldName, type World } from '../browser/frames.js';
import { INJECTED_FILE } from '../browser/injected-channel.js';
import type { Tab } from '../browser/tab.js';
import type { Commands } from './commands.js';

/** How long to wait for the preloaded script's world while the top document is being parsed. */
const PRELOAD_MS = 250;
/** The longest wait for an injection, which finishes only when the slowest frame has. */
const CONTENT_SCRIPT_MS = 2000;
/** Requests share a top-frame injection for this long. An older one may have gone to the previous document. */
const SHARED_MS = 100;
/**
 * The delays between attempts. The renderer reports a new document before the browser process knows of it, and until
 * then a content script is refused or goes to the previous document.
 */
const RETRY_MS = [2, 10, 30, 100, 250];

/**
 * Returns the world in which the injected script runs in a frame. This is the content script's world, the only one that
 * can see closed shadow roots. Where Chrome refuses content scripts, it is a world created through CDP.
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
    await page.send('Page.createIsolatedWorld', { frameId: frame.id, worldName: fallbackWorldName() }, frame);
  const world = frames.worldOf(frame);
  if (!world) throw new DocumentGone();
  return world;
}

/** Evaluates one of the extension's files in the injected script's world, for example where no content script ran. */
export async function installScript(page: Commands, frame: Frame, file = INJECTED_FILE): Promise<void> {
  const expression = await readOwnFile(file);
  const { uniqueId } = await injectedWorld(page, frame);
  const params = { expression, uniqueContextId: uniqueId };
  const { exceptionDetails } = await page.send('Runtime.evaluate', params, frame);
  if (!exceptionDetails) return;
  const cause = exceptionDetails.exception?.description ?? exceptionDetails.text;
  throw new ToolError('INTERNAL_ERROR', `The extension's ${file} did not load: ${cause}`);
}

/** Returns a node's CDP object id in the injected script's world. The caller must release it. */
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
  const finished = tab.changes.track(injection);
  await page.until(() => finished() || found(), ms);
  if (found()) return;
  // The injection's reply and the CDP event for its world arrive separately. One round trip lets the event arrive.
  const echo = page.send('Runtime.evaluate', { expression: '0', throwOnSideEffect: true }, frame);
  await Promise.race([echo, page.until(found, CONTENT_SCRIPT_MS)]);
}

/** Shares injections, because many frames usually need the script at the same time. */
class Injections {
  /** The top frame's injection is keyed by its `loads`. All child frames share one. */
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
        files: [ownFile(INJECTED_FILE)],
        injectImmediately: true,
      })
      .then(forget, forget);
    this.started.set(key, injection);
    setTimeout(forget, allFrames ? 0 : SHARED_MS);
    return injection;
  }
}
