import { WORKFLOW_LIMITS } from '@nexus/protocol';
import { type RecordedStep, type RecorderProblem, takesParameter } from '../../shared/recorded-steps.js';
import { compose, isParameterName, parameterNameFor } from '../tools/workflows/compose.js';
import type { Input } from '../tools/workflows/placeholders.js';
import type { Entry } from '../tools/workflows/step-log.js';

/** The first name of a parameter that a step must have. */
export function suggestedName({ kind, label = '', withheld }: RecordedStep, taken: string[]): string {
  const fallback =
    kind === 'navigate' || kind === 'open' ? 'url' : withheld === 'unknown' ? 'text' : withheld;
  return parameterNameFor({ label: /\p{L}/u.test(label) ? label : (fallback ?? ''), value: '' }, (name) =>
    taken.includes(name),
  );
}

/** What the person has to change before the steps can be saved. */
export function problemIn(steps: RecordedStep[]): RecorderProblem | undefined {
  if (steps.length === 0) return { cause: 'noSteps' };
  if (steps.some(({ kind }) => kind === 'gap')) return { cause: 'hasGaps' };
  if (steps.length > WORKFLOW_LIMITS.steps)
    return { cause: 'tooManySteps', detail: `${WORKFLOW_LIMITS.steps}` };
  const unnamed = steps.findIndex((step) => step.withheld && !parameterOf(step));
  if (unnamed >= 0) return { cause: 'unnamedParameter', detail: `${unnamed + 1}` };
  const invalid = steps.map(parameterOf).find((name) => name && !isParameterName(name));
  return invalid ? { cause: 'badParameter', detail: invalid } : undefined;
}

/** Composes the workflow as `browser_workflow` does from an agent's calls. */
export function toWorkflow(
  { name, description, steps }: { name: string; description: string; steps: RecordedStep[] },
  isMasked: (text: string) => boolean,
) {
  const parameters = new Map<string, unknown>();
  const entries = steps.map((step, index): Entry => {
    const parameter = parameterOf(step);
    const value = parameter ? sampleFor(parameter, steps) : step.value;
    if (parameter) parameters.set(parameter, value);
    return {
      version: 1,
      client: '',
      number: index + 1,
      at: step.at,
      ...callFor(step, value),
      secrets: step.withheld === 'secret' ? [{ label: parameter, value: String(value) }] : [],
      byPosition: !!step.byPosition,
      tabId: step.tabId,
      // Every tab but the first is a popup.
      ownTabs: index === 0 ? [] : [step.tabId],
    };
  });
  const numbers = entries.map(({ number }) => number);
  const wanted = { name, description, steps: numbers, parameters: Object.fromEntries(parameters) };
  return compose(wanted, entries, isMasked);
}

function parameterOf(step: RecordedStep): string {
  return takesParameter(step) ? (step.parameter?.trim() ?? '') : '';
}

/**
 * The value by which `compose` finds a parameter. The real one is also replaced in later targets and addresses. A made-up
 * one stands in where there is none, or where another step happens to have the same.
 */
function sampleFor(parameter: string, steps: RecordedStep[]): unknown {
  const own = steps.filter((step) => parameterOf(step) === parameter);
  const [first] = own;
  const isSame = ({ value }: RecordedStep) => JSON.stringify(value) === JSON.stringify(first?.value);
  const hasTwin = steps.some((step) => !own.includes(step) && takesParameter(step) && isSame(step));
  if (first?.value && own.every(isSame) && !hasTwin) return first.value;
  // With a colon, it can also stand for a whole address.
  const standIn = `recorded:${steps.findIndex((step) => own.includes(step))}:`;
  return first?.withheld === 'files' || Array.isArray(first?.value) ? [standIn] : standIn;
}

function callFor({ kind, target, options }: RecordedStep, value: unknown): { name: string; input: Input } {
  const call = (name: string, input: Input) => ({
    name,
    input: Object.fromEntries(Object.entries(input).filter(([, argument]) => argument !== undefined)),
  });
  switch (kind) {
    case 'navigate':
      return call('browser_navigate', { url: value });
    case 'open':
      return call('browser_tabs', { action: 'open', url: value });
    case 'hover':
      return call('browser_hover', { target });
    case 'click':
      return call('browser_click', { target, ...options });
    case 'type':
      return call('browser_type', { target, text: value, ...options });
    case 'fill':
      return call('browser_fill_form', { fields: [{ target, value }] });
    case 'key':
      return call('browser_press_key', { key: value, target });
    case 'upload':
      return call('browser_upload', { target, paths: [value].flat() });
    case 'dialog':
      return call('browser_dialog', { ...options, text: value });
    case 'gap':
      throw new Error('A gap cannot be saved.');
  }
}
