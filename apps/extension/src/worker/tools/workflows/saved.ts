import { FileAnswers, ToolError, type Workflow } from '@nexus/protocol';
import { escapeRefs, shorten, tidy } from '../../../shared/text.js';
import type { BridgeFiles } from '../../base/bridge-files.js';
import { secretParameters } from './compose.js';
import { mapInput } from './placeholders.js';
import { type Entry, MAX_STEPS } from './step-log.js';
import { toTemplates } from './templates.js';
import { readWorkflow, signature } from './validate.js';

const area = 'workflows';

async function savedNames(files: BridgeFiles) {
  return FileAnswers.list.parse(await files.ask({ action: 'list', area }));
}

export async function loadWorkflow(
  files: BridgeFiles,
  name: string,
): Promise<{ path: string; workflow: Workflow }> {
  const { path, text } = FileAnswers.load.parse(await files.ask({ action: 'load', area, name }));
  try {
    return { path, workflow: readWorkflow(text) };
  } catch (thrown) {
    throw new ToolError('BAD_WORKFLOW', `${path}: ${ToolError.from(thrown).message}`);
  }
}

/** Why there is no file of this name, or undefined if there is one, however broken. Throws if it is no valid name. */
export async function absence(files: BridgeFiles, name: string): Promise<ToolError | undefined> {
  const error = await files.ask({ action: 'load', area, name }).then(() => undefined, ToolError.from);
  if (error?.code === 'INVALID_ARGUMENTS') throw error;
  return error?.code === 'FILE_NOT_FOUND' ? error : undefined;
}

export async function storeWorkflow(files: BridgeFiles, name: string, text: string, overwrite: boolean) {
  return FileAnswers.store.parse(await files.ask({ action: 'store', area, name, text, overwrite }));
}

export async function deleteWorkflow(files: BridgeFiles, name: string) {
  return FileAnswers.delete.parse(await files.ask({ action: 'delete', area, name }));
}

const MAX_SHOWN_VALUE = 300;
const MAX_LIST_CHARS = 16_000;
const MAX_DESCRIBED = 100;

type Step = Workflow['steps'][number];
type Mask = (text: string) => string;

/** What a client has done, by the numbers that `save` takes. */
export function describeHistory(entries: Entry[], mask: Mask): string {
  const [first] = entries;
  if (!first) return '# no steps yet: each call of yours that works becomes one';
  const templates = toTemplates(entries, secretParameters(entries));
  const lines = entries.map(({ number, name, tabId, flaw, byPosition }, index) => {
    const moved = index > 0 && tabId !== entries[index - 1]?.tabId && tabId !== undefined;
    const notes = [
      moved && `in tab ${tabId}`,
      byPosition && 'by position',
      flaw && `cannot be saved: ${flaw}`,
    ];
    const note = notes.filter(Boolean).join('; ');
    return `${stepLine(number, { name, input: templates[index] ?? {} }, mask)}${note && ` # ${note}`}`;
  });
  const dropped = first.number > 1 ? ` (older ones are gone: at most ${MAX_STEPS} are kept)` : '';
  return [`# your steps that worked${dropped}; save takes their numbers`, ...lines].join('\n');
}

export function describeWorkflow(name: string, workflow: Workflow, mask: Mask): string[] {
  return [headline(name, workflow), ...workflow.steps.map((step, index) => stepLine(index + 1, step, mask))];
}

/** Every saved workflow with its parameters. A broken file is named with its cause. */
export async function describeSaved(files: BridgeFiles): Promise<string> {
  const { folder, names } = await savedNames(files);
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

function stepLine(number: number, { name, tab, input }: Step, mask: Mask): string {
  // Masked first, since half a secret would not be recognised.
  const brief = mapInput(name, input, (value) =>
    typeof value === 'string' ? shorten(mask(value), MAX_SHOWN_VALUE) : undefined,
  );
  return escapeRefs(`${number} ${name} ${JSON.stringify(brief)}${tab ? ` # in the run's tab ${tab}` : ''}`);
}
