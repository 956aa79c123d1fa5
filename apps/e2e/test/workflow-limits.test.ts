// @module-tag slow
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Panel, usePilot } from '@nexus/testkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeWorkflow } from './workflow-files.js';

const go = (url: string) => ({ name: 'browser_navigate', input: { url } });

describe("under the operator's limits", () => {
  const { call, ok, site, bridge } = usePilot({
    env: { NEXUS_READ_ONLY: '1', NEXUS_BLOCK_SITES: 'bank.test' },
  });
  const inputSchema = { properties: { url: { type: 'string' } } };
  const run = (name: string, url: string) =>
    call('browser_workflow', { action: 'run', name, input: { url } });

  beforeAll(async () => {
    await writeWorkflow(bridge, 'read', { inputSchema, steps: [go('{{url}}'), { name: 'get_page_text' }] });
    await writeWorkflow(bridge, 'press', {
      inputSchema,
      steps: [go('{{url}}'), { name: 'click', input: { target: 'Go' } }],
    });
  });

  test('a read-only agent lists workflows and runs one that reads, and does no more', async () => {
    const url = site.page(`<p>Price: 7</p><button onclick="record('clicked')">Go</button>`);
    expect((await run('read', url)).text).toMatch(/^# step 2: get_page_text\n.*Price: 7/ms);
    expect((await run('press', url)).text).toMatch(/^BLOCKED: Step 2 of 2/);
    for (const wish of [
      { action: 'save', name: 'new' },
      { action: 'delete', name: 'read' },
    ])
      expect((await call('browser_workflow', wish)).text).toMatch(/^BLOCKED/);
    expect((await ok('browser_workflow', { action: 'list' })).text).toMatch(
      /^# 2 workflows.*\npress.*\nread/,
    );
    expect(await site.records()).toEqual([]);
  });

  test('no value takes a run to a blocked site', async () => {
    const { text } = await run(
      'read',
      site.page(`Private<script>record('loaded')</script>`, { host: 'bank.test' }),
    );
    expect([text.slice(0, 15), text.includes('Private'), await site.records()]).toEqual([
      'BLOCKED: Step 1',
      false,
      [],
    ]);
  });
});

describe('where risky actions ask', () => {
  const { call, ok, site, bridge, backDoor } = usePilot({ args: ['--approvals', 'risky'] });
  const exists = (name: string) => existsSync(join(bridge.home, 'workflows', `${name}.json`));
  let panel: Panel;
  beforeAll(async () => {
    panel = await Panel.open(backDoor);
  });

  /** Answers the question, and gives all that the panel showed with it. */
  async function answer(question: string, reply: string): Promise<string> {
    await panel.shows(question);
    const shown = await panel.text();
    await panel.answer(reply);
    return shown;
  }

  test('saving, replacing and deleting wait for a yes, and the question has no password', async () => {
    await ok('browser_navigate', { url: site.page('<input type="password" aria-label="Password">') });
    await ok('browser_type', { target: 'Password', text: '§§' });
    const save = { action: 'save', name: 'login', parameters: { code: '§§' }, overwrite: true };
    const wishes = [
      [save, 'Save this workflow?', false, true],
      [save, 'Replace this workflow?', true, true],
      [{ action: 'delete', name: 'login' }, 'Delete this workflow?', true, false],
    ] as const;
    for (const [wish, question, before, after] of wishes) {
      const [denied, shown] = await Promise.all([call('browser_workflow', wish), answer(question, 'Deny')]);
      expect([denied.text.slice(0, 6), exists('login')]).toEqual(['DENIED', before]);
      expect(shown + denied.text).not.toContain('§');
      if (wish === save) expect(shown).toMatch(/type: target ".*Password.*", text "\{\{code\}\}"/);
      await panel.shows(question, false);
      await Promise.all([ok('browser_workflow', wish), answer(question, 'Allow')]);
      expect(exists('login')).toBe(after);
    }
  }, 60_000);

  test("a run's risky step asks, and shows every value but the secret", async () => {
    const inputSchema = {
      properties: { pin: { type: 'string', writeOnly: true }, user: { type: 'string' } },
    };
    const script = { name: 'javascript', input: { code: 'record(args.user + args.pin)' } };
    await writeWorkflow(bridge, 'unlock', {
      inputSchema,
      steps: [go(site.page('Hi', { host: 'shop.test' })), script],
    });
    const running = ok('browser_workflow', {
      action: 'run',
      name: 'unlock',
      input: { user: 'Grace', pin: '¤¤' },
    });
    const [, shown] = await Promise.all([running, answer('args.user', 'Allow')]);
    expect([shown.includes('Grace'), shown.includes('¤'), await site.records()]).toEqual([
      true,
      false,
      ['Grace¤¤'],
    ]);
  });
});
