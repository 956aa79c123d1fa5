import { readFile } from 'node:fs/promises';
import {
  type Agent,
  createBacklog,
  createGitea,
  createIssues,
  exportIssues,
  openPullRequest,
  read,
} from '@nexus/tasks';
import type { CallResult } from '@nexus/testkit';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { expectToFail, expectToPass } from '../harness/exported-test.js';
import { useServer, useTasks } from '../harness/use-tasks.js';

const { perform, asTest, solve, bridge } = useTasks();
const gitea = useServer(createGitea());
const { api, url, user } = gitea;

beforeAll(() => bridge.storeSecret('gitea', new URL(url()).host, user.password));

const listOf = (form: CallResult, title: string) =>
  read(form, new RegExp(`combobox .*\\[(e\\d+)\\] hint="${title}"`));

/** The agent never has the password. It enters the stored secret that the login page's result names. */
function signIn(agent: Agent, page: CallResult) {
  return agent.call('browser_fill_form', {
    fields: [
      { target: 'Username or Email Address *', value: user.name },
      { target: 'Password', value: read(page, /(\{\{secret:\w+\}\})/) },
    ],
    submit: 'button "Sign In"',
  });
}

test('logs in to Gitea, creates a private repository and files an issue with a label and an assignee', async () => {
  const title = 'Export drops “quoted” names';
  const body = 'Steps:\n\n- Add `Zoë`\n- Export as CSV';

  const parameters = { user: user.name, repository: 'field-notes', title, body };
  const { spec, answer: number } = await asTest('file_issue', parameters, () =>
    perform(url(), async (agent) => {
      await signIn(agent, await agent.call('browser_click', { target: 'link "Sign In"' }));
      expect(agent.transcript).not.toContain(user.password);

      await agent.call('browser_click', { target: 'Create…' });
      await agent.call('browser_click', { target: 'menuitem "New Repository"' });
      const repository = await agent.call('browser_fill_form', {
        fields: [
          { target: 'Repository Name *', value: 'field-notes' },
          { target: 'Make repository private', value: true },
          { target: 'Description', value: 'Notes from the field' },
          { target: 'Issue Labels', value: 'Default' },
        ],
        submit: 'button "Create Repository"',
      });

      // The navigation bar has an Issues link too. The repository's own comes after its Code tab.
      await agent.call('browser_click', {
        target: read(repository, /link "Code.*\n *link "Issues.*?\[(e\d+)/),
      });
      const form = await agent.call('browser_click', { target: 'link "New Issue"' });
      await agent.call('browser_fill_form', {
        fields: [
          { target: 'Title', value: title },
          { target: 'Leave a comment', value: body },
          { target: listOf(form, 'Labels'), value: ['bug'] },
          { target: listOf(form, 'Assignees'), value: [user.name] },
        ],
        submit: 'button "Create Issue"',
      });
      await agent.call('browser_wait', { text: 'opened' });
      return Number(read(await agent.call('browser_read_page'), /heading .*#(\d+)/));
    }),
  );

  const expectFiled = async () => {
    expect(await api('/user/repos')).toMatchObject([
      { name: 'field-notes', private: true, description: 'Notes from the field' },
    ]);
    // A form sends its line breaks as CRLF.
    const sent = body.replaceAll('\n', '\r\n');
    expect(await api(`/repos/${user.name}/field-notes/issues`)).toMatchObject([
      {
        number,
        title,
        body: sent,
        user: { login: user.name },
        labels: [{ name: 'bug' }],
        assignees: [{ login: user.name }],
      },
    ]);
  };
  await expectFiled();

  const env = { TEST_SECRET_GITEA: user.password };
  const remove = () => api(`/repos/${user.name}/field-notes`, {}, 'DELETE');
  await remove();
  await expectToPass(spec, env);
  await expectFiled();
  await remove();
  const fault = `addEventListener('formdata', ({ formData }) => formData.has('title') && formData.set('title', 'Untitled'), true);`;
  await expectToFail(spec, 'title', { env, fault });
});

test('edits indented code on a new branch, and reads its diff', async () => {
  const kept = ['def total(items):', '    result = 0', '    for item in items:'];
  const removed = ['        result += item.price'];
  const added = ['        if item.count > 0:', '            result += item.price  *  item.count'];
  const source = (middle: string[]) => [...kept, ...middle, '    return result', ''].join('\n');
  const repository = `/repos/${user.name}/tools`;
  await api('/user/repos', {
    name: 'tools',
    auto_init: true,
    default_branch: 'main',
  });
  await api(`${repository}/contents/total.py`, { content: btoa(source(removed)) });

  const diff = await perform(`${url()}${user.name}/tools/_edit/main/total.py`, async (agent, page) => {
    if (page.text.includes('button "Sign In"')) await signIn(agent, page);
    await agent.call('browser_wait', { text: 'return result', timeoutMs: 45_000 });
    await agent.call('browser_read_page');
    await agent.call('browser_fill_form', {
      fields: [
        { target: 'Editor content', value: source(added) },
        { target: 'Create a new branch for this commit and start a pull request.', value: true },
      ],
    });
    await agent.call('browser_click', { target: 'button "Propose file change"' });
    await agent.call('browser_wait', { text: 'New Pull Request', timeoutMs: 45_000 });
    return (await agent.call('browser_get_page_text')).text;
  });

  const marked = (mark: string) =>
    [...diff.matchAll(new RegExp(`\\| \\${mark} \\| \`(.*)\``, 'g'))].map(([, code]) => code);
  expect({ added: marked('+'), removed: marked('-') }).toEqual({ added, removed });
  expect(await api(`${repository}/contents/total.py?ref=${user.name}-patch-1`)).toMatchObject({
    content: btoa(source(added)),
  });
});

test('keeps the columns of issues that differ in labels, milestones and comments, over three pages', async () => {
  const repository = `${user.name}/plans`;
  await api('/user/repos', { name: 'plans' });
  const labelIds: number[] = [];
  for (const name of ['bug', 'duplicate'])
    labelIds.push(Object(await api(`/repos/${repository}/labels`, { name, color: '#ee0701' })).id);
  const spring = Object(await api(`/repos/${repository}/milestones`, { title: 'Spring' })).id;
  const titles = Array.from({ length: 41 }, (_, index) => (index % 10 < 2 ? 'Same title' : `Task ${index}`));
  for (const [index, title] of titles.entries()) {
    const labels = labelIds.slice(0, index % 3);
    await api(`/repos/${repository}/issues`, { title, labels, milestone: index % 4 === 1 ? spring : 0 });
    if (index % 5 === 0) await api(`/repos/${repository}/issues/${index + 1}/comments`, { body: 'Yes' });
  }

  const result = await perform(
    `${url()}${repository}/issues`,
    async (agent) => {
      await agent.call('browser_find', { query: 'next' });
      return agent.call('browser_extract', { next: 'Next', format: 'csv', save: true });
    },
    'Save this page and the next',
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

describe('logged in', () => {
  beforeEach(() =>
    perform(`${url()}user/settings`, async (agent, page) => {
      if (page.text.includes('button "Sign In"')) await signIn(agent, page);
    }),
  );

  test('creates 12 issues', async () => solve(await createIssues(gitea)));

  test('saves three pages of issues as one CSV file', async () =>
    solve(exportIssues(await createBacklog(gitea))));

  test('opens a pull request with labels', async () => solve(await openPullRequest(gitea)));
});
