import * as z from 'zod';
import { defineTool } from './define.js';
import { data, pageInput } from './fields.js';
import { withRole } from './roles.js';
import { workflow } from './workflow.js';

const batch = defineTool({
  name: 'browser_batch',
  description:
    'Run several browser tools in one call, in order, stopping at the first failure. Target by name to act on pages you have not seen yet. expect: text the page must then show. Only the last step reports the page in full.',
  // Each step is judged by itself.
  isHarmless: () => true,
  mayWorkWithoutPage: true,
  runsSteps: true,
  input: pageInput({
    actions: withRole(
      z
        .array(
          z.strictObject({
            name: z.string(),
            input: z.record(z.string(), z.unknown()).optional(),
            expect: z.string().optional(),
          }),
        )
        .min(1)
        .max(100),
      'steps',
    ),
  }),
});

const javascript = defineTool({
  name: 'browser_javascript',
  description:
    'Run JavaScript in the page. await works. Returns the last expression or the return value. code reads data as args.NAME.',
  confirm: true,
  input: pageInput({ code: withRole(z.string(), 'code'), args: data.optional() }),
});

export const run = defineTool({
  name: 'browser_run',
  description:
    'A whole task in one call, with loops: JavaScript that runs outside the page. await browser.fill_form({…}) is browser_fill_form, and so on. Each gives {text, data} or throws; data.rows for extract, data.matches for find. Also args, save(name, text), read(name). You see only what it returns or logs. id waits for a long one, or stops it with stop.',
  input: z.strictObject({
    code: withRole(z.string(), 'code').optional(),
    args: data.optional(),
    id: z.string().optional(),
    stop: z.boolean().optional(),
  }),
});

export const SCRIPTING_TOOLS = [batch, workflow, javascript] as const;
