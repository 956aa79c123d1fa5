import { type ToolDefinition, toolNamed } from '@nexus/protocol/tools';
import { scriptError } from './sandbox/index.js';
import type { Data } from './step-result.js';

interface Use {
  /** The id that the step names, `last` if it names none, or a symbol if it shares no tab with any other. */
  tab: unknown;
  onlyReads: boolean;
  overlapped: boolean;
}

/**
 * Keeps a script's steps in the tabs that it means. A step that names no tab goes to that of the step before, whatever
 * else the client does meanwhile. Steps that run side by side have no such order, so they must name their tabs.
 */
export class ScriptTabs {
  last: number | undefined;
  #isLastUnclear = false;
  readonly #open = new Set<Use>();

  /** Throws if the step could land in the wrong tab, or on the wrong page. Call the result when the step has ended. */
  begin(name: string, args: Data, onlyReads: boolean): (tabId: number | undefined) => void {
    const tool: ToolDefinition | undefined = toolNamed(name);
    const sharesNone = ['open', 'list'].includes(tool?.tabAction?.(args) ?? '');
    const use: Use = { tab: sharesNone ? Symbol() : (args.tabId ?? 'last'), onlyReads, overlapped: false };
    const others = [...this.#open].filter(({ tab }) => tab !== use.tab);
    if ([...this.#open].some((other) => other.tab === use.tab && !(other.onlyReads && onlyReads)))
      throw scriptError(
        'Another step is still running in that tab. Await each step, or give each its own tabId',
      );
    const isUnclear =
      use.tab === 'last'
        ? this.#isLastUnclear || others.length > 0
        : others.some(({ tab }) => tab === 'last');
    if (isUnclear)
      throw scriptError(
        'Steps run side by side in several tabs, so each needs a tabId. A result has it as data.tabId',
      );
    for (const other of others) other.overlapped = use.overlapped = true;
    this.#open.add(use);
    return (tabId) => {
      this.#open.delete(use);
      if (use.overlapped) this.#isLastUnclear = true;
      else if (tabId !== undefined) [this.last, this.#isLastUnclear] = [tabId, false];
      else if (tool?.tabAction?.(args) === 'close' && (use.tab === 'last' || use.tab === this.last))
        this.last = undefined;
    };
  }
}
