import { tabOf, until, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { backDoor, ok, site } = usePilot();

test('the agent is preloaded only while a tab is attached, and learns nothing in a page that no call touched', async () => {
  const inside = await backDoor.openExtensionPage('manifest.json');
  const registered = () =>
    inside.evaluate('chrome.scripting.getRegisteredContentScripts().then((all) => all.length)');
  const stored = async () => JSON.stringify(await inside.evaluate(`chrome.storage.session.get('secrets')`));
  const login = (host: string) =>
    site.page(`<input type="password"><script>record('${host}')</script>`, { host });
  /** As the person would, without the extension. */
  const enter = async (url: string, text: string) => {
    const page = await backDoor.attach(url);
    await page.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await page.evaluate(`document.querySelector('input').focus()`);
    await page.send('Input.insertText', { text });
    expect(await page.evaluate(`document.activeElement.blur(), document.querySelector('input').value`)).toBe(
      text,
    );
  };
  expect(await registered()).toBe(0);

  const [ours, theirs] = [login('shop.test'), login('bank.test')];
  const tabId = tabOf(await ok('browser_navigate', { url: ours }));
  await until('the registration', registered);
  await backDoor.send('Target.createTarget', { url: theirs });
  expect([await site.next(), await site.next()]).toEqual(['shop.test', 'bank.test']);
  await enter(theirs, 'in-their-tab');
  await enter(ours, 'in-our-tab');
  await until('the secret of the touched page', async () => (await stored()).includes('in-our-tab'));
  expect(await stored()).not.toContain('in-their-tab');

  await inside.evaluate(`chrome.tabs.remove(${tabId})`);
  await until('the end of the registration', async () => (await registered()) === 0);
});
