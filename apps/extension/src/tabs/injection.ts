import { ToolError } from '@nexus/protocol';
import { shorten } from '../page/text.js';
import { type Frame, SPARE_WORLD, type World } from './frames.js';
import { DocumentGone } from './interruptions.js';
import type { Page } from './page.js';

const AGENT_FILE = 'page.js';
/** Injecting into all frames finishes only when the slowest has, so a frame does not wait longer for that. */
const CONTENT_SCRIPT_MS = 2000;

/**
 * The world of a frame's document in which our agent runs. That is the content script's, the only one that sees
 * closed shadow roots, unless Chrome refuses a content script there.
 */
export async function agentWorld(page: Page, frame: Frame): Promise<World> {
  const { frames } = page.tab;
  page.check(frame);
  if (frame.unreachableUrl) {
    const cause = page.tab.navigation.attempt?.error ?? 'the browser shows its error page';
    throw new ToolError(
      'NAVIGATION_FAILED',
      `Tab ${page.tab.id} could not load ${shorten(frame.unreachableUrl, 300)}: ${cause}.`,
    );
  }
  if (frames.get(frame.id) !== frame) throw new DocumentGone();
  if (!frames.worldOf(frame)) await injectContentScript(page, frame);
  if (!frames.worldOf(frame)) {
    await page.send('Page.createIsolatedWorld', { frameId: frame.id, worldName: SPARE_WORLD }, frame);
    const spare = frames.worldOf(frame);
    if (spare) spare.ready ??= install(page, spare);
  }
  const world = frames.worldOf(frame);
  if (!world) throw new DocumentGone();
  if (world.ready) await page.guard(world.ready);
  return world;
}

async function injectContentScript(page: Page, frame: Frame): Promise<void> {
  const { tab } = page;
  const target = frame === page.top ? { tabId: tab.id } : { tabId: tab.id, allFrames: true };
  // Many frames are usually asked at once, and one injection serves them all.
  const injection =
    (frame !== page.top && tab.injecting) ||
    chrome.scripting.executeScript({ target, files: [AGENT_FILE], injectImmediately: true }).catch(() => {});
  if (frame !== page.top) tab.injecting = injection;
  let finished = false;
  void injection.then(() => {
    finished = true;
    tab.pulse.beat();
  });
  setTimeout(() => {
    tab.injecting = undefined;
  });
  await page.until(() => finished || tab.frames.worldOf(frame) !== undefined, CONTENT_SCRIPT_MS);
  // The script's reply and the protocol's event travel apart. One round trip lets the event arrive.
  if (!tab.frames.worldOf(frame)) await page.send('Runtime.evaluate', { expression: '0' }, frame);
}

async function install(page: Page, world: World): Promise<unknown> {
  const expression = await (await fetch(chrome.runtime.getURL(AGENT_FILE))).text();
  return page.tab.cdp.send(
    'Runtime.evaluate',
    { expression, uniqueContextId: world.uniqueId },
    world.session,
  );
}
