import { batch } from './batch.js';
import { javascript } from './javascript.js';
import { workflow } from './workflow.js';

export const SCRIPTING_HANDLERS = {
  browser_batch: batch,
  browser_workflow: workflow,
  browser_javascript: javascript,
};
