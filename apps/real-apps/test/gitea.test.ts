import type { CallResult } from '@nexus/testkit';
import { beforeAll, expect, test } from 'vitest';
import { type Agent, read } from '../harness/agent.js';
import { useTasks } from '../harness/use-tasks.js';
import { useGitea } from '../servers/gitea.js';

const { perform, bridge } = useTasks();
const { api, url, user } = useGitea();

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

test('logs in to Gitea, creates a private repository and files a labelled issue', async () => {
  const title = 'Export drops “quoted” names';
  const body = 'Steps:\n\n- Add `Zoë`\n- Export as CSV';

  const number = await perform(url(), async (agent) => {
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
      ],
      submit: 'button "Create Issue"',
    });
    await agent.call('browser_wait', { text: 'opened' });
    return Number(read(await agent.call('browser_read_page'), /heading .*#(\d+)/));
  });

  expect(await api('/user/repos')).toMatchObject([
    { name: 'field-notes', private: true, description: 'Notes from the field' },
  ]);
  // A form sends its line breaks as CRLF.
  const sent = body.replaceAll('\n', '\r\n');
  expect(await api(`/repos/${user.name}/field-notes/issues`)).toMatchObject([
    { number, title, body: sent, user: { login: user.name }, labels: [{ name: 'bug' }] },
  ]);
});

test('edits indented code, opens a pull request with labels and an assignee, and reads its diff', async () => {
  const kept = ['def total(items):', '    result = 0', '    for item in items:'];
  const removed = ['        result += item.price'];
  const added = ['        if item.count > 0:', '            result += item.price  *  item.count'];
  const source = (middle: string[]) => [...kept, ...middle, '    return result', ''].join('\n');
  const repository = `/repos/${user.name}/tools`;
  await api('/user/repos', {
    name: 'tools',
    auto_init: true,
    default_branch: 'main',
    issue_labels: 'Default',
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
    await agent.call('browser_read_page');

    // The pull request takes these two calls.
    const form = await agent.call('browser_click', { target: 'button "New Pull Request"' });
    await agent.call('browser_fill_form', {
      fields: [
        { target: 'Title', value: 'Count the items' },
        { target: listOf(form, 'Labels'), value: ['bug', 'help wanted'] },
        { target: listOf(form, 'Assignees'), value: [user.name] },
      ],
      submit: 'button "Create Pull Request"',
    });

    await agent.call('browser_wait', { text: 'Files Changed', timeoutMs: 45_000 });
    const pull = await agent.call('browser_read_page');
    await agent.call('browser_click', { target: read(pull, /link "Files Changed.*?\[(e\d+)/) });
    return (await agent.call('browser_get_page_text')).text;
  });

  const marked = (mark: string) =>
    [...diff.matchAll(new RegExp(`\\| \\${mark} \\| \`(.*)\``, 'g'))].map(([, code]) => code);
  expect({ added: marked('+'), removed: marked('-') }).toEqual({ added, removed });
  expect(await api(`${repository}/pulls`)).toMatchObject([
    {
      title: 'Count the items',
      labels: [{ name: 'bug' }, { name: 'help wanted' }],
      assignees: [{ login: user.name }],
    },
  ]);
  expect(await api(`${repository}/contents/total.py?ref=${user.name}-patch-1`)).toMatchObject({
    content: btoa(source(added)),
  });
});
