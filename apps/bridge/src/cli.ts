#!/usr/bin/env node
import { Command, Option } from 'commander';
import type { LogOptions } from './commands/log.js';
import { SETTINGS, type Setting } from './settings/definitions.js';
import type { Flags } from './settings/read.js';
import type { BackgroundFlags } from './stdio/idle-exit.js';
import { VERSION } from './version.js';

// Each command is imported when it runs, so that `call` and `token` do not wait for the server's modules.
const program = new Command('nexus-bridge')
  .description('Lets an MCP client work in your browser.')
  .version(VERSION)
  .addHelpText('after', '\nRun "nexus-bridge start --help" for --launch and the other settings.')
  .showHelpAfterError('Run "nexus-bridge --help" for the commands, or add --help to one for its flags.');
const { env } = process;

withStartFlags(program.command('start', { isDefault: true }))
  .description('run the bridge (the default command)')
  .addOption(new Option('--background').hideHelp())
  .addOption(new Option('--idle-exit-ms <ms>').hideHelp())
  .allowExcessArguments()
  .action(async (flags: BackgroundFlags, { args: [stray] }: Command) => {
    // As the default command, this one also receives the name of a mistyped one.
    if (stray !== undefined) program.error(`error: unknown command '${stray}'`);
    const { start } = await import('./commands/start.js');
    await start({ flags, env });
  });

withStartFlags(program.command('stdio'))
  .description('serve MCP on stdin and stdout, starting a bridge in the background if none runs')
  .option('--idle-exit-ms <ms>', 'how long that bridge stays without a client (default: 600000)')
  .action(async (flags: BackgroundFlags) => {
    const { stdio } = await import('./commands/stdio.js');
    await stdio({ flags, env });
  });

withSettings(program.command('call'), [
  { ...SETTINGS.port, help: 'port of the bridge (default: that of the one running)' },
  SETTINGS.token,
  SETTINGS.home,
])
  .description('call a tool on the running bridge and print its result')
  .argument('<tool>', 'name of the tool, such as browser_navigate')
  .argument('[arguments...]', 'key=value pairs, or one JSON object')
  .action(async (tool: string, words: string[], flags: Flags) => {
    const { call } = await import('./commands/call.js');
    process.exitCode = await call(tool, words, { flags, env });
  });

withSettings(program.command('token'), [SETTINGS.home])
  .description('print the token')
  .action(async (flags: Flags) => {
    const { token } = await import('./commands/token.js');
    token({ flags, env });
  });

withSettings(program.command('log'), [SETTINGS.home])
  .description('print the audit log: which client called which tool on which site')
  .option('-n, --last <count>', 'how many calls to print, or "all"', '20')
  .option('-f, --follow', 'keep printing calls as they end')
  .option('--json', 'print one JSON object for each call')
  .action(async (flags: Flags & LogOptions) => {
    const { log } = await import('./commands/log.js');
    await log(flags, { flags, env });
  });

const setup = program.command('setup').description('connect something to the bridge');

withSettings(setup.command('extension'), [
  { ...SETTINGS.port, help: 'port of the bridge (default: that of the one running)' },
  SETTINGS.token,
  SETTINGS.home,
])
  .description('add the extension to your own browser, and wait until it connects')
  .option('--no-reveal', 'do not show its folder in the file manager')
  .action(async (flags: Flags & { reveal: boolean }) => {
    const { setupExtension } = await import('./commands/setup-extension.js');
    process.exitCode = await setupExtension(flags, { flags, env });
  });

// A reader that has gone, as after `| head`, is no reason to crash or to stop serving.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`nexus-bridge: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

function withStartFlags(command: Command): Command {
  return withSettings(command, Object.values(SETTINGS))
    .option('--launch', 'open a separate browser, paired with this bridge')
    .option('--headless', 'give that browser no window (default where there is no display)')
    .option('--browser-arg <flag>', 'pass a flag to that browser; repeatable', collect);
}

function withSettings(command: Command, settings: Setting<unknown>[]): Command {
  for (const { flag, help, variable, repeatable } of settings) {
    const description = variable ? `${help} [${variable}]` : help;
    if (repeatable) command.option(flag, description, extendList);
    else command.option(flag, description);
  }
  return command;
}

function extendList(value: string, earlier: string | undefined): string {
  return earlier ? `${earlier},${value}` : value;
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
