import { expect, test } from 'vitest';
import { servePackageFolder, servePage } from '../harness/pages.js';
import { useTasks } from '../harness/use-tasks.js';

const { perform, inPage, site } = useTasks();

test('draws a red, labelled rectangle in Excalidraw', async () => {
  const assets = servePackageFolder(site, '@excalidraw/excalidraw/dist/prod');
  const url = await servePage(site, 'excalidraw.jsx', { data: { assets } });

  await perform(url, async (agent) => {
    await agent.call('browser_wait', { text: 'To move canvas' });
    await agent.call('browser_read_page');
    await agent.call('browser_click', { target: 'radio "Rectangle"' });
    await agent.call('browser_screenshot');
    await agent.call('browser_computer', {
      action: 'left_click_drag',
      start_coordinate: [400, 200],
      coordinate: [640, 320],
    });
    await agent.call('browser_click', { target: 'button "#e03131"' });
    await agent.call('browser_computer', { action: 'double_click', coordinate: [520, 260] });
    await agent.call('browser_type', { text: 'Order service' });
    await agent.call('browser_press_key', { key: 'Escape' });
  });

  expect(await inPage(url, 'excalidraw.getSceneElements()')).toMatchObject([
    { type: 'rectangle', x: 400, y: 200, width: 240, height: 120, strokeColor: '#e03131' },
    { type: 'text', text: 'Order service', containerId: expect.any(String) },
  ]);
});
