import * as z from 'zod';
import { defineTool } from './define.js';
import { data, keyword, pageInput, target } from './fields.js';

const emulate = defineTool({
  name: 'browser_emulate',
  description: 'Emulate a device or place in this tab. Settings add up until reset.',
  input: pageInput({
    width: z.int().optional(),
    height: z.int().optional(),
    scale: z.number().optional(),
    mobile: z.boolean().optional(),
    colorScheme: z.enum(['light', 'dark']).optional(),
    network: z.enum(['online', 'offline', '3g', 'slow-4g', 'fast-4g']).optional(),
    geolocation: z.strictObject({ latitude: z.number(), longitude: z.number() }).optional(),
    locale: z.string().optional(),
    timezone: z.string().optional(),
    reset: z.boolean().optional(),
  }),
});

const inspect = defineTool({
  name: 'browser_inspect',
  description:
    'Why target is hidden or unclickable; its box, CSS rules, listeners, locator. audit: accessibility problems.',
  readOnly: true,
  input: pageInput({ target: target.optional(), audit: z.boolean().optional() }),
});

const performance = defineTool({
  name: 'browser_performance',
  description:
    'LCP, CLS, INP, long tasks, slowest requests. reload measures a fresh load; save writes a DevTools trace.',
  // At most it reloads.
  isHarmless: () => true,
  input: pageInput({ reload: z.boolean().optional(), save: z.boolean().optional() }),
});

const record = defineTool({
  name: 'browser_record',
  description: 'Record your actions in the tab as a GIF; stop returns its path.',
  readOnly: true,
  savesFiles: true,
  input: pageInput({ action: keyword('start', 'stop') }),
});

const pageTools = defineTool({
  name: 'browser_page_tools',
  description: "List the page's own tools (WebMCP), or call one by name.",
  confirm: true,
  input: pageInput({ name: z.string().optional(), input: data.optional() }),
});

export const DEVELOPER_TOOLS = [inspect, emulate, performance, record, pageTools] as const;
