import { randomBytes } from 'node:crypto';
import { saveFile } from '../files/save.js';
import { withoutControlCodes } from '../terminal-text.js';
import type { CallResult } from './mcp-session.js';

/** The code with which a failed call's text starts. */
export function errorCodeOf(result: CallResult): string | undefined {
  return result.isError ? /^\w*/.exec(textOf(result))?.[0] : undefined;
}

/** Prints a result, as text or as one JSON object. Its images are saved to `files/`. */
export async function printResult(result: CallResult, home: string, asJson: boolean): Promise<void> {
  const text = textOf(result);
  if (!asJson) console.log(withoutControlCodes(text));
  const images: string[] = [];
  for (const part of result.content) if (part.type === 'image') images.push(await saveImage(home, part));
  if (asJson) {
    const data = result.structuredContent ?? {};
    console.log(JSON.stringify({ ok: !result.isError, code: errorCodeOf(result), text, data, images }));
  } else for (const [index, path] of images.entries()) console.log(`image #${index + 1}: ${path}`);
}

export function textOf({ content }: CallResult): string {
  return content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
}

async function saveImage(
  home: string,
  { data, mimeType }: { data: string; mimeType: string },
): Promise<string> {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const name = `image-${time}-${randomBytes(3).toString('hex')}.${mimeType.slice('image/'.length)}`;
  return (await saveFile({ home, roots: [] }, name, Buffer.from(data, 'base64'))).path;
}
