import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { replaceFile } from './files/replace.js';

/** In `launch` mode a bridge serves a browser of its own. In `profile` mode it serves any extension that connects. */
export const BridgeMode = z.enum(['launch', 'profile']);
export type BridgeMode = z.infer<typeof BridgeMode>;

const RunFile = z.object({
  format: z.literal(1),
  port: z.int(),
  pid: z.int().positive(),
  version: z.string(),
  mode: BridgeMode,
  /** Started by a stdio client: it logs to `bridge.log`, and exits when idle. */
  background: z.boolean().default(false),
});
type RunFile = z.infer<typeof RunFile>;

/** Records a running bridge in `run/PORT.json`. Returns a function that removes the file. */
export function writeRunFile(home: string, bridge: Omit<z.input<typeof RunFile>, 'format'>): () => void {
  const folder = join(home, 'run');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, `${bridge.port}.json`);
  // The temporary file is outside `run/`, so that a program that watches the folder never sees half a file.
  replaceFile(file, `${JSON.stringify({ format: 1, ...bridge })}\n`, { tempFolder: home });
  return () => {
    try {
      rmSync(file, { force: true });
    } catch {
      // The home has become read-only. Readers skip the file of a bridge that has ended.
    }
  };
}

/** The bridges that run from `home`. A file left by a bridge that was killed is skipped. */
export function runningBridges(home: string): RunFile[] {
  const folder = join(home, 'run');
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) => {
    try {
      const bridge = RunFile.parse(JSON.parse(readFileSync(join(folder, name), 'utf8')));
      // Signal 0 sends nothing. It throws unless the process exists and is this user's.
      process.kill(bridge.pid, 0);
      return [bridge];
    } catch {
      return [];
    }
  });
}
