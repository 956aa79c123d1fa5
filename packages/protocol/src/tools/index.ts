import type * as z from 'zod';
import { FILES_TOOLS } from './files.js';
import { INPUT_TOOLS } from './input.js';
import { LAB_TOOLS } from './lab.js';
import { NAVIGATION_TOOLS } from './navigation.js';
import { READING_TOOLS } from './reading.js';
import { SCRIPTING_TOOLS } from './scripting.js';
import { TRAFFIC_TOOLS } from './traffic.js';

export { defineTool, type ToolDefinition, type ToolSchemaFile, toSchemaFile } from './define.js';

/** The tools of our extension, in the order of the reference. */
export const TOOLS = [
  ...NAVIGATION_TOOLS,
  ...READING_TOOLS,
  ...INPUT_TOOLS,
  ...FILES_TOOLS,
  ...SCRIPTING_TOOLS,
  ...LAB_TOOLS,
  ...TRAFFIC_TOOLS,
] as const;

type Tool = (typeof TOOLS)[number];

export type ToolName = Tool['name'];

/** A tool's arguments once they are checked, with defaults filled in. */
export type ToolArgs<Name extends ToolName> = z.output<Extract<Tool, { name: Name }>['input']>;
