import { expect, test } from 'vitest';
import { read } from '../harness/agent.js';
import { useTasks } from '../harness/use-tasks.js';
import { useGitea } from '../servers/gitea.js';

const { perform } = useTasks();
const { api, url, user } = useGitea();

test('logs in to Gitea, creates a private repository and files a labelled issue', async () => {
  const title = 'Export drops “quoted” names';
  const body = 'Steps:\n\n- Add `Zoë`\n- Export as CSV';

  const number = await perform(url(), async (agent) => {
    await agent.call('browser_click', { target: 'link "Sign In"' });
    await agent.call('browser_fill_form', {
      fields: [
        { target: 'Username or Email Address *', value: user.name },
        { target: 'Password', value: user.password },
      ],
      submit: 'button "Sign In"',
    });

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
    await agent.call('browser_click', { target: read(form, /\[(e\d+)\].*\n *No Label/) });
    // Soon after a load, the click's result can count the list as changing by itself, and leave it out.
    const labels = await agent.call('browser_find', { query: 'bug' });
    await agent.call('browser_click', { target: read(labels, /"bug .*?\[(e\d+)/) });
    await agent.call('browser_fill_form', {
      fields: [
        { target: 'Title', value: title },
        { target: 'Leave a comment', value: body },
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
