import * as z from 'zod';
import { defineTool } from './define.js';
import { pageInput, target } from './fields.js';

const readPage = defineTool({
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

export const READING_TOOLS = [readPage] as const;
