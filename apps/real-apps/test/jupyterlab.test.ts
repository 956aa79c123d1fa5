import { randomInt } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { read } from '../harness/agent.js';
import { useTasks } from '../harness/use-tasks.js';
import { useJupyterLab } from '../servers/jupyterlab.js';

const { perform } = useTasks();
const { api, folder, token, url } = useJupyterLab();

test('logs in to JupyterLab, runs a function of several lines in a new notebook, reads its output and saves it', async () => {
  const sales = Array.from({ length: 20 }, () => randomInt(1000));
  await writeFile(join(folder, 'sales.txt'), sales.join('\n'));
  // Only the output has the words "Total sold", so waiting for them cannot end on the code.
  const source = [
    'def total(path):',
    '    result = 0',
    '    for line in open(path):',
    '        result += int(line)',
    '    return result',
    '',
    'print("Total", "sold:", total("sales.txt"))',
  ].join('\n');

  const total = await perform(url(), async (agent) => {
    await agent.call('browser_fill_form', {
      fields: [{ target: 'Password or token:', value: token }],
      submit: 'button "Log in"',
    });
    await agent.call('browser_wait', { text: 'Python 3 (ipykernel)', timeoutMs: 45_000 });
    const launcher = await agent.call('browser_read_page');
    await agent.call('browser_click', { target: read(launcher, /heading "Notebook"\n.*\[(e\d+)/) });
    await agent.call('browser_wait', { text: 'Idle', timeoutMs: 45_000 });

    const notebook = await agent.call('browser_read_page');
    await agent.call('browser_type', {
      target: read(notebook, /\[ \]:.*\n *textbox .*?\[(e\d+)/),
      text: source,
    });
    await agent.call('browser_press_key', { key: 'Shift+Enter' });
    await agent.call('browser_wait', { text: 'Total sold:' });
    const output = read(await agent.call('browser_read_page'), /Total sold: (\d+)/);

    await agent.call('browser_click', { target: 'Save and create checkpoint (Ctrl+S)' });
    await agent.call('browser_fill_form', {
      fields: [{ target: 'File name', value: 'sales.ipynb' }],
      submit: 'button "Rename and Save"',
    });
    return Number(output);
  });

  expect(total).toBe(sales.reduce((sum, sale) => sum + sale));
  // JupyterLab renames and then saves in the background, and says that it has for only two seconds.
  await expect
    .poll(() => api('/contents/sales.ipynb'), { timeout: 20_000 })
    .toMatchObject({
      content: { cells: [{ source, outputs: [{ text: `Total sold: ${total}\n` }] }, { source: '' }] },
    });
});
