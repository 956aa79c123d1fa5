import { batch } from './batch.js';
import { javascript } from './javascript.js';

export const SCRIPTING_HANDLERS = {
  browser_batch: batch,
  browser_javascript: javascript,
};
