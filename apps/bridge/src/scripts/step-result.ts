import { TextParts } from '@nexus/protocol';

export type Data = Record<string, unknown>;

/** A tool's result as one text. An image stays in it as its `data:` URL. */
export function textOf(result: unknown): string {
  if (typeof result === 'string') return result;
  return TextParts.safeParse(result).data?.textParts.join('\n') ?? JSON.stringify(result) ?? '';
}

/** What a program gets of a result: the parts of a text, or else the result itself. */
export function dataOf({ result, data }: { result?: unknown; data?: Data | undefined }): Data {
  if (data) return data;
  if (result === undefined || typeof result === 'string') return {};
  return typeof result === 'object' && result && !Array.isArray(result) ? { ...result } : { value: result };
}
