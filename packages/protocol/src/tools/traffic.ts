import * as z from 'zod';
import { defineTool } from './define.js';
import { pageInput } from './fields.js';
import { withRole } from './roles.js';
import { storage } from './storage.js';

const pattern = z.string().optional();
const flag = z.boolean().optional();

const consoleTool = defineTool({
  name: 'browser_console',
  description:
    'Console messages and uncaught errors since the page loaded, from level up. pattern: text to contain; * is anything, | is or.',
  readOnly: true,
  savesFiles: true,
  input: pageInput({
    level: z.enum(['debug', 'info', 'warning', 'error']).optional(),
    pattern,
    clear: flag,
    save: flag,
  }),
});

const network = defineTool({
  name: 'browser_network',
  description:
    "List requests since the page loaded (pattern: e.g. POST /api/*, failed). With id: one's headers, and bodies or WebSocket messages.",
  readOnly: true,
  savesFiles: true,
  input: pageInput({ pattern, id: z.union([z.string(), z.int()]).optional(), save: flag }),
});

const mock = defineTool({
  name: 'browser_mock',
  description:
    "Answer or block the tab's requests whose URL contains pattern (e.g. GET /api/*). clear ends that mock, or all.",
  confirm: true,
  input: pageInput({
    pattern: withRole(z.string(), 'query').optional(),
    status: z.int().min(200).max(599).optional(),
    body: withRole(z.string(), 'data').optional(),
    headers: withRole(z.record(z.string(), z.string()), 'data').optional(),
    block: flag,
    clear: flag,
  }),
});

export const TRAFFIC_TOOLS = [consoleTool, network, mock, storage] as const;
