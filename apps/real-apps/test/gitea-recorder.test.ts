import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createGitea } from '@nexus/tasks';
import { HAS_DESKTOP, Panel, Person, until, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';
import { useServer } from '../harness/use-tasks.js';

const { ok, site, backDoor, bridge } = usePilot({ browserArgs: ['--window-size=1280,900'] });
const { api, url, user } = useServer(createGitea());

test.runIf(HAS_DESKTOP)(
  'an issue filed with real mouse and keys is filed again with other values',
  async () => {
    for (const name of ['notes', 'plans']) await api('/user/repos', { name, issue_labels: 'Default' });
    const issuesOf = (name: string) => api(`/repos/${user.name}/${name}/issues`);
    const person = new Person(backDoor, site);
    const panel = await Panel.open(backDoor);
    const page = await backDoor.openPage(`${url()}user/login`);
    const click = (selector: string) => person.aimAndClick(page, selector);
    await panel.click('Record');
    await panel.shows('user/login');

    await click('#user_name');
    await person.type(`${user.name}\t${user.password}\n`, 10);
    await until('the dashboard', () => page.evaluate(`location.pathname === '/'`).catch(() => false));
    await person.press('ctrl+l');
    await person.type(`${url()}explore/repos\n`, 10);
    await click('.explore input[name=q]');
    await person.type('notes\n');
    await until('the results', () => page.evaluate(`location.search.includes('notes')`).catch(() => false));
    await click(`a[href="/${user.name}/notes"]`);
    await click(`a[href="/${user.name}/notes/issues"]`);
    await click('a[href$="/issues/new"]');
    await click('#issue_title');
    await person.type('First drafx');
    await person.press('BackSpace', 't');
    await click('textarea[name=content]');
    await person.type('Steps:\n- one\ntwo');
    await click('.issue-sidebar-combo:has([name=label_ids]) .dropdown');
    await click('.issue-sidebar-combo:has([name=label_ids]) .item[data-value="1"]');
    await click('#issue_title');
    await click('#new-issue button.primary');
    await until('the issue', async () => JSON.stringify(await issuesOf('notes')) !== '[]');
    expect(await issuesOf('notes')).toMatchObject([{ title: 'First draft', labels: [{ name: 'bug' }] }]);

    await panel.click('Finish');
    await panel.shows('Save as a workflow');
    const rows = await panel.page.evaluate(
      `[...document.querySelectorAll('.recorded-steps .value')].map((value) => value.textContent + '|' + value.closest('li').firstChild.textContent)`,
    );
    const names = { notes: 'repository', 'First draft': 'title', 'Steps:': 'body', bug: 'label' };
    for (const [value, name] of Object.entries(names)) {
      const row = [rows]
        .flat()
        .map(String)
        .find((text) => text.startsWith(value));
      await panel.fill(`Parameter name for step ${row?.split('|').at(-1)}`, name);
    }
    await panel.fill('Workflow name', 'file_issue');
    await panel.click('Save');
    await panel.shows('Workflow saved');
    expect(await readFile(join(bridge.home, 'workflows', 'file_issue.json'), 'utf8')).not.toContain(
      user.password,
    );

    await backDoor.send('Storage.clearCookies', {});
    const input = { repository: 'plans', title: 'Zoë’s export', body: 'See:\n- a\n- b', label: 'question' };
    await ok('browser_workflow', {
      action: 'run',
      name: 'file_issue',
      input: { ...input, password: user.password },
    });

    expect(await issuesOf('plans')).toMatchObject([
      { title: input.title, body: 'See:\r\n- a\r\n- b', labels: [{ name: 'question' }] },
    ]);
    expect(await issuesOf('notes')).toHaveLength(1);
  },
);
