import { ToolError, type Workflow } from '@nexus/protocol';
import { type ToolArgs, toolNamed } from '@nexus/protocol/tools';
import { isRecord } from '../../../shared/json.js';
import { isSecretParameter } from '../../../shared/secret-names.js';
import { isSecretValue } from '../../../shared/secret-values.js';
import type { Call } from '../../page/call.js';
import { PartialFailure } from '../../page/report.js';
import { HIDDEN } from '../../secrets/text-mask.js';
import type { Tabs } from '../../tabs/tabs.js';
import type { Observation } from '../export/observation.js';
import type { Observer } from '../export/observer.js';
import type { Step, StepRunner } from '../handler.js';
import { type Input, isAddress, mapInput, namesIn, stringsIn, type WorkflowStep } from './placeholders.js';
import { substitute, substituteExpected, type Values } from './substitution.js';
import { RunTabs } from './tab-numbers.js';
import { checkedInput } from './validate.js';

type WorkflowArgs = Pick<ToolArgs<'browser_workflow'>, 'input' | 'from' | 'tabId'>;

/** After these errors, reading the page would fail too, or would ask the person again. */
const UNREADABLE_AFTER = ['BLOCKED', 'DENIED', 'NOT_ANSWERED', 'DIALOG_OPEN', 'TAB_UNRESPONSIVE'];

/** Checks the values and every step, then runs the steps as a batch does. */
export async function replay(
  workflow: Workflow,
  wanted: WorkflowArgs,
  call: Call,
  services: { tabs: Tabs; steps: StepRunner; observer: Observer },
) {
  const { input = {}, from = 1, tabId } = wanted;
  const { steps, inputSchema } = workflow;
  const values = checkedInput(workflow, input);
  if (!canStartAt(from, steps))
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `from is a step from 1 to ${steps.length}, after the last change of tab. No step was run.`,
    );
  const secrets = [...values].filter(
    ([name, value]) =>
      isSecretParameter(name, inputSchema.properties[name]) || isSecretValue(name, String(value)),
  );
  call.secrets.remember(secrets.map(([name, value]) => ({ name, value: String(value) })));
  const run = {
    values,
    secrets: new Map(secrets),
    steps: services.steps,
    tabs: new RunTabs(services.tabs.ownership, call, tabId),
  };
  const prepared = services.steps.prepareAll(steps.slice(from - 1), (step) => prepare(step, run), from);
  const { observer } = services;
  const known = await observer.runOf(workflow, call);
  const observes = from === 1 && (observer.isOn(call.client) || !known || known.isPartial);
  const observations: (Observation | null)[] = [];
  const observed = (step: Step): Step => ({
    ...step,
    run: async (meta, position) => {
      observer.include(meta);
      const report = await step.run(meta, position);
      observations.push(observer.of(meta) ?? null);
      return report;
    },
  });
  try {
    const report = await services.steps.run(observes ? prepared.map(observed) : prepared, tabId, from);
    const plain = Object.fromEntries([...values].filter(([name]) => !run.secrets.has(name)));
    if (observes)
      await observer.keep(
        workflow,
        { values: plain, secrets: [...run.secrets.keys()], steps: observations },
        call,
      );
    return report;
  } catch (thrown) {
    throw await withRecoveryHints(PartialFailure.from(thrown), steps, from, call, services.tabs);
  }
}

interface Run {
  values: Values;
  secrets: Values;
  steps: StepRunner;
  tabs: RunTabs;
}

function prepare(template: WorkflowStep, { values, secrets, steps, tabs }: Run): Step {
  const { name, tab } = template;
  const input = substitute(name, template.input, values);
  const isUsed = (secret: string) =>
    namesIn(template.input).includes(secret) || `${input.code}`.includes(secret);
  const used = [...secrets].filter(([secret]) => isUsed(secret));
  const hidden: Values = new Map([
    ...values,
    ...[...secrets.keys()].map((secret) => [secret, HIDDEN] as const),
  ]);
  // Mask by placeholder, since masking by value would miss a short secret such as a PIN.
  const shownArgs = used.length > 0 ? maskedInput(template, hidden, secrets) : { ...input };
  // A script reads the workflow's values as `args`.
  if (stringsIn(name, input, 'code').length > 0) {
    const given = (all: Values) => [...all].filter(([key]) => !secrets.has(key) || isUsed(key));
    input.args = { ...Object.fromEntries(given(values)), ...(isRecord(input.args) && input.args) };
    shownArgs.args = {
      ...Object.fromEntries(given(hidden)),
      ...(isRecord(shownArgs.args) && shownArgs.args),
    };
  }
  const masked = { shownArgs, secrets: used.map(([label, value]) => ({ label, value: String(value) })) };
  const step = steps.prepare(name, input, masked);
  return {
    name: step.name,
    expect: substituteExpected(template.expect, values),
    run: async (meta, position) => {
      const placed =
        tab === undefined ? step : steps.prepare(name, { ...input, tabId: await tabs.idOf(tab) }, masked);
      const report = await placed.run(meta, position);
      if (toolNamed(name)?.tabAction?.(input) !== 'close') tabs.note(meta.tabId);
      return report;
    },
  };
}

function maskedInput({ name, input }: WorkflowStep, hidden: Values, secrets: Values): Input {
  // If a secret starts a URL, hide the whole URL, since the mask would not parse as one.
  const safe = mapInput(name, input, (value, role) =>
    isAddress(role) && secrets.has(namesIn(value)[0] ?? '') && `${value}`.trim().startsWith('{{')
      ? HIDDEN
      : undefined,
  );
  return substitute(name, safe, hidden);
}

/** A run that skips steps cannot know which tabs those steps used. */
function canStartAt(from: number, steps: WorkflowStep[]): boolean {
  return from === 1 || (from > 1 && from <= steps.length && steps.slice(from - 1).every(({ tab }) => !tab));
}

/** Adds to a step's failure what the agent needs to continue: the remaining steps and the current page. */
async function withRecoveryHints(
  error: PartialFailure,
  steps: WorkflowStep[],
  from: number,
  call: Call,
  tabs: Tabs,
) {
  const failed = from + (call.meta.steps?.length ?? 1) - 1;
  const { tabId } = call.meta;
  const page =
    tabId === undefined || UNREADABLE_AFTER.includes(error.code) || call.signal.aborted
      ? undefined
      : await tabs.show(call, tabId).catch((cause: unknown) => ({ notes: [ToolError.from(cause).message] }));
  const again = failed > 1 ? ` A plain repeat would do the earlier steps again.` : '';
  const starts = [failed, failed + 1].filter((start) => start > 1 && canStartAt(start, steps));
  const hints = starts.map(
    (start) => `from: ${start} ${start === failed ? 'to try it again' : 'once you have done it'}`,
  );
  return new PartialFailure(
    error.code,
    `${error.message}${again}${hints.length > 0 ? ` Run with ${hints.join(', or ')}.` : ''}`,
    { ...page, steps: error.report?.steps ?? [], left: steps.slice(failed - 1) },
  );
}
