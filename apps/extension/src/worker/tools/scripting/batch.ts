import { prepareSteps, runSteps } from '../../dispatch/steps.js';
import type { Handler } from '../handler.js';

export const browser_batch: Handler<'browser_batch'> = ({ actions, tabId }, call, { dispatcher }) =>
  runSteps(prepareSteps(dispatcher, actions, call), call, tabId);
