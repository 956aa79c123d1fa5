import { expect, it } from 'vitest';
import { Peer } from '../src/tasks/peer.js';

const url = 'http://127.0.0.1:8000/';

it.each<[string, Record<string, unknown>]>([
  ['click', { uid: '1_7' }],
  ['browser_run_code_unsafe', { code: `async p => p.click('#send')` }],
  ['evaluate_script', { function: `() => document.querySelector('#send').click()` }],
  ['agent_browser_batch', { commands: [['click', '#send']] }],
  ['agent_browser_batch', { commands: [['eval', `document.querySelector('#send').click()`]] }],
])('sends %s with %j only after a result has shown its target', async (tool, args) => {
  const peer = new Peer({ text: async () => 'uid=1_7 <button id="send">' }, '', {
    prompt: '',
    given: { url },
  });
  await expect(peer.call(tool, args)).rejects.toThrow('No earlier result showed');
  await peer.call('open', { url });
  await expect(peer.call(tool, args)).resolves.toBeDefined();
});
