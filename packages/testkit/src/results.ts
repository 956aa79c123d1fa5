import type { CallResult } from './client.js';

/** The id of the first tab that a result names. */
export function tabOf({ text }: Pick<CallResult, 'text'>): number {
  const id = /(?:\btab |"tabId": ?)(\d+)/i.exec(text)?.[1];
  if (id === undefined) throw new Error(`The result names no tab:\n${text}`);
  return Number(id);
}

/** The ref of the first control with this name in a result. */
export function refOf({ text }: Pick<CallResult, 'text'>, name: string): string {
  const ref = /^e\d+/.exec(text.split(`${JSON.stringify(name)} [`)[1] ?? '')?.[0];
  if (ref === undefined) throw new Error(`The result has no control named "${name}":\n${text}`);
  return ref;
}
