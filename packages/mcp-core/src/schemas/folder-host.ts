import { type ToolCallContext, type ToolHost, UnknownToolError } from '../tool-host.js';
import type { SchemaFolder } from './schema-folder.js';
import type { FolderTool } from './tool-file.js';

/** Runs a tool whose arguments have been checked. */
export type RunTool = (
  tool: FolderTool,
  args: Record<string, unknown>,
  context: ToolCallContext,
) => Promise<unknown>;

/** A `SchemaFolder`, or something that combines several. */
export type ToolSource = Pick<SchemaFolder, 'path' | 'read' | 'find'>;

/** A host that lists the folder's tools, and checks each call against its file before `run` sees it. */
export function createFolderHost(folder: ToolSource, run: RunTool): ToolHost {
  return {
    list: () => folder.read().tools.map(({ descriptor }) => descriptor),
    call: async (name, args, context) => run(checkedTool(folder, name, args), args, context),
  };
}

/** The tool of that name. Throws `UNKNOWN_TOOL`, or `INVALID_ARGUMENTS` if the arguments do not fit it. */
export function checkedTool(folder: ToolSource, name: string, args: Record<string, unknown>): FolderTool {
  const tool = folder.find(name);
  if (!tool) throw unknownTool(name, folder);
  tool.checkArguments(args);
  return tool;
}

function unknownTool(name: string, folder: ToolSource): UnknownToolError {
  const { tools, problems } = folder.read();
  const problem = problems.find(({ file }) => file === `${name}.json` || file === folder.path);
  const names = tools.map(({ descriptor }) => descriptor.name).join(', ') || 'none';
  const detail = problem ? `${problem.file}: ${problem.cause}.` : `The tools are: ${names}.`;
  return new UnknownToolError(`There is no tool named ${JSON.stringify(name.slice(0, 100))}. ${detail}`);
}
