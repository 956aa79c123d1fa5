import * as z from 'zod';
import { withRole } from './roles.js';

/** How an element is named. The forms are spelled out once, in `browser_click`. */
export const target = withRole(z.string(), 'target');

export const address = withRole(z.string(), 'address');

export const typedText = withRole(z.string(), 'typed');

export const data = withRole(z.record(z.string(), z.unknown()), 'data');

export function keyword<const Words extends string[]>(...words: Words) {
  return withRole(z.enum(words), 'keyword');
}

export const tabId = z.int().optional();

/** The input of a tool that works on a page: its own fields, and an optional `tabId`. */
export function pageInput<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject({ ...shape, tabId });
}
