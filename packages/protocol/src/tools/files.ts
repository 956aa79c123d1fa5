import * as z from 'zod';
import { defineTool } from './define.js';
import { pageInput, target } from './fields.js';

const screenshot = defineTool({
  name: 'browser_screenshot',
  description: 'Image of the viewport or of target. The outline is cheaper for text and controls.',
  readOnly: true,
  input: pageInput({
    target: target.optional(),
    format: z.enum(['jpeg', 'png']).optional(),
  }),
});

export const FILES_TOOLS = [screenshot] as const;
