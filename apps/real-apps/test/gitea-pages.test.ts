import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { read } from '../harness/agent.js';
import { useTasks } from '../harness/use-tasks.js';
import { useGitea } from '../servers/gitea.js';

const { perform } = useTasks();
const { api, url, user } = useGitea();

test('saves three pages of Gitea issues as one file, in one call', async () => {
  const repository = `${user.name}/plans`;
  await api('/user/repos', { name: 'plans', issue_labels: 'Default' });
  await api(`/repos/${repository}/milestones`, { title: 'Spring' });
  const titles = Array.from({ length: 41 }, (_, index) => (index % 10 < 2 ? 'Same title' : `Task ${index}`));
  for (const [index, title] of titles.entries()) {
    const labels = [1, 2].slice(0, index % 3);
    await api(`/repos/${repository}/issues`, { title, labels, milestone: index % 4 === 1 ? 1 : 0 });
    if (index % 5 === 0) await api(`/repos/${repository}/issues/${index + 1}/comments`, { body: 'Yes' });
  }

  const result = await perform(`${url()}${repository}/issues`, (agent) =>
    agent.call('browser_extract', { next: 'Next', format: 'csv', save: true }),
  );

  expect(result.text).toContain('41 rows from 3 pages; that is all');
  const saved = await readFile(JSON.parse(read(result, /saved as (".*")/)), 'utf8');
  const [columns = [], ...rows] = saved
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));
  const column = (name: string) => rows.map((row) => row[columns.indexOf(name)]).reverse();
  expect(column('flex-item-title')).toEqual(titles);
  expect(column('labels-list')).toEqual(titles.map((_, index) => (index % 3 > 0 ? 'bug' : '')));
  expect(column('url')).toEqual(titles.map((_, index) => `${url()}${repository}/issues/${index + 1}`));
});
