import { isUtf8 } from 'node:buffer';
import { ToolError } from '@nexus/protocol';

/** Drops a byte order mark. */
export function utf8Text(bytes: Uint8Array, name: string): string {
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  throw new ToolError('INVALID_ARGUMENTS', `${name} is not UTF-8 text. Save it with the encoding UTF-8.`);
}
