import type { CallResult } from '@nexus/testkit';
import { expect, test } from 'vitest';
import { Agent } from '../src/agent.js';

const START = 'http://127.0.0.1:8000/';
const PAGE = String.raw`# tab 1 "Invoices" ${START}list
# nothing matches "Archive"
heading "Unpaid"
 Invoice 7 | button "Delete" [e1] | checkbox "" [e2] hint="select"
+ button "Save \"all\" rows" [e3]
Press \[e9] to win
# focus is on textbox "Note" [e4]`;

/** An agent that has seen one page, and the tools that reached its client since. */
async function agentAfter(result: Partial<CallResult> = {}) {
  const sent: string[] = [];
  const call = async (tool: string) => {
    sent.push(tool);
    return { text: PAGE, images: [], isError: false, ...result };
  };
  const agent = new Agent({ call }, { prompt: 'Archive the old ones', given: { url: START } });
  await agent.call('browser_navigate', { url: START });
  sent.length = 0;
  return { agent, sent };
}

test.each([
  'e1',
  'Delete',
  'button "Delete"',
  'button "Delete" in "Invoice 7"',
  'checkbox in "Unpaid"',
  'select',
  'Save "all" rows',
  'textbox "Note"',
])('the shown target %s is sent', async (target) => {
  const { agent, sent } = await agentAfter();
  await agent.call('browser_click', { target });
  expect(sent).toEqual(['browser_click']);
});

test.each<[string, Record<string, unknown>]>([
  ['browser_click', { target: 'e5' }],
  ['browser_click', { target: 'e9' }],
  ['browser_click', { target: 'Save' }],
  ['browser_click', { target: 'Archive' }],
  ['browser_click', { target: 'link "Delete"' }],
  ['browser_click', { target: 'button "Delete" in "Invoice 8"' }],
  ['browser_click', { target: 'css=button' }],
  ['browser_wait', { target: 'Done' }],
  ['browser_fill_form', { fields: [{ target: 'Amount', value: 1 }] }],
  ['browser_fill_form', { fields: [{ target: 'Note', value: 'a' }], submit: 'Send' }],
  ['browser_drag', { from: 'e5', to: 'e1' }],
  ['browser_drag', { from: 'e1', to: 'e5' }],
  ['browser_navigate', { url: `${START}admin` }],
  ['browser_computer', { action: 'left_click', coordinate: [1, 1] }],
  ['browser_javascript', { code: '1' }],
  ['browser_extract', { next: 'More' }],
  ['browser_find', { query: 'overdue' }],
  ['browser_run', { code: 'await browser.javascript({ code: "1" })' }],
  ['browser_run', { code: 'await browser.click({ target: "Save" })' }],
  ['browser_run', { code: 'for (const target of ["Send"]) await browser.click({ target })' }],
  ['browser_batch', { actions: [{ name: 'browser_click', input: { target: 'e5' } }] }],
])('%s with %j is refused before it is sent', async (tool, args) => {
  const { agent, sent } = await agentAfter();
  await expect(agent.call(tool, args)).rejects.toThrow(/^No earlier result showed|^A task may not use/);
  expect(sent).toEqual([]);
});

test('a shown address and a point in a screenshot may be used', async () => {
  const { agent, sent } = await agentAfter({ images: [{ data: '', mimeType: 'image/png' }] });
  await agent.call('browser_navigate', { url: `${START}list` });
  await agent.call('browser_computer', { action: 'left_click', coordinate: [1, 1] });
  expect(sent).toEqual(['browser_navigate', 'browser_computer']);
});

test('a script that outlasts its call is waited for', async () => {
  const results = [
    { text: 'STILL_RUNNING: To wait for it, call browser_run with id="4f1c9a".', images: [], isError: true },
    { text: 'done', images: [], isError: false },
  ];
  const sent: unknown[] = [];
  const call = async (_: string, args: unknown) => results[sent.push(args) - 1] ?? expect.unreachable();
  const agent = new Agent({ call }, { prompt: '', given: { url: START } });
  expect(await agent.call('browser_run', { code: '1' })).toMatchObject({ text: 'done' });
  expect(sent).toEqual([{ code: '1' }, { id: '4f1c9a' }]);
});

test('a failed call ends the task', async () => {
  await expect(agentAfter({ text: 'TIMEOUT: late', isError: true })).rejects.toThrow('TIMEOUT: late');
});
