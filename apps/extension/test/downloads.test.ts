import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Tab } from '../src/worker/browser/tab.js';
import type { RuleSource } from '../src/worker/policy/rule-source.js';
import { Downloads } from '../src/worker/tools/files/downloads.js';

const [TAB, WINDOW] = [1, 2];
const url = 'https://shop.test/report.csv';
const item = { id: 7, url, finalUrl: url, state: 'complete', filename: '/files/report.csv', fileSize: 12 };

function browserEvent() {
  const listeners: ((...args: unknown[]) => void)[] = [];
  return {
    addListener: (listener: () => void) => listeners.push(listener),
    fire: (...args: unknown[]) => {
      for (const listener of listeners) listener(...args);
    },
  };
}

/** A real browser sends these events in an order that no test can choose. */
function watchedBrowser() {
  const [onEvent, onCreated, onCreatedNavigationTarget] = [browserEvent(), browserEvent(), browserEvent()];
  vi.stubGlobal('chrome', {
    debugger: { onEvent },
    webNavigation: { onCreatedNavigationTarget, onCommitted: browserEvent() },
    downloads: { onCreated, onChanged: browserEvent(), search: async () => [item] },
    tabs: { onRemoved: browserEvent() },
  });
  const told: string[] = [];
  const tab = { addEvent: (note: string) => told.push(note) } as unknown as Tab;
  const ruleSource = { offLimitsBecause: () => undefined } as unknown as RuleSource;
  new Downloads(ruleSource, (tabId) => (tabId === TAB ? tab : undefined));
  return {
    told,
    listed: () => onCreated.fire(item),
    begun: () => onEvent.fire({ tabId: TAB }, 'Page.downloadWillBegin', { url }),
    opened: () => onEvent.fire({ tabId: TAB }, 'Page.windowOpen', { url }),
    begunInWindow: () => {
      onCreatedNavigationTarget.fire({ sourceTabId: TAB, tabId: WINDOW });
      onEvent.fire({ tabId: WINDOW }, 'Page.downloadWillBegin', { url });
    },
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a download is told to its tab once', () => {
  test.each([
    ['begun', 'listed'],
    ['listed', 'begun'],
    ['opened', 'listed'],
    ['listed', 'opened'],
    ['listed', 'begunInWindow'],
    ['begunInWindow', 'listed'],
    ['opened', 'begunInWindow', 'listed'],
    ['opened', 'listed', 'begunInWindow'],
    ['listed', 'opened', 'begunInWindow'],
  ] as const)('in order %#', async (...order) => {
    const browser = watchedBrowser();
    for (const event of order) browser[event]();
    await vi.runAllTimersAsync();
    expect(browser.told).toEqual(['downloaded to "/files/report.csv" (12 bytes)']);
  });
});

test("the person's earlier download from the same address is not the tab's", async () => {
  const browser = watchedBrowser();
  browser.listed();
  await vi.runAllTimersAsync();
  browser.opened();
  await vi.runAllTimersAsync();
  expect(browser.told).toEqual([]);
});
