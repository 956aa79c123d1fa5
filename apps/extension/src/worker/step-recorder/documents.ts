import type { DocumentRecorder } from '../../injected/step-recorder/protocol.js';
import type { Targets } from '../../shared/recorded-steps.js';
import { formatTarget } from '../../shared/target-syntax.js';
import { abortable } from '../base/concurrency.js';
import { ownFile } from '../base/own-build.js';
import type { GeneratedSelector } from '../page/call.js';

const SCRIPT_ID = 'step-recorder';
const RECORDER_FILE = 'step-recorder.js';
/** A document that shows a dialog does not answer. */
const ANSWER_MS = 1500;

/** The browser keeps extensions out of some pages, such as its store. */
export async function allowsScripts(tabId: number): Promise<boolean> {
  const run = chrome.scripting.executeScript({
    target: { tabId },
    injectImmediately: true,
    func: () => true,
  });
  return abortable(
    run.then(Boolean, () => false),
    AbortSignal.timeout(ANSWER_MS),
  ).catch(() => true);
}

/**
 * Has each new document start the recorder before its first script, so that no click comes too early. Chrome cannot limit
 * that to some tabs, so the recorder asks at once whether it is wanted, and stops if it is not.
 */
export async function preloadRecorder(isWanted: boolean): Promise<void> {
  await chrome.scripting.unregisterContentScripts({ ids: [SCRIPT_ID] }).catch(() => {});
  if (!isWanted) return;
  await chrome.scripting.registerContentScripts([
    {
      id: SCRIPT_ID,
      js: [ownFile(RECORDER_FILE)],
      matches: ['http://*/*', 'https://*/*'],
      allFrames: true,
      matchOriginAsFallback: true,
      runAt: 'document_start',
      persistAcrossSessions: false,
    },
  ]);
}

/** Starts the recorder in the documents that a tab has now. */
export async function startInDocuments(tabId: number): Promise<void> {
  const target = { tabId, allFrames: true };
  const run = chrome.scripting.executeScript({
    target,
    injectImmediately: true,
    files: [ownFile(RECORDER_FILE)],
  });
  await abortable(run, AbortSignal.timeout(ANSWER_MS)).catch(() => {});
}

export async function stopInDocuments(tabId: number): Promise<void> {
  await askAll(tabId, 'stop');
}

/** Whether the keys go to a frame that has no recorder, such as the browser's PDF viewer. */
export async function isFocusOutOfReach(tabId: number): Promise<boolean> {
  const places = (await askAll(tabId, 'focus')).map(({ result }) => result);
  return places.includes('frame') && !places.includes('here');
}

/** The best of a document's targets that no other document of the tab matches as well. */
export async function chooseTarget(
  { tabId, frameId }: { tabId: number; frameId: number },
  targets: Targets,
): Promise<GeneratedSelector | undefined> {
  const frames = await chrome.webNavigation.getAllFrames({ tabId }).catch(() => null);
  const answers = frames && frames.length > 1 ? await askAll(tabId, 'rivals', targets) : [];
  const others = answers.filter((answer) => answer.frameId !== frameId);
  const free = targets.candidates.filter(({ rank }, index) =>
    others.every(({ result }) => (result?.ranks[index] ?? Number.POSITIVE_INFINITY) > rank),
  );
  const parentId = frames?.find((frame) => frame.frameId === frameId)?.parentFrameId;
  const [within] = others.find((answer) => answer.frameId === parentId)?.result?.frameLabels ?? [];
  const unscoped = targets.candidates.find(({ query, byPosition }) => !byPosition && !query.within);
  const inFrame = within && unscoped ? { ...unscoped, query: { ...unscoped.query, within } } : undefined;
  const chosen = free.find(({ byPosition }) => !byPosition) ?? inFrame ?? free[0];
  return chosen && { target: formatTarget(chosen.query), byPosition: chosen.byPosition };
}

type Answer<Method extends keyof DocumentRecorder> = Awaited<ReturnType<DocumentRecorder[Method]>>;

function callRecorder(method: keyof DocumentRecorder, args: unknown[]) {
  const recorder = Object.hasOwn(globalThis, 'nexusRecorder') && globalThis.nexusRecorder;
  return recorder ? Reflect.apply(recorder[method], recorder, args) : null;
}

function askAll<Method extends keyof DocumentRecorder>(
  tabId: number,
  method: Method,
  ...args: Parameters<DocumentRecorder[Method]>
): Promise<{ frameId: number; result?: Answer<Method> | null }[]> {
  const asked = chrome.scripting.executeScript({
    target: { tabId, allFrames: true },
    injectImmediately: true,
    func: callRecorder,
    args: [method, args],
  });
  return abortable(asked, AbortSignal.timeout(ANSWER_MS)).catch(() => []);
}
