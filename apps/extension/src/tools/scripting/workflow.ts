import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import type { Call } from '../../calls/call.js';
import type { Handler } from '../../calls/dispatcher.js';
import { noteLines } from '../../reading/notes.js';
import { placeAt } from '../../tabs/places.js';
import { compose } from '../../workflows/composing.js';
import type { Entry } from '../../workflows/history.js';
import { describeHistory, describeSaved, describeWorkflow } from '../../workflows/listing.js';
import { replay } from '../../workflows/replay.js';
import { absence, deleteWorkflow, loadWorkflow, storeWorkflow } from '../../workflows/saved.js';

const NO_SITE = placeAt('about:blank');

export const workflow: Handler<'browser_workflow'> = async (args, call, services) => {
  const { action, name } = args;
  const { files, secrets } = call;
  const mask = (text: string) => secrets.maskText(text);
  if (action === 'steps') return describeHistory(services.history.of(call.client), mask);
  if (name === undefined) {
    if (action === 'list') return describeSaved(files);
    throw new ToolError('INVALID_ARGUMENTS', `${action} needs the workflow's name.`);
  }
  call.describe({ subject: name });
  if (action === 'save') return save({ ...args, name }, services.history.of(call.client), call);
  if (action === 'delete') return remove(name, call);
  const { path, workflow } = await loadWorkflow(files, name);
  if (action === 'run') return replay(workflow, args, call, services);
  return [`# ${path}`, ...describeWorkflow(name, workflow, mask)].join('\n');
};

async function save(args: ToolArgs<'browser_workflow'> & { name: string }, history: Entry[], call: Call) {
  const { name, overwrite = false } = args;
  const mask = (text: string) => call.secrets.maskText(text);
  const { workflow, text, notes } = compose(args, history, (part) => mask(part) !== part);
  const exists = !(await absence(call.files, name));
  if (exists && !overwrite)
    throw new ToolError(
      'FILE_EXISTS',
      `A workflow ${name} exists. Choose another name, or pass overwrite: true.`,
    );
  const lines = describeWorkflow(name, workflow, mask);
  await call.gate.confirm(
    { kind: exists ? 'replaceWorkflow' : 'saveWorkflow', subject: lines.join('\n') },
    NO_SITE,
  );
  // A file that came while the person was thinking is not one that they agreed to lose.
  const { path, replaced } = await storeWorkflow(call.files, name, text, exists);
  return [`# ${replaced ? 'replaced' : 'saved'} ${path}`, ...lines, ...noteLines(notes)].join('\n');
}

async function remove(name: string, call: Call) {
  const missing = await absence(call.files, name);
  if (missing) throw missing;
  await call.gate.confirm({ kind: 'deleteWorkflow', subject: name }, NO_SITE);
  return `# deleted ${(await deleteWorkflow(call.files, name)).path}`;
}
