import type { Tab } from './tab.js';

/** Chrome pauses each new worker and worklet of an attached tab until it is told to run. */
export function startWorkers({ cdp }: Tab): void {
  cdp.on('Target.attachedToTarget', ({ sessionId, targetInfo }, parent) => {
    if (targetInfo.type === 'iframe') return;
    // A service worker would never be stopped while a debugger is on it.
    const detach = () => cdp.post('Target.detachFromTarget', { sessionId }, parent);
    cdp.send('Runtime.runIfWaitingForDebugger', undefined, sessionId).then(detach, detach);
  });
}
