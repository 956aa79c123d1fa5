import * as z from 'zod';
import { defineTool } from './define.js';
import { pageInput } from './fields.js';

const record = z.record(z.string(), z.unknown());

export const workflow = defineTool({
  name: 'browser_workflow',
  description:
    'Repeat a task in one call. steps numbers what you did. save keeps those steps under name, with parameters {"email":"the value you typed"}. run takes name and input.',
  input: pageInput({
    action: z.enum(['steps', 'save', 'list', 'run', 'delete']),
    name: z.string().optional(),
    description: z.string().optional(),
    steps: z.array(z.union([z.int(), record])).optional(),
    parameters: record.optional(),
    overwrite: z.boolean().optional(),
    input: record.optional(),
    from: z.int().optional(),
  }),
});
