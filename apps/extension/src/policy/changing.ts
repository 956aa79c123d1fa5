import type { ToolDefinition, ToolName } from '@nexus/protocol/tools';

type Args = Record<string, unknown>;

/** Tools that are not marked `readOnly`, and the calls of them that a read-only agent may make all the same. */
const HARMLESS = new Map<string, (args: Args) => boolean>([
  ['browser_navigate', () => true],
  ['browser_tabs', () => true],
  // At most it reloads.
  ['browser_performance', () => true],
  // Each step is judged by itself.
  ['browser_batch', () => true],
  ['browser_workflow', ({ action }) => ['steps', 'list', 'run'].includes(String(action))],
  ['browser_dialog', ({ accept }) => accept === false],
  ['browser_computer', ({ action }) => ['screenshot', 'zoom', 'scroll', 'wait'].includes(String(action))],
] satisfies [ToolName, (args: Args) => boolean][]);

/** A call counts as changing something unless it is known not to. */
export function changes({ name, readOnly }: Pick<ToolDefinition, 'name' | 'readOnly'>, args: Args): boolean {
  return !readOnly && !HARMLESS.get(name)?.(args);
}
