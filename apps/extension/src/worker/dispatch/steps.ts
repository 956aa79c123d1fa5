import { type CallMeta, type StepMeta, ToolError } from '@nexus/protocol';
import type { Call } from '../page/call.js';
import type { Dispatcher, Step } from './dispatcher.js';

interface StepResult {
  name: string;
  ok: boolean;
  result?: unknown;
  error?: string;
}

/** Models write a step's name with their client's prefix, or without ours. */
export function fullName(name: string): string {
  return `browser_${name.replace(/^(?:mcp__.+?__)?(?:browser_)?/, '')}`;
}

export function holdsSteps(tool: string): boolean {
  return tool === 'browser_batch' || tool === 'browser_workflow';
}

/** Checks every step before the first one runs. */
export function prepareSteps(
  dispatcher: Dispatcher,
  actions: { name: string; input?: Record<string, unknown> }[],
  call: Call,
): Step[] {
  return actions.map(({ name, input = {} }, index) => {
    try {
      const step = dispatcher.prepareStep(fullName(name), input, call);
      if (holdsSteps(step.name))
        throw new ToolError('INVALID_ARGUMENTS', 'A batch cannot hold another batch, or a workflow.');
      return step;
    } catch (thrown) {
      const { code, message } = ToolError.from(thrown);
      throw new ToolError(code, `Step ${index + 1}: ${message.replace(/\.?$/, '.')} No step was run.`);
    }
  });
}

/**
 * Runs steps in order, each on the tab of the one before, and stops at the first failure.
 * @param first The number of the first of them.
 */
export async function runSteps(
  steps: Step[],
  call: Call,
  tabId: number | undefined,
  first = 1,
): Promise<{ steps: StepResult[] }> {
  const results: StepResult[] = [];
  const record: StepMeta[] = [];
  Object.assign(call.meta, { tabId, steps: record });
  for (const [index, step] of steps.entries()) {
    const { name } = step;
    const place = `${index + first} of ${steps.length + first - 1} (${name})`;
    call.progress(`step ${place}`);
    const meta: CallMeta = { tabId: call.meta.tabId };
    const note = (outcome: string) => {
      record.push({ tool: name, site: meta.site, outcome, approvedBy: meta.approvedBy });
      Object.assign(call.meta, { tabId: meta.tabId, site: meta.site ?? call.meta.site });
    };
    try {
      const result = await step.run({
        ...call,
        meta,
        brief: index < steps.length - 1,
        inheritedTab: call.meta.tabId,
        namedTab: tabId,
      });
      note('ok');
      results.push({ name, ok: true, result });
    } catch (thrown) {
      const { code, message, result } = ToolError.from(thrown);
      note(code);
      results.push({
        name,
        ok: false,
        error: `${code}: ${message}`,
        ...(result !== undefined && { result }),
      });
      const rest = index < steps.length - 1 ? '; the steps after it did not run' : '';
      throw new ToolError(code, `Step ${place} failed${rest}.`, { steps: results });
    }
  }
  return { steps: results };
}
