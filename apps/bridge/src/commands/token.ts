import { ensureToken } from '../home.js';
import { readAccessSettings, type Sources } from '../settings/read.js';

/** Prints the token that a bridge started with the same settings uses. Returns the exit code. */
export async function token(options: { rotate?: true }, sources: Sources): Promise<number> {
  const settings = readAccessSettings(sources);
  if (options.rotate) return (await import('../token/rotate.js')).rotate(settings);
  console.log(ensureToken(settings).value);
  return 0;
}
