import { ToolError } from '@nexus/protocol';
import { noteLines } from '../reading/notes.js';
import type { Attachments } from '../tabs/attachments.js';
import type { Call } from './call.js';

/** Settles as a tool's work does, with the call's notes and the overrides of its tab named in the result or the error. */
export async function addNotes(
  work: Promise<unknown>,
  { meta, notes: own }: Call,
  attachments: Attachments,
): Promise<unknown> {
  // The steps of a batch have named them.
  const overrides = () => (meta.steps ? undefined : attachments.get(meta.tabId)?.overrides.takeNotes()) ?? [];
  const take = () => [...own, ...overrides()];
  const result = await work.catch((thrown: unknown) => {
    const { code, message, result } = ToolError.from(thrown);
    throw new ToolError(code, [message, ...noteLines(take())].join('\n'), result);
  });
  const notes = take();
  return notes.length > 0 ? withNotes(result, notes) : result;
}

function withNotes(result: unknown, notes: string[]): unknown {
  if (typeof result === 'string') {
    // The first line names the tab, and the last may hold a cursor.
    const [first, ...rest] = result.split('\n');
    return [first, ...noteLines(notes), ...rest].join('\n');
  }
  if (typeof result !== 'object' || result === null || Array.isArray(result)) return { value: result, notes };
  const own: unknown[] = 'notes' in result && Array.isArray(result.notes) ? result.notes : [];
  return { ...result, notes: [...notes, ...own] };
}
