import { randomInt } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { read } from '@nexus/tasks';
import { expect, test } from 'vitest';
import { expectToFail, expectToPass } from '../harness/exported-test.js';
import { servePage } from '../harness/pages.js';
import { useTasks } from '../harness/use-tasks.js';
import { useShell } from '../servers/shell.js';

const { perform, asTest, site } = useTasks();
const shell = useShell();

test('reads a file in an xterm.js shell, interrupts a command and writes another file', async () => {
  const ticket = String(randomInt(100_000, 1_000_000));
  await writeFile(join(shell.folder, 'inbox.txt'), `Close ticket ${ticket}\n`);
  const url = await servePage(site, 'xterm.js', { data: { shell: shell.url() } });

  const { spec } = await asTest('close_ticket', {}, () =>
    perform(url, async (agent) => {
      await agent.call('browser_wait', { text: 'shell>' });
      await agent.call('browser_read_page');
      await agent.call('browser_type', {
        target: 'textbox "Terminal input"',
        text: 'tail -f inbox.txt',
        submit: true,
      });
      await agent.call('browser_wait', { text: 'Close ticket' });
      const number = read(await agent.call('browser_read_page'), /Close ticket (\d+)/);

      await agent.call('browser_press_key', { key: 'Control+c' });
      await agent.call('browser_wait', { text: '^C shell>' });
      await agent.call('browser_type', {
        text: `echo "Closed #${number}" > done.txt && tr ' ' _ < done.txt`,
        submit: true,
      });
      await agent.call('browser_wait', { text: `Closed_#${number}` });
    }),
  );

  expect(await readFile(join(shell.folder, 'done.txt'), 'utf8')).toBe(`Closed #${ticket}\n`);

  await rm(join(shell.folder, 'done.txt'));
  await expectToPass(spec);
  expect(await readFile(join(shell.folder, 'done.txt'), 'utf8')).toBe(`Closed #${ticket}\n`);
  await writeFile(join(shell.folder, 'inbox.txt'), '');
  await expectToFail(spec, 'Close');
});
