import { TextParts, ToolError } from '@nexus/protocol';
import { dropImageData, type ImageContent, Images } from './images.js';
import { shorten } from './shorten.js';
import { costOf, type Json, TOKEN } from './tokens.js';

const MAX_RESULT_COST = 25_000 * TOKEN;
const MAX_ERROR_COST = 4000 * TOKEN;
/** Well below the depth at which recursion, `JSON.stringify` included, overflows the stack. */
const MAX_DEPTH = 500;
const SHORTENED =
  '\n[Shortened to the limit of 25,000 tokens for a result. Notes above mark what was left out; ask for less at a time to see it.]';

export type ToolContent = ImageContent | { type: 'text'; text: string };

/** An MCP `CallToolResult`: the images, then one text. */
export type ToolOutput = {
  content: ToolContent[];
  isError?: true;
  structuredContent?: Record<string, unknown>;
};

/** A tool's result as content that every client accepts. A string stays as it is; other values become JSON. */
export function renderResult(result: unknown): ToolOutput {
  return { content: render('', result ?? null) };
}

/** A failure as content: `CODE: message`, then what the call achieved before it failed. */
export function renderError(thrown: unknown): ToolOutput {
  const { code, message, result } = ToolError.from(thrown);
  const headline = asText(shorten(dropImageData(`${code}: ${message}`).toWellFormed(), MAX_ERROR_COST));
  const hasResult = result !== undefined && result !== null;
  return {
    content: hasResult ? render(`${headline}\n`, result) : [{ type: 'text', text: headline }],
    isError: true,
  };
}

function render(prefix: string, result: unknown): ToolContent[] {
  const images = new Images();
  const cleaned = clean(result, images, 0);
  const parts = TextParts.safeParse(cleaned).data?.textParts;
  const whole = parts ?? cleaned;
  const budget = MAX_RESULT_COST - Math.ceil(images.tokens) * TOKEN - costOf(prefix + SHORTENED);
  const fitted = shorten(whole, budget);
  // Parts are shortened one by one, so that each keeps its first line.
  const body = parts && Array.isArray(fitted) ? fitted.join('\n') : asText(fitted);
  const text = prefix + body + (fitted === whole ? '' : SHORTENED);
  return [...images.attached, { type: 'text', text }];
}

function asText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** A JSON copy with its images lifted out. One lone surrogate would make a model's API reject a conversation. */
function clean(value: unknown, images: Images, depth: number): Json {
  if (typeof value === 'string') return images.lift(value).toWellFormed();
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return null;
  if (depth === MAX_DEPTH) return `[left out: nested more than ${MAX_DEPTH} levels deep]`;
  if (Array.isArray(value)) return value.map((item) => clean(item, images, depth + 1));
  if ('toJSON' in value && typeof value.toJSON === 'function')
    return clean(value.toJSON(), images, depth + 1);
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, child]) => child !== undefined)
      .map(([key, child]) => [dropImageData(key).toWellFormed(), clean(child, images, depth + 1)]),
  );
}
