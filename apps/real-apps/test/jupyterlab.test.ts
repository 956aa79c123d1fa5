import { createJupyterLab, runCell } from '@nexus/tasks';
import { test } from 'vitest';
import { useServer, useTasks } from '../harness/use-tasks.js';

const { perform, solve } = useTasks();
const jupyter = useServer(createJupyterLab());

test('logs in to JupyterLab, runs a cell of several lines, reads its output and saves the notebook', async () => {
  await perform(new URL('/login?next=/api/me', jupyter.url()).href, (agent) =>
    agent.call('browser_fill_form', {
      fields: [{ target: 'Password or token:', value: jupyter.token }],
      submit: 'button "Log in"',
    }),
  );
  await solve(await runCell(jupyter));
});
