import { defineTool } from '@nexus/protocol';
import * as z from 'zod';

export const searchTabs = defineTool({
  name: 'search_tabs',
  description: 'List the open tabs whose title contains the text, ignoring case.',
  input: z.strictObject({ text: z.string() }),
  readOnly: true,
});
