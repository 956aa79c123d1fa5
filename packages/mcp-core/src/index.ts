export { MAX_BODY_BYTES } from './http/body.js';
export { McpHttpHandler, type McpHttpOptions } from './http/handler.js';
export { renderError, renderResult, type ToolContent, type ToolOutput } from './results/render.js';
export { SESSION_REVISIONS } from './revisions.js';
export { checkedTool, createFolderHost, type RunTool, type ToolSource } from './schemas/folder-host.js';
export { type FolderListing, SchemaFolder, type SchemaProblem } from './schemas/schema-folder.js';
export type { FolderTool } from './schemas/tool-file.js';
export {
  type ServerIdentity,
  type ToolCallContext,
  type ToolDescriptor,
  type ToolHost,
  UnknownToolError,
} from './tool-host.js';
