import { LIMITS } from '../limits.js';

export const TOO_MUCH_COMPUTING = `It computed for more than the limit of ${LIMITS.computeMs / 1000} s`;

/** Lets the code use `await` and `return`. Its lines keep their numbers. */
export function asFunction(code: string): string {
  return `(async () => {${code.replace(/^#!/, '//')}\n})`;
}
