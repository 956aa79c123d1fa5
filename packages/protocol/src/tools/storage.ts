import * as z from 'zod';
import { defineTool } from './define.js';
import { keyword, pageInput } from './fields.js';
import { withRole } from './roles.js';

export const storage = defineTool({
  name: 'browser_storage',
  description:
    "The site's cookies, local and session storage. clear removes name, or the whole area. A cookie's value may end in flags: 1; HttpOnly.",
  isHarmless: ({ action }) => action === 'list' || action === 'get',
  input: pageInput({
    action: keyword('list', 'get', 'set', 'clear'),
    area: keyword('cookie', 'local', 'session').optional(),
    name: z.string().optional(),
    value: withRole(z.string(), 'data').optional(),
  }),
});
