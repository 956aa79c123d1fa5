import { writeFile } from 'node:fs/promises';
import { usePilot } from '@nexus/testkit';
import { test } from 'vitest';

const { backDoor } = usePilot();

test.each([16, 32, 48, 128])('renders icon.svg at %i px', async (size) => {
  const page = await backDoor.openExtensionPage('icons/icon.svg');
  await page.send('Emulation.setDefaultBackgroundColorOverride', { color: { r: 0, g: 0, b: 0, a: 0 } });
  const metrics = { width: size, height: size, deviceScaleFactor: 1, mobile: false };
  await page.send('Emulation.setDeviceMetricsOverride', metrics);
  const { data } = await page.send('Page.captureScreenshot', {});
  await writeFile(new URL(`../../extension/static/icons/${size}.png`, import.meta.url), data, 'base64');
  await page.close();
});
