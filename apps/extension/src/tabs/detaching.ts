import { Cdp, type SessionId } from './cdp.js';
import type { Tab } from './tab.js';
import { AUTO_ATTACH, briefly } from './workers.js';

/** Takes the debugger off tabs. Chrome never resumes a worker that is waiting for it at that moment, so we do first. */
export class Detaching {
  readonly #underWay = new Map<number, Promise<void>>();

  /** @param tab What we know of the tab, unless its page cannot answer. */
  detach(tabId: number, tab?: Tab): Promise<void> {
    const run = async () => {
      if (tab) await resumeWorkers(tab);
      await chrome.debugger.detach({ tabId }).catch(() => {});
    };
    const done = this.#underWay.get(tabId) ?? run().finally(() => this.#underWay.delete(tabId));
    this.#underWay.set(tabId, done);
    return done;
  }
}

async function resumeWorkers({ id, frames, workers }: Tab): Promise<void> {
  const cdp = new Cdp(id);
  const resume = (session: SessionId) =>
    cdp.send('Runtime.runIfWaitingForDebugger', undefined, session).catch(() => {});
  const stopPausing = (session: SessionId) =>
    cdp.send('Target.setAutoAttach', { ...AUTO_ATTACH, waitForDebuggerOnStart: false }, session);
  const resuming = workers.sessions.map(resume);
  // The tab hears no more events.
  const resumeNew = ({ tabId }: chrome.debugger.Debuggee, method: string, params?: object) => {
    if (tabId === id && method === 'Target.attachedToTarget' && params && 'sessionId' in params)
      resuming.push(resume(String(params.sessionId)));
  };
  chrome.debugger.onEvent.addListener(resumeNew);
  const sessions = new Set([...frames.sessions(), ...workers.sessions]);
  await briefly(Promise.allSettled([...sessions].map(stopPausing)).then(() => Promise.all(resuming)));
  chrome.debugger.onEvent.removeListener(resumeNew);
}
