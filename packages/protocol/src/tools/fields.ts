import * as z from 'zod';

/** How an element is named. The forms are spelled out once, in `browser_click`. */
export const target = z.string();

export const tabId = z.int().optional();

/** The input of a tool that works on a page: its own fields, and an optional `tabId`. */
export function pageInput<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject({ ...shape, tabId });
}
