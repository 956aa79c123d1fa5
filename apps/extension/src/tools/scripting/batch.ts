import type { Handler } from '../../calls/dispatcher.js';
import { prepareSteps, runSteps } from '../../calls/steps.js';

export const batch: Handler<'browser_batch'> = ({ actions, tabId }, call, { dispatcher }) =>
  runSteps(prepareSteps(dispatcher, actions, call), call, tabId);
