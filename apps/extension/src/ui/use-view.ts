import { useEffect, useRef, useState } from 'preact/hooks';
import { callWorker, type WorkerLine } from '../shared/page-port.js';
import type { Command, View, Viewer } from '../shared/panel.js';

/** The browser has no event for the worker letting go of an idle tab. */
const REFRESH_MS = 5000;

export type Send = (command: Command) => void;

/** The worker's view, followed while the page is visible, and undefined until it has arrived. */
export function useView(viewer: Viewer): { view: View | undefined; send: Send } {
  const [received, setReceived] = useState<Partial<View>>({});
  const port = useRef<WorkerLine<Command>>();
  const send: Send = (command) => port.current?.send(command);

  useEffect(() => {
    const disconnect = () => {
      port.current?.close();
      port.current = undefined;
    };
    const follow = () => {
      disconnect();
      if (document.hidden) return;
      port.current = callWorker(viewer, (update: Partial<View>) =>
        setReceived((old) => ({ ...old, ...update })),
      );
    };
    const refresh = () => send({ type: 'refreshTabs' });
    const timer = setInterval(refresh, REFRESH_MS);
    const tabEvents = [chrome.tabs.onUpdated, chrome.tabs.onRemoved];
    for (const event of tabEvents) event.addListener(refresh);
    document.addEventListener('visibilitychange', follow);
    follow();
    return () => {
      disconnect();
      clearInterval(timer);
      for (const event of tabEvents) event.removeListener(refresh);
      document.removeEventListener('visibilitychange', follow);
    };
  }, [viewer]);

  const { choices, questions, entries, tabs } = received;
  return { view: choices && questions && entries && tabs && { choices, questions, entries, tabs }, send };
}

/** Brings a tab and its window to the front. */
export async function showTab(tabId: number): Promise<void> {
  // The tab may have closed since it was listed.
  const tab = await chrome.tabs.update(tabId, { active: true }).catch(() => undefined);
  if (tab) await chrome.windows.update(tab.windowId, { focused: true });
}
