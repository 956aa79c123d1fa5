import type * as z from 'zod';
import { click, computer, fillForm, pressKey, type } from './input.js';
import { dialog, navigate, tabs } from './navigation.js';
import { readPage, screenshot } from './reading.js';
import { batch, javascript } from './scripting.js';

export { defineTool, type ToolDefinition, type ToolSchemaFile, toSchemaFile } from './define.js';

/** The tools of our extension, in the order of the reference. */
export const TOOLS = [
  tabs,
  navigate,
  readPage,
  screenshot,
  click,
  type,
  pressKey,
  fillForm,
  computer,
  dialog,
  batch,
  javascript,
] as const;

type Tool = (typeof TOOLS)[number];

export type ToolName = Tool['name'];

/** A tool's arguments once they are checked, with defaults filled in. */
export type ToolArgs<Name extends ToolName> = z.output<Extract<Tool, { name: Name }>['input']>;
