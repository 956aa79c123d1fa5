import type { TestClient } from '@nexus/testkit';
import { expect } from 'vitest';

type Input = Record<string, unknown>;

/** A page for the calls below. It records what reaches it, and all that it shows says "Private". */
export const PRIVATE_PAGE = `<title>Private title</title><button>Go</button><label>Note <input></label>
  <input type="file" aria-label="File"><table><tr><th>Private head<tr><td>Private cell</table>
  <script>for (const type of ['wheel', 'input']) addEventListener(type, () => record(type))</script>`;

/** The arguments with which a tool would read or drive that page. A tool that needs none has no entry. */
const CALLS: Record<string, Input> = {
  browser_tabs: { action: 'select' },
  browser_navigate: { url: 'reload' },
  browser_dialog: { accept: true },
  browser_ask_user: { message: 'Log in' },
  browser_wait: { url: 'http' },
  browser_find: { query: 'cell' },
  browser_scroll: { direction: 'down' },
  browser_click: { target: 'Go' },
  browser_type: { target: 'Note', text: 'a' },
  browser_press_key: { key: 'a' },
  browser_fill_form: { fields: [{ target: 'Note', value: 'a' }] },
  browser_hover: { target: 'Go' },
  browser_drag: { from: 'Go', to: 'Note' },
  browser_computer: { action: 'left_click', coordinate: [20, 20] },
  browser_upload: { target: 'File', paths: ['a.txt'] },
  browser_inspect: { target: 'Go' },
  browser_emulate: { width: 500 },
  browser_record: { action: 'start' },
  browser_batch: { actions: [{ name: 'click', input: { target: 'Go' } }] },
  browser_mock: { pattern: '/nothing', block: true },
  browser_storage: { action: 'set', area: 'session', name: 'a', value: 'b' },
  browser_javascript: { code: 'record("script"), document.title' },
};

/** A call of every tool that the bridge lists. */
export async function everyTool(client: TestClient, tabId: number): Promise<[string, Input][]> {
  const { tools } = await client.sdk.listTools();
  // No batch holds a workflow or a script, so their limits have tests of their own.
  const names = tools
    .map(({ name }) => name)
    .filter((name) => name !== 'browser_workflow' && name !== 'browser_run');
  expect(names).toEqual(expect.arrayContaining(Object.keys(CALLS)));
  return names.map((name) => [name, { ...CALLS[name], tabId }]);
}

/** The tab that the person has just opened. */
export async function frontTab({ ok }: Pick<TestClient, 'ok'>): Promise<{ tabId: number; line: string }> {
  const { text } = await ok('browser_tabs', { action: 'list' });
  const line = text.split('\n').find((candidate) => candidate.includes('in front')) ?? '';
  return { tabId: Number(/\d+/.exec(line)?.[0]), line };
}
