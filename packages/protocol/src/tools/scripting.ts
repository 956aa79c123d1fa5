import * as z from 'zod';
import { defineTool } from './define.js';
import { pageInput } from './fields.js';
import { workflow } from './workflow.js';

const batch = defineTool({
  name: 'browser_batch',
  description:
    'Run several browser tools in one call, in order, stopping at the first failure. Target by name to act on pages you have not seen yet. Only the last step reports the page in full.',
  input: pageInput({
    actions: z
      .array(z.strictObject({ name: z.string(), input: z.record(z.string(), z.unknown()).optional() }))
      .min(1)
      .max(100),
  }),
});

const javascript = defineTool({
  name: 'browser_javascript',
  description:
    'Run JavaScript in the page. await works. Returns the last expression or the return value. code reads data as args.NAME.',
  confirm: true,
  input: pageInput({ code: z.string(), args: z.record(z.string(), z.unknown()).optional() }),
});

export const SCRIPTING_TOOLS = [batch, workflow, javascript] as const;
