import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { placeAt } from '../../page/access.js';
import type { Call } from '../../page/call.js';
import type { Handler } from '../handler.js';
import { compose } from './compose.js';
import { replay } from './replay.js';
import {
  absence,
  deleteWorkflow,
  describeHistory,
  describeSaved,
  describeWorkflow,
  loadWorkflow,
  storeWorkflow,
} from './saved.js';
import type { Entry } from './step-log.js';

const NO_SITE = placeAt('about:blank');

export const browser_workflow: Handler<'browser_workflow'> = async (args, call, services) => {
  const { action, name } = args;
  const { files, secrets } = call;
  const mask = (text: string) => secrets.maskText(text);
  if (action === 'steps') return { body: describeHistory(services.stepLog.of(call.client), mask) };
  if (name === undefined) {
    if (action === 'list') return { body: await describeSaved(files) };
    throw new ToolError('INVALID_ARGUMENTS', `${action} needs the workflow's name.`);
  }
  call.setSubject(name);
  if (action === 'save') return save({ ...args, name }, services.stepLog.of(call.client), call);
  if (action === 'delete') return remove(name, call);
  const { path, workflow } = await loadWorkflow(files, name);
  if (action === 'run') return replay(workflow, args, call, services);
  return { body: [`# ${path}`, ...describeWorkflow(name, workflow, mask)].join('\n') };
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
  return { body: [`# ${replaced ? 'replaced' : 'saved'} ${path}`, ...lines].join('\n'), events: notes };
}

async function remove(name: string, call: Call) {
  const missing = await absence(call.files, name);
  if (missing) throw missing;
  await call.gate.confirm({ kind: 'deleteWorkflow', subject: name }, NO_SITE);
  return { events: [`deleted ${(await deleteWorkflow(call.files, name)).path}`] };
}
