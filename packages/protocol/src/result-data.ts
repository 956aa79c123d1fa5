import * as z from 'zod';

const lines = z.array(z.string());

/** A line of the outline that appeared (`+`), changed (`~`) or went (`-`), or a remark on such lines (`#`). */
export const ChangeLine = z.object({ mark: z.enum(['+', '~', '-', '#']), text: z.string() });
export type ChangeLine = z.infer<typeof ChangeLine>;

/** One result of `browser_find`. */
const Match = z.object({
  ref: z.string(),
  role: z.string(),
  name: z.string(),
  url: z.string().optional(),
  /** As the text lists it. */
  line: z.string(),
});

/** A step of a batch or workflow that ran. */
const StepData = z.object({
  name: z.string(),
  ok: z.boolean(),
  /** `CODE: message` */
  error: z.string().optional(),
  /** The data that the step would give as a call of its own. */
  data: z.record(z.string(), z.any()).optional(),
});

const isRow = (row: unknown) =>
  typeof row === 'object' && row !== null && Object.values(row).every((cell) => typeof cell === 'string');

/** Checked as a whole, because there may be a million cells, and zod would keep an error for each wrong one. */
const Rows: z.ZodType<Record<string, string>[]> = z
  .any()
  .refine((rows) => Array.isArray(rows) && rows.every(isRow))
  .meta({ type: 'array', items: { type: 'object', additionalProperties: { type: 'string' } } });

/** The parts from which a result's text was written, in the order of that text, and then what only programs get. */
export const ResultData = z.object({
  tabId: z.number().optional(),
  /** What the call did, such as `clicked button "Save" [e3]`. Empty if it failed halfway. */
  summary: z.string().optional(),
  /** Remarks on the call. */
  notes: lines.optional(),
  /** How the tab stands, such as `is now current`. */
  status: z.string().optional(),
  /** The page that `body` is from, with remarks such as its HTTP status. */
  page: z.object({ title: z.string(), url: z.string(), notes: lines }).optional(),
  changes: z.array(ChangeLine).optional(),
  /** An outline, a text or a list. */
  body: z.string().optional(),
  /** What else happened, such as a download or a failed request. */
  events: lines.optional(),
  /** What had happened between the last result and this call. */
  earlier: z.object({ changes: z.array(ChangeLine), events: lines }).optional(),
  steps: z.array(StepData).optional(),
  /** The steps of a workflow from the one that failed, as its file has them. */
  left: z.array(z.record(z.string(), z.unknown())).optional(),
  /** What matches every word of a query, the best first. */
  matches: z.array(Match).optional(),
  /** All rows of `browser_extract`, also those that the text leaves to a cursor or a file. */
  rows: Rows.optional(),
  columns: lines.optional(),
  /** How many pages the rows are from. */
  pages: z.number().optional(),
  /** False if rows or a test's steps were left out, or may have been. The text says why. */
  complete: z.boolean().optional(),
  /** The file that the rows, or an exported test, were saved to. */
  path: z.string().optional(),
  /** Continues a result that was cut. */
  cursor: z.string().optional(),
  /** The call's time ran out before its work was done. The same tool goes on with `cursor`. */
  unfinished: z.boolean().optional(),
});
export type ResultData = z.infer<typeof ResultData>;

/**
 * A `result` that is a text with images in it. Each part is some lines, or one base64 `data:image/…` URL. The client
 * gets the images, and the parts as one text that says where each image belongs.
 */
export const TextParts = z.strictObject({ textParts: lines });
export type TextParts = z.infer<typeof TextParts>;
