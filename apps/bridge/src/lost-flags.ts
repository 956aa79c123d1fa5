import type { Command } from 'commander';
import { ownCommand } from './own-command.js';
import { START_SCRIPT } from './shipped.js';

/** Users set this one in their `.npmrc`. Ours needs `--launch`, whose loss is noticed. */
const NPM_SETTING = 'browser';
/** npm takes these for abbreviations of its own settings. */
const NPM_NAMES: Record<string, string> = { token: 'token-description' };

/**
 * PowerShell often drops the `--` of `npm start -- --read-only`. npm then keeps each flag for itself, and
 * passes it on only as a variable, here `npm_config_read_only`. Throws if that happened, since the bridge
 * would run without the limits that the user asked for. Returns a warning if it may have happened unseen.
 */
export function checkForLostFlags(
  program: Command,
  args: string[],
  env: NodeJS.ProcessEnv,
): string | undefined {
  if (!env.npm_lifecycle_script?.endsWith('scripts/start.js')) return undefined;
  const command = commandOf(program, args);
  const lost = command.options.flatMap(({ long = '' }) => {
    const name = long.replace(/^--(no-)?/, '');
    const value = env[`npm_config_${(NPM_NAMES[name] ?? name).replaceAll('-', '_')}`];
    const arrived = args.some((arg) => arg.split('=')[0] === long);
    return value === undefined || arrived || name === NPM_SETTING ? [] : long;
  });
  const remedy = `In place of "npm start --", type this, which works in every shell:\n  ${ownCommand('', process, START_SCRIPT)}`;
  if (lost.length > 0) {
    throw new Error(
      `Nothing was done: npm kept ${lost.join(', ')} for itself, as it does in PowerShell. ${remedy}`,
    );
  }
  // npm leaves no trace of --http, and a mistyped flag cannot be told from a setting of npm's.
  const setsLimits = command.options.some(({ long }) => long === '--read-only');
  const maybePowerShell = env.PSModulePath !== undefined;
  return setsLimits && maybePowerShell && !args.some((arg) => arg.startsWith('-'))
    ? `Note: no flag arrived. If you gave one, PowerShell dropped it. ${remedy}`
    : undefined;
}

/** The command that the first arguments name, or else the default one. */
function commandOf(program: Command, args: string[]): Command {
  const named = (parent: Command, name?: string) => parent.commands.find((child) => child.name() === name);
  const command = named(program, args[0]) ?? named(program, 'start') ?? program;
  return named(command, args[1]) ?? named(command, 'installed') ?? command;
}
