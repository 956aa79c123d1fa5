/** Brings a tab and its window to the front. */
export async function showTab(tabId: number): Promise<void> {
  // The tab may have closed since it was listed.
  const tab = await chrome.tabs.update(tabId, { active: true }).catch(() => undefined);
  if (tab) await chrome.windows.update(tab.windowId, { focused: true });
}
