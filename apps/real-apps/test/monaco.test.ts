import { read } from '@nexus/tasks';
import { expect, test } from 'vitest';
import { expectToFail, expectToPass, losing } from '../harness/exported-test.js';
import { servePage } from '../harness/pages.js';
import { useTasks } from '../harness/use-tasks.js';

const { perform, asTest, inPage, site, backDoor } = useTasks();

const SOURCE = `const order = { quantity: 3, price: 20 };
export const total = order.quantty * order.price;
`;

test("finds a type error in Monaco and applies the language worker's quick fix", async () => {
  const url = await servePage(site, 'monaco.js', {
    data: { source: SOURCE },
    workers: {
      editor: 'monaco-editor/editor/editor.worker.js',
      typescript: 'monaco-editor/languages/features/typescript/ts.worker.js',
    },
  });

  const { spec, answer: message } = await asTest('quick_fix', {}, () =>
    perform(url, async (agent) => {
      await agent.call('browser_wait', { text: 'Errors: 1', timeoutMs: 45_000 });
      const editor = await agent.call('browser_read_page');
      await agent.call('browser_click', { target: read(editor, /(const order .*)/) });
      await agent.call('browser_press_key', { key: 'F8' });
      await agent.call('browser_wait', { text: '1 of 1 problem' });
      const problem = await agent.call('browser_read_page');

      await agent.call('browser_press_key', { key: 'Mod+.' });
      await agent.call('browser_wait', { text: 'Change spelling' });
      await agent.call('browser_press_key', { key: 'Enter' });
      await agent.call('browser_wait', { text: 'Errors: 0' });
      return read(problem, /(Property .*?\?)/);
    }),
  );

  expect(message).toMatch(/^Property 'quantty' does not exist .* Did you mean 'quantity'\?$/);
  expect(await inPage(url, 'model.getValue()')).toBe(SOURCE.replace('quantty', 'quantity'));
  // When its worker does not start, Monaco may carry on in the page.
  expect(await backDoor.targets()).toContainEqual(
    expect.objectContaining({ type: 'worker', url: expect.stringMatching(/\/typescript\.js$/) }),
  );

  await expectToPass(spec);
  await expectToFail(spec, /toBeHidden|Errors: 0/, { fault: losing('keydown', `event.key === 'Enter'`) });
});
