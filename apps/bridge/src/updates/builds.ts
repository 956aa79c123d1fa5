import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP_FILE, BuildStamp } from '@nexus/protocol';

/** Says which build a folder holds. Undefined if it holds none, as while it is being built. */
export function readStamp(folder: string): BuildStamp | undefined {
  try {
    return BuildStamp.parse(JSON.parse(readFileSync(join(folder, BUILD_STAMP_FILE), 'utf8')));
  } catch {
    return undefined;
  }
}

/** The files of the build in a folder, by path. Undefined unless each is as its stamp says. */
export function readBuild(folder: string): Map<string, Buffer> | undefined {
  const stamp = readStamp(folder);
  if (!stamp) return undefined;
  const files = new Map<string, Buffer>();
  try {
    for (const [name, hash] of Object.entries(stamp.files)) {
      const content = readFileSync(join(folder, name));
      if (createHash('sha256').update(content).digest('hex') !== hash) return undefined;
      files.set(name, content);
    }
  } catch {
    return undefined;
  }
  return files.set(BUILD_STAMP_FILE, Buffer.from(JSON.stringify(stamp)));
}
