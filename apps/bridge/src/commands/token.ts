import { ensureToken } from '../home.js';
import { readAccessSettings, type Sources } from '../settings/read.js';

/** Prints the token that a bridge started with the same settings uses. */
export function token(sources: Sources): void {
  console.log(ensureToken(readAccessSettings(sources)).value);
}
