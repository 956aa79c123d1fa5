import type { Handler } from '../handler.js';

export const browser_batch: Handler<'browser_batch'> = ({ actions, tabId }, _, { steps }) =>
  steps.run(
    steps.prepareAll(actions, ({ name, input = {}, expect }) => ({ ...steps.prepare(name, input), expect })),
    tabId,
  );
