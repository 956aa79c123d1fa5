import * as z from 'zod';
import { defineTool } from './define.js';
import { keyword, pageInput } from './fields.js';
import { withRole } from './roles.js';

const record = z.record(z.string(), z.unknown());
/** Any value of a workflow may be its password. */
const values = withRole(z.record(z.string(), z.unknown()), 'secret').optional();

export const workflow = defineTool({
  name: 'browser_workflow',
  description:
    'Repeat a task in one call. steps numbers what you did. save keeps those steps under name, with parameters {"email":"the value you typed"}. run takes name and input. export writes a Playwright test; call observe before the task.',
  isHarmless: ({ action }) => ['steps', 'list', 'run', 'observe', 'export'].includes(String(action)),
  mayWorkWithoutPage: true,
  runsSteps: true,
  input: pageInput({
    action: keyword('steps', 'save', 'list', 'run', 'delete', 'observe', 'export'),
    name: z.string().optional(),
    description: z.string().optional(),
    steps: withRole(z.array(z.union([z.int(), record])), 'steps').optional(),
    parameters: values,
    overwrite: z.boolean().optional(),
    input: values,
    from: z.int().optional(),
  }),
});
