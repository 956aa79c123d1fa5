import { Bridge, connectClient, refOf, tabOf, usePilot } from '@nexus/testkit';
import { expect, onTestFinished, test } from 'vitest';

const { site, backDoor } = usePilot();

test('a restarted bridge finds the tab of a named client, a tabId and a ref', async () => {
  // A launching bridge takes its browser with it, so the extension moves to one that does not.
  const bridge = new Bridge({ launch: false, args: ['--approvals', 'auto'] });
  onTestFinished(() => bridge.dispose());
  await bridge.start();
  const settings = await backDoor.openExtensionPage('manifest.json');
  const stored = { version: 1, driveMode: 'broker', brokerUrl: bridge.brokerUrl };
  await settings.evaluate(`chrome.storage.local.set({ settings: ${JSON.stringify(stored)} })`);
  await bridge.untilConnected();
  const once = async (name: string | undefined, tool: string, input: Record<string, unknown>) => {
    const client = await connectClient(bridge, name);
    return client.ok(tool, input).finally(() => client.close());
  };
  const url = site.page(`<button onclick="record('pressed'); this.after('!')">Press</button>`);
  const opened = await once('ada', 'browser_navigate', { url });

  await bridge.stop();
  await bridge.start();
  await bridge.untilConnected();

  await once('ada', 'browser_click', { target: 'Press' });
  await once(undefined, 'browser_click', { target: 'Press', tabId: tabOf(opened) });
  await once(undefined, 'browser_click', { target: refOf(opened, 'Press') });
  expect(await site.records()).toEqual(['pressed', 'pressed', 'pressed']);
}, 60_000);
