import { ToolError } from '@nexus/protocol';
import { LinkClient } from '@nexus/ws-lite/client';
import { searchTabs } from './tool.js';

const link = new LinkClient({
  async endpoint() {
    const { brokerUrl } = await chrome.storage.local.get('brokerUrl');
    if (typeof brokerUrl !== 'string') throw new Error("Paste the brokerUrl from the bridge's banner.");
    return { url: brokerUrl, hello: { version: chrome.runtime.getManifest().version } };
  },

  async onCall({ name, args }) {
    if (name !== searchTabs.name) throw new ToolError('UNKNOWN_TOOL', `This extension has no ${name}.`);
    const { text } = searchTabs.input.parse(args);
    const tabs = await chrome.tabs.query({});
    const found = tabs.filter(({ title }) => title?.toLowerCase().includes(text.toLowerCase()));
    if (found.length === 0) throw new ToolError('TAB_NOT_FOUND', `No tab has "${text}" in its title.`);
    return found.map(({ title, url }) => ({ title, url }));
  },

  onState(state) {
    const status = 'reason' in state ? `${state.status}: ${state.reason}` : state.status;
    void chrome.storage.session.set({ status });
  },
});

/** A new worker must not take the bridge back from an extension that replaced this one. */
async function resume() {
  const { status } = await chrome.storage.session.get('status');
  if (status !== 'replaced') link.start();
}

// The popup has saved a brokerUrl.
chrome.runtime.onMessage.addListener(() => {
  link.stop();
  link.start();
});

// Chrome stops an idle worker, and its retries with it. These events start a new one.
chrome.runtime.onStartup.addListener(resume);
chrome.alarms.onAlarm.addListener(resume);
void chrome.alarms.create({ periodInMinutes: 0.5 });
void resume();
