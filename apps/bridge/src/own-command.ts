import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CLI_FILE } from './shipped.js';

const NAME = 'nexus-bridge';

type System = Pick<NodeJS.Process, 'platform' | 'env'>;

/**
 * A command line that runs this program with these arguments, from any folder. Every message that tells the
 * user to run it uses this, because `nexus-bridge` is on the PATH only after a global install.
 */
export function ownCommand(args = '', system: System = process, cli = CLI_FILE): string {
  // Git Bash takes a backslash for an escape, and Node accepts either slash.
  const path = system.platform === 'win32' ? cli.replaceAll('\\', '/') : cli;
  const program = isOnPath(cli, system) ? NAME : `node ${shellWord(path, system.platform)}`;
  return `${program} ${args}`.trimEnd();
}

/**
 * Quotes text as one argument. Double quotes work in sh, PowerShell and cmd, but only for text that none of
 * them expands. Other text is quoted for PowerShell on Windows, and for sh elsewhere.
 */
export function shellWord(text: string, platform = process.platform): string {
  if (/^[\p{L}\p{N}_/:=.+-]+$/u.test(text)) return text;
  if (!/["“”„$`\\!%]/.test(text)) return `"${text}"`;
  return `'${platform === 'win32' ? text.replace(/['‘’‚‛]/g, '$&$&') : text.replaceAll("'", "'\\''")}'`;
}

/**
 * npm and npx add folders in node_modules to the PATH, which the user's own shell lacks. On Windows the name
 * leads to a script that PowerShell refuses to run by default, so it does not count there either.
 */
function isOnPath(cli: string, { env }: System): boolean {
  const first = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder && !folder.includes('node_modules'))
    .map((folder) => join(folder, NAME))
    .find((file) => existsSync(file));
  return first !== undefined && realpathSync(first) === cli;
}
