import * as z from 'zod';
import { defineTool } from './define.js';
import { pageInput, target } from './fields.js';

export const readPage = defineTool({
  name: 'browser_read_page',
  description:
    'Outline of the page or of target: text, and controls as role "name" [ref]. urls adds link addresses. A cut result ends with a cursor for the rest.',
  readOnly: true,
  input: pageInput({
    filter: z.enum(['all', 'interactive', 'viewport']).optional(),
    target: target.optional(),
    urls: z.boolean().optional(),
    maxChars: z.int().min(200).max(50_000).default(16_000),
    cursor: z.string().optional(),
  }),
});

export const screenshot = defineTool({
  name: 'browser_screenshot',
  description: 'Image of the viewport or of target. The outline is cheaper for text and controls.',
  readOnly: true,
  input: pageInput({
    target: target.optional(),
    format: z.enum(['jpeg', 'png']).optional(),
  }),
});
