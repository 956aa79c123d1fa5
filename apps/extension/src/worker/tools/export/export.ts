import { ToolError, type Workflow } from '@nexus/protocol';
import type { Call } from '../../page/call.js';
import type { ToolReport } from '../../page/report.js';
import type { Observer } from './observer.js';
import { writeSpec } from './spec.js';

/** Saves a workflow as a Playwright test, from what was observed when it was done. It sends nothing to any page. */
export async function exportWorkflow(
  name: string,
  workflow: Workflow,
  call: Call,
  observer: Observer,
): Promise<ToolReport> {
  const run = await observer.runOf(workflow, call);
  if (!run)
    throw new ToolError(
      'NOT_OBSERVED',
      `A test needs locators that were checked against the page, and ${name} has not been observed since the browser started or its steps changed. Run it once, which repeats what it does, and export again.`,
    );
  const spec = writeSpec(name, workflow, run, (text) => call.secrets.maskText(text));
  const path = await call.files.save(`${name}.spec.ts`, spec.text);
  observer.turn(call.client, false);
  const { assertions, secrets, faults, reads } = spec;
  const count = (number: number, thing: string) => `${number} ${thing}${number === 1 ? '' : 's'}`;
  const events = [
    `exported ${count(workflow.steps.length - faults.length - reads.length, 'step')} with ${count(assertions, 'assertion')}; the test starts with no cookies`,
    ...(assertions === 0
      ? ['nothing lasting changed, so add a browser_wait for what the task must show']
      : []),
    ...(secrets.length > 0 ? [`it reads ${secrets.join(', ')} from the environment`] : []),
    ...(reads.length > 0 ? [`left out, as they only read: step ${reads.join(', ')}`] : []),
    ...faults.map((fault) => `${fault} The test fails there until you write that step.`),
  ];
  return { body: path, path, events, complete: faults.length === 0 };
}
