import * as z from 'zod';
import { defineTool } from './define.js';
import { address, keyword, pageInput, target } from './fields.js';
import { withRole } from './roles.js';

const screenshot = defineTool({
  name: 'browser_screenshot',
  description:
    'Image of the viewport, target or fullPage (from offset px down). annotate draws refs; save (true or a name) writes a file. The outline is cheaper for text and controls.',
  readOnly: true,
  savesFiles: true,
  input: pageInput({
    target: target.optional(),
    fullPage: z.boolean().optional(),
    offset: z.int().min(0).optional(),
    annotate: z.boolean().optional(),
    format: keyword('jpeg', 'png').optional(),
    save: z.union([z.boolean(), z.string()]).optional(),
  }),
});

const pdf = defineTool({
  name: 'browser_pdf',
  description:
    'Save the page as a PDF; returns its path. paper: A4 (default), A3, A5, Letter, Legal, Tabloid.',
  readOnly: true,
  savesFiles: true,
  input: pageInput({ landscape: z.boolean().optional(), paper: z.string().optional() }),
});

const upload = defineTool({
  name: 'browser_upload',
  description:
    "Give files to a file input, a button that opens the chooser (don't click it first) or a drop zone. Relative paths start in the bridge's files/ folder.",
  confirm: true,
  input: pageInput({ target, paths: withRole(z.array(z.string()).min(1).max(100), 'data') }),
});

const download = defineTool({
  name: 'browser_download',
  description:
    "Download url with the browser's login; returns the path. Without url: wait for the download that the last action began, or save the PDF that the tab shows.",
  mayWorkWithoutPage: true,
  input: pageInput({ url: address.optional() }),
});

export const FILES_TOOLS = [screenshot, pdf, upload, download] as const;
