// @module-tag window
import { Bridge, EXTENSION_ORIGIN, Panel, until, useOwnBrowser } from '@nexus/testkit';
import { expect, onTestFinished, test } from 'vitest';

const { backDoor } = useOwnBrowser();

test('the toolbar button opens the panel, where the person loosens the mode until an operator names one', async () => {
  const { targetInfos } = await backDoor.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const button = { id: new URL(EXTENSION_ORIGIN).host, targetId: targetInfos[0]?.targetId ?? '' };
  await backDoor.send('Extensions.triggerAction', button);
  const panel = await Panel.opened(backDoor);
  const modes = (state: string) =>
    panel.page.evaluate(
      `[...document.querySelectorAll('[name=mode]:${state}')].map((radio) => radio.labels[0].querySelector('b').innerText).join()`,
    );

  await panel.click('Sites');
  await panel.shows('started without limits');
  expect(await modes('checked')).toBe('New sites and risky actions');
  await panel.click('Never ask');
  const stored = 'chrome.storage.local.get().then((all) => all.choices?.mode)';
  expect(await until('the choice', () => panel.page.evaluate(stored))).toBe('auto');

  const strict = new Bridge({ launch: false, args: ['--approvals', 'risky'] });
  onTestFinished(() => strict.dispose());
  await strict.start();
  await panel.click('Settings');
  await panel.fill('Address of the bridge brokerUrl', strict.brokerUrl);
  await panel.click('Save');
  await panel.click('Sites');
  await panel.shows('--approvals risky');
  expect(await modes('checked')).toBe('Risky actions only');
  expect(await modes('disabled')).toBe('Never ask');
});
