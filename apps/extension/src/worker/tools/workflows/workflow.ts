import { FileAnswers, ToolError, type Workflow } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { escapeRefs, shorten, tidy } from '../../../shared/text.js';
import type { BridgeFiles } from '../../base/bridge-files.js';
import { approvalTargetAt } from '../../page/access.js';
import type { Call } from '../../page/call.js';
import { exportWorkflow } from '../export/export.js';
import { type ObservedRun, withoutSecrets } from '../export/observation.js';
import type { Observer } from '../export/observer.js';
import type { Handler } from '../handler.js';
import { compose, defaultSteps, secretParameters } from './compose.js';
import { mapInput, type WorkflowStep } from './placeholders.js';
import { replay } from './replay.js';
import { type Entry, isLook, MAX_STEPS } from './step-log.js';
import { toStepTemplates } from './templates.js';
import { readWorkflow, signature } from './validate.js';

const area = 'workflows';
const NO_SITE = approvalTargetAt('about:blank');

export const browser_workflow: Handler<'browser_workflow'> = async (args, call, services) => {
  const { action, name } = args;
  const { files, secrets } = call;
  const mask = (text: string) => secrets.maskText(text);
  if (action === 'steps') return { body: describeHistory(services.stepLog.of(call.client), mask) };
  if (action === 'observe') {
    services.observer.turn(call.client, true);
    return {
      events: ['your steps are observed until you export: do the task and save it, or run a workflow'],
    };
  }
  if (name === undefined) {
    if (action === 'list') return { body: await describeSaved(files) };
    throw new ToolError('INVALID_ARGUMENTS', `${action} needs the workflow's name.`);
  }
  call.setSubject(name);
  if (action === 'save')
    return save({ ...args, name }, services.stepLog.of(call.client), call, services.observer);
  if (action === 'delete') return remove(name, call);
  const { path, workflow } = await loadWorkflow(files, name);
  if (action === 'run') return replay(workflow, args, call, services);
  if (action === 'export')
    return exportWorkflow(path.replace(/^.*[\\/]|\.json$/gi, ''), workflow, call, services.observer);
  return { body: [`# ${path}`, ...describeWorkflow(name, workflow, mask)].join('\n') };
};

type SaveArgs = ToolArgs<'browser_workflow'> & { name: string };

async function save(args: SaveArgs, history: Entry[], call: Call, observer: Observer) {
  const { name, overwrite = false } = args;
  const mask = (text: string) => call.secrets.maskText(text);
  const { workflow, text, notes } = compose(args, history, (part) => mask(part) !== part);
  const exists = !(await notFoundError(call.files, name));
  if (exists && !overwrite)
    throw new ToolError(
      'FILE_EXISTS',
      `A workflow ${name} exists. Choose another name, or pass overwrite: true.`,
    );
  const lines = describeWorkflow(name, workflow, mask);
  await call.gate.confirm(
    {
      kind: exists ? 'replaceWorkflow' : 'saveWorkflow',
      subject: describeWorkflow(name, workflow, mask, inWords).join('\n'),
    },
    NO_SITE,
  );
  // If the file appeared while the person was deciding, they have not agreed to overwrite it.
  const { path, replaced } = FileAnswers.store.parse(
    await call.files.ask({ action: 'store', area, name, text, overwrite: exists }),
  );
  const run = observedRun(args, workflow, history);
  if (run.steps.some(Boolean)) await observer.keep(workflow, run, call);
  return { body: [`# ${replaced ? 'replaced' : 'saved'} ${path}`, ...lines].join('\n'), events: notes };
}

/** What was observed of the steps that are being saved. */
function observedRun(args: SaveArgs, { inputSchema }: Workflow, history: Entry[]): ObservedRun {
  const { steps: chosen = defaultSteps(history), parameters = {} } = args;
  const entries = chosen.map((step) => history.find(({ number }) => number === step));
  const secrets = Object.entries(inputSchema.properties).flatMap(([name, { writeOnly }]) =>
    writeOnly ? name : [],
  );
  const hidden = secrets.flatMap((name) => (name in parameters ? String(parameters[name]) : []));
  return {
    values: Object.fromEntries(Object.entries(parameters).filter(([name]) => !secrets.includes(name))),
    secrets,
    steps: entries.map((entry) => (entry?.observation ? withoutSecrets(entry.observation, hidden) : null)),
    isPartial: entries.some((entry) => !entry || !(entry.observation || isLook(entry))),
  };
}

async function remove(name: string, call: Call) {
  const missing = await notFoundError(call.files, name);
  if (missing) throw missing;
  await call.gate.confirm({ kind: 'deleteWorkflow', subject: name }, NO_SITE);
  const { path } = FileAnswers.delete.parse(await call.files.ask({ action: 'delete', area, name }));
  return { events: [`deleted ${path}`] };
}

async function loadWorkflow(files: BridgeFiles, name: string): Promise<{ path: string; workflow: Workflow }> {
  const { path, text } = FileAnswers.load.parse(await files.ask({ action: 'load', area, name }));
  try {
    return { path, workflow: readWorkflow(text) };
  } catch (thrown) {
    throw new ToolError('BAD_WORKFLOW', `${path}: ${ToolError.from(thrown).message}`);
  }
}

/** Returns the error if no such file exists, and undefined if one does, even a broken one. An invalid name throws. */
async function notFoundError(files: BridgeFiles, name: string): Promise<ToolError | undefined> {
  const error = await files.ask({ action: 'load', area, name }).then(() => undefined, ToolError.from);
  if (error?.code === 'INVALID_ARGUMENTS') throw error;
  return error?.code === 'FILE_NOT_FOUND' ? error : undefined;
}

const MAX_SHOWN_VALUE = 300;
const MAX_LIST_CHARS = 16_000;
const MAX_DESCRIBED = 100;

type Mask = (text: string) => string;

/** Lists a client's successful calls, with the step numbers that `save` takes. */
function describeHistory(history: Entry[], mask: Mask): string {
  const [first] = history;
  const entries = history.filter((entry) => !isLook(entry));
  if (!first || entries.length === 0)
    return '# no steps yet: each call of yours that acts and works becomes one';
  const templates = toStepTemplates(entries, secretParameters(entries));
  const lines = entries.map(({ number, name, tabId, flaw, byPosition }, index) => {
    const moved = index > 0 && tabId !== entries[index - 1]?.tabId && tabId !== undefined;
    const notes = [
      moved && `in tab ${tabId}`,
      byPosition && 'by position',
      flaw && `cannot be saved: ${flaw}`,
    ];
    const note = notes.filter(Boolean).join('; ');
    return `${stepLine(number, { name, input: {}, ...templates[index] }, mask)}${note && ` # ${note}`}`;
  });
  const dropped = first.number > 1 ? ` (older ones are gone: at most ${MAX_STEPS} are kept)` : '';
  const reads = entries.length < history.length ? ', without reads' : '';
  return [`# your steps that worked${reads}${dropped}; save takes their numbers`, ...lines].join('\n');
}

function describeWorkflow(name: string, workflow: Workflow, mask: Mask, write = asCall): string[] {
  return [
    headline(name, workflow),
    ...workflow.steps.map((step, index) => stepLine(index + 1, step, mask, write)),
  ];
}

function asCall(tool: string, input: object): string {
  return `${tool} ${JSON.stringify(input)}`;
}

/** For the person. Texts keep their quotes, so that none can pass for another step. */
function inWords(tool: string, input: object): string {
  const words = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(words).join('; ');
    if (typeof value !== 'object' || !value) return JSON.stringify(value);
    return Object.entries(value)
      .map(([key, part]) => `${/^\w+$/.test(key) ? key : words(key)} ${words(part)}`)
      .join(', ');
  };
  return `${tool.replace(/^browser_/, '').replaceAll('_', ' ')}: ${words(input)}`;
}

/** Lists every saved workflow with its parameters, and each broken file with its error. */
async function describeSaved(files: BridgeFiles): Promise<string> {
  const { folder, names } = FileAnswers.list.parse(await files.ask({ action: 'list', area }));
  const described = await Promise.all(
    names.slice(0, MAX_DESCRIBED).map((name) =>
      loadWorkflow(files, name).then(
        ({ workflow }) => headline(name, workflow),
        (thrown: unknown) => `# broken: ${shorten(tidy(ToolError.from(thrown).message), 600)}`,
      ),
    ),
  );
  let room = MAX_LIST_CHARS;
  const lines = described.filter(({ length }) => {
    room -= length;
    return room >= 0;
  });
  const rest = names.slice(lines.length);
  const more = `# and ${rest.length} more, which list shows by name: ${shorten(tidy(rest.join(', ')), 8000)}`;
  const count = `# ${names.length} workflow${names.length === 1 ? '' : 's'} in ${folder}`;
  return [count, ...lines, ...(rest.length > 0 ? [more] : [])].join('\n');
}

function headline(name: string, workflow: Workflow): string {
  const { description, steps } = workflow;
  const count = `${steps.length} step${steps.length === 1 ? '' : 's'}`;
  return tidy(
    `${name}(${shorten(signature(workflow), 2000)}), ${count}${description && `: ${shorten(description, 300)}`}`,
  );
}

function stepLine(
  number: number,
  { name, tab, input, expect }: WorkflowStep,
  mask: Mask,
  write = asCall,
): string {
  // Mask before shortening, since a truncated secret would not be recognised.
  const brief = mapInput(name, input, (value) =>
    typeof value === 'string' ? shorten(mask(value), MAX_SHOWN_VALUE) : undefined,
  );
  const expected = expect ? ` expect ${JSON.stringify(shorten(mask(expect), MAX_SHOWN_VALUE))}` : '';
  return escapeRefs(`${number} ${write(name, brief)}${expected}${tab ? ` # in the run's tab ${tab}` : ''}`);
}
