export * from './close-codes.js';
export * from './errors.js';
export * from './json-limits.js';
export * from './messages.js';
export * from './pairing.js';
export * from './sites.js';
export { defineTool, type ToolDefinition, type ToolSchemaFile, toSchemaFile } from './tools/define.js';
export type { ToolArgs, ToolName } from './tools/index.js';
export * from './workflow.js';
