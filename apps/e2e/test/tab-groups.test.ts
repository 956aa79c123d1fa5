// @module-tag window
import { tabOf, until, useOwnBrowser } from '@nexus/testkit';
import { expect, test } from 'vitest';

// Chrome saves each group that is open when its window closes, so none may be open for longer than it is of use.
const { connect, bridge, backDoor } = useOwnBrowser();

const groups = async () =>
  String(
    await backDoor.inWorker('chrome.tabGroups.query({}).then((all) => all.map(({ title }) => title).sort())'),
  );
const untilGroups = (titles: string, ms?: number) =>
  until(`the groups "${titles}"`, async () => (await groups()) === titles, ms);

test('a group is dissolved when its client rests, and is back with its next call', {
  tags: 'slow',
}, async () => {
  const { ok } = await connect('ada');
  await ok('browser_tabs', { action: 'open' });
  await untilGroups('Nexus: ada');
  await untilGroups('', 45_000);
  await ok('browser_read_page');
  await untilGroups('Nexus: ada');
  await ok('browser_tabs', { action: 'close' });
});

test("the groups end with the bridge, and the person's own group keeps its tabs", async () => {
  const { ok } = await connect('bob');
  const tabIds = [
    tabOf(await ok('browser_tabs', { action: 'open' })),
    tabOf(await ok('browser_tabs', { action: 'open' })),
  ];
  const groupIds = () =>
    backDoor.inWorker(`Promise.all([${tabIds}].map(async (id) => (await chrome.tabs.get(id)).groupId > 0))`);
  await expect.poll(groupIds, { timeout: 10_000 }).toEqual([true, true]);
  await backDoor.inWorker(
    `chrome.tabs.group({ tabIds: ${tabIds[0]} }).then((id) => chrome.tabGroups.update(id, { title: 'Holiday' }))`,
  );
  await untilGroups('Holiday,Nexus: bob');
  await bridge.stop();
  await untilGroups('Holiday');
  expect(await groupIds()).toEqual([true, false]);
});
