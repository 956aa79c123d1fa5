import * as z from 'zod';

/** One call in a chain such as `page.getByRole('row').filter({ hasText: 'Ada' }).getByLabel('Paid')`. */
export const LocatorPart = z.union([
  z.object({
    by: z.enum(['role']),
    role: z.string(),
    text: z.string().optional(),
    exact: z.boolean().optional(),
  }),
  z.object({
    by: z.enum(['label', 'placeholder', 'text', 'altText', 'title']),
    text: z.string(),
    exact: z.boolean().optional(),
  }),
  /** `pattern` finds text by a regular expression, and `has` keeps what holds an element with exactly that text. */
  z.object({ by: z.enum(['testId', 'css', 'pattern', 'hasText', 'has']), text: z.string() }),
  z.object({ by: z.enum(['visible', 'first', 'frame']) }),
]);
export type LocatorPart = z.infer<typeof LocatorPart>;

/** A Playwright locator as data, so that it can be both checked against a page and written as source text. */
export const Locator = z.array(LocatorPart);
export type Locator = z.infer<typeof Locator>;

export interface LocatorOptions {
  /** Texts to prefer for telling a row from its siblings. */
  known?: string[];
  /** Use no name or text that has this in it. */
  without?: string;
  /** Use nothing that the page says, neither text nor attributes. */
  structureOnly?: boolean;
}
