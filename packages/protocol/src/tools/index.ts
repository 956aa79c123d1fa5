import type * as z from 'zod';
import { DEVELOPER_TOOLS } from './developer.js';
import { FILES_TOOLS } from './files.js';
import { INPUT_TOOLS } from './input.js';
import { NAVIGATION_TOOLS } from './navigation.js';
import { READING_TOOLS } from './reading.js';
import { run, SCRIPTING_TOOLS } from './scripting.js';
import { TRAFFIC_TOOLS } from './traffic.js';

export { defineTool, type ToolDefinition, type ToolSchemaFile, toSchemaFile } from './define.js';

export { groupOf, TOOL_GROUPS } from './groups.js';
export { mapArguments, type Role, stringArguments, takesOnlyText, withRole } from './roles.js';

export { tidyArguments } from './tidy-arguments.js';

/** The tools of our extension, in the order of the reference. */
export const TOOLS = [
  ...NAVIGATION_TOOLS,
  ...READING_TOOLS,
  ...INPUT_TOOLS,
  ...FILES_TOOLS,
  ...SCRIPTING_TOOLS,
  ...DEVELOPER_TOOLS,
  ...TRAFFIC_TOOLS,
] as const;

/** The tool that the bridge runs by itself. Only its steps reach the extension. */
export const RUN_TOOL = run;

type Tool = (typeof TOOLS)[number];

export type ToolName = Tool['name'];

/** A tool's arguments once they are checked, with defaults filled in. */
export type ToolArgs<Name extends ToolName> = z.output<Extract<Tool, { name: Name }>['input']>;

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}

/** The tool's name for what a model writes in a step: with its client's prefix, or without `browser_`. */
export function fullToolName(name: string): string {
  return `browser_${name.replace(/^(?:mcp__.+?__)?(?:browser_)?/, '')}`;
}
