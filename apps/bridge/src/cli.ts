#!/usr/bin/env node
import { Command, Option } from 'commander';
import { CLIENT_NAMES, CLIENTS, DEFAULT_ENTRY_NAME } from './client-configs/clients.js';
import type { LogOptions } from './commands/log.js';
import type { SetupOptions } from './commands/setup-client.js';
import type { ToolsOptions } from './commands/tools.js';
import { messageOf } from './errors.js';
import { HELP } from './help.js';
import { checkForLostFlags } from './lost-flags.js';
import { ownCommand } from './own-command.js';
import { SETTINGS, type Setting } from './settings/definitions.js';
import type { BackgroundFlags, Flags } from './settings/read.js';
import { VERSION } from './version.js';

// Each command is imported when it runs, so that `call` and `token` need not load the server's modules.
const program = new Command('nexus-bridge')
  .description('Lets an MCP client work in your browser.')
  .version(VERSION)
  .addHelpText('after', HELP.program)
  .showHelpAfterError(`Run "${ownCommand('--help')}" for the commands, or add --help to one for its flags.`);
const { env } = process;

/** What a command needs in order to find the running bridge. */
const ACCESS = [
  { ...SETTINGS.port, help: 'port of the bridge (default: that of the one running)' },
  SETTINGS.token,
  SETTINGS.home,
];

const CLIENT = [...ACCESS, SETTINGS.profile];

withStartFlags(program.command('start', { isDefault: true }))
  .description('run the bridge (the default command)')
  .addHelpText('after', HELP.start)
  .addOption(new Option('--background').hideHelp())
  .addOption(new Option('--idle-exit-ms <ms>').hideHelp())
  .allowExcessArguments()
  .action(async (flags: BackgroundFlags, { args: [stray] }: Command) => {
    // As the default command, this one also receives the name of a mistyped one.
    if (stray !== undefined) program.error(`error: unknown command '${stray}'`);
    if (flags.profile) program.error('error: --profile pins a client. Give it to stdio, call, run or setup.');
    const { start } = await import('./commands/start.js');
    await start({ flags, env });
  });

withStartFlags(program.command('stdio'))
  .description('serve MCP on stdin and stdout, starting a bridge in the background if none runs')
  .option('--idle-exit-ms <ms>', 'how long that bridge stays without a client (default: 600000)')
  .option('--no-start', 'only use a bridge that is running')
  .addHelpText('after', HELP.stdio)
  .action(async (flags: BackgroundFlags) => {
    const { stdio } = await import('./commands/stdio.js');
    await stdio({ flags, env });
  });

withSettings(program.command('call'), CLIENT)
  .description('call a tool on the running bridge and print its result')
  .argument('<tool>', 'name of the tool, such as browser_navigate')
  .argument('[arguments...]', 'key=value pairs, or one JSON object')
  .option('--json', 'print one JSON object, with the data that the text was written from')
  .addHelpText('after', HELP.call)
  .action(async (tool: string, words: string[], flags: Flags & { json?: true }) => {
    const { call } = await import('./commands/call.js');
    process.exitCode = await call(tool, words, !!flags.json, { flags, env });
  });

withSettings(program.command('run'), CLIENT)
  .description('run a script on the running bridge and print what it returns')
  .argument('<file>', 'JavaScript, as for browser_run')
  .argument('[arguments...]', "key=value pairs, or one JSON object, for the script's args")
  .option('--json', 'print one JSON object, with the returned value, the logs and every step')
  .addHelpText('after', HELP.run)
  .action(async (file: string, words: string[], flags: Flags & { json?: true }) => {
    const { run } = await import('./commands/run.js');
    process.exitCode = await run(file, words, !!flags.json, { flags, env });
  });

withSettings(program.command('export'), CLIENT)
  .description('write a workflow as a Playwright test, and print its path')
  .argument('<workflow>', 'name of a saved workflow')
  .addHelpText('after', HELP.export)
  .action(async (name: string, flags: Flags) => {
    const { exportTest } = await import('./commands/export.js');
    process.exitCode = await exportTest(name, { flags, env });
  });

withSettings(program.command('doctor'), CLIENT)
  .description('check each link from Node to a tool call, and give the fix for the first broken one')
  .addHelpText('after', HELP.doctor)
  .action(async (flags: Flags) => {
    const { doctor } = await import('./commands/doctor.js');
    process.exitCode = await doctor({ flags, env });
  });

withSettings(program.command('status'), ACCESS)
  .description('show the running bridges, their browsers and their limits')
  .option('--json', 'print a JSON array, with one object for each bridge')
  .addHelpText('after', HELP.status)
  .action(async (flags: Flags & { json?: true }) => {
    const { status } = await import('./commands/status.js');
    process.exitCode = await status(flags, { flags, env });
  });

withSettings(program.command('stop'), ACCESS)
  .description('stop the running bridge, and a browser that it launched')
  .option('--all', 'stop every bridge that runs from this home')
  .addHelpText('after', HELP.stop)
  .action(async (flags: Flags & { all?: true }) => {
    const { stop } = await import('./commands/stop.js');
    process.exitCode = await stop(flags, { flags, env });
  });

withSettings(program.command('tools'), [
  { ...SETTINGS.schemaDir, help: "folder to list (default: the running bridge's, or else the shipped one)" },
  ...ACCESS,
])
  .description('list the tools, or copy their schemas')
  .option('--json', 'print the tools as a client gets them')
  .option('--types', 'print TypeScript declarations for scripts')
  .option('--export <folder>', 'copy the shipped schema files there, for use with MCP_SCHEMA_DIR')
  .option('--force', 'let --export overwrite files that differ')
  .addHelpText('after', HELP.tools)
  .action(async (flags: Flags & ToolsOptions) => {
    const { tools } = await import('./commands/tools.js');
    process.exitCode = await tools(flags, { flags, env });
  });

withSettings(program.command('token'), [SETTINGS.home])
  .description('print the token, or replace it')
  .option('--rotate', 'replace it, also in running bridges, and name the client entries that are now stale')
  .addHelpText('after', HELP.token)
  .action(async (flags: Flags & { rotate?: true }) => {
    const { token } = await import('./commands/token.js');
    process.exitCode = await token(flags, { flags, env });
  });

withSettings(program.command('pair'), ACCESS)
  .description('print the address to paste into an extension from the store; it holds the token')
  .action(async (flags: Flags) => {
    const { pair } = await import('./commands/pair.js');
    await pair({ flags, env });
  });

const secret = program
  .command('secret')
  .description('store passwords that a model can enter on one site, but never sees')
  .addHelpText('after', HELP.secret);

withSettings(secret.command('set'), [SETTINGS.home])
  .description('store a secret, read from a hidden prompt or from stdin')
  .argument('<name>', 'what a model calls it, in {{secret:NAME}}')
  .requiredOption('--site <host>', 'the only site on which it may be entered')
  .addHelpText('after', HELP.secret)
  .allowExcessArguments()
  .action(async (name: string, flags: Flags & { site: string }, { args }: Command) => {
    if (args.length > 1)
      throw new Error(
        'A secret is never an argument, which other programs can see. Leave it out to be asked.',
      );
    const { setSecret } = await import('./commands/secret.js');
    await setSecret(name, flags.site, { flags, env });
  });

withSettings(secret.command('list'), [SETTINGS.home])
  .description('print the name and site of each secret')
  .action(async (flags: Flags) => {
    const { listSecrets } = await import('./commands/secret.js');
    listSecrets({ flags, env });
  });

withSettings(secret.command('remove'), [SETTINGS.home])
  .description('delete a secret')
  .argument('<name>')
  .option('--site <host>', 'which one, if several sites have that name')
  .action(async (name: string, flags: Flags & { site?: string }) => {
    const { removeSecret } = await import('./commands/secret.js');
    await removeSecret(name, flags.site, { flags, env });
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

const setup = program.command('setup').description('connect a client, or your own browser, to the bridge');

withSetupFlags(setup.command('installed', { isDefault: true }))
  .description('find the installed clients, and offer each (the default)')
  .allowExcessArguments()
  .action(async (flags: Flags & SetupOptions, { args: [stray] }: Command) => {
    if (stray !== undefined)
      setup.error(`error: unknown client '${stray}'. Did you mean one of ${CLIENT_NAMES.join(', ')}?`);
    const { setupInstalled } = await import('./commands/setup-installed.js');
    const typed = process.argv.slice(process.argv[3] === 'installed' ? 4 : 3);
    process.exitCode = await setupInstalled(flags, { flags, env }, typed);
  });

for (const name of CLIENT_NAMES) {
  const { title, before } = CLIENTS[name];
  const command = setup
    .command(name)
    .description(`write an entry into ${title}'s configuration${before ? ` (${before})` : ''}`)
    .option('--print', 'print the entry, and leave the file as it is')
    .option('--config <file>', "write to this file in place of the client's usual one");
  withSetupFlags(command)
    .addHelpText('after', HELP.setup(name))
    .action(async (flags: Flags & SetupOptions) => {
      const { setupClient } = await import('./commands/setup-client.js');
      setupClient(name, flags, { flags, env });
    });
}

withSettings(setup.command('extension'), ACCESS)
  .description('add the extension to your own browser, and wait until it connects')
  .option('--no-reveal', 'do not show its folder in the file manager')
  .action(async (flags: Flags & { reveal: boolean }) => {
    const { setupExtension } = await import('./commands/setup-extension.js');
    process.exitCode = await setupExtension(flags, { flags, env });
  });

// The bridge keeps serving when its output fails, as it does after `| head` or when the log's disk is full.
process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`nexus-bridge: Could not write the output: ${error.message}.`);
  // Set this at exit, because the command may still set an exit code of its own.
  process.once('exit', () => {
    process.exitCode = 1;
  });
});

try {
  const warning = checkForLostFlags(program, process.argv.slice(2), env);
  if (warning) console.error(warning);
  // Left to itself, commander takes the script's path for a command in Electron, which Claude Desktop uses.
  await program.parseAsync(process.argv);
} catch (error) {
  console.error(`nexus-bridge: ${messageOf(error)}`);
  process.exitCode = 1;
}

function withSetupFlags(command: Command): Command {
  command
    .option('--name <name>', "the entry's name", DEFAULT_ENTRY_NAME)
    .option('--http', 'connect to a bridge that you start (default: stdio, which starts one)')
    .option('--without <limits>', 'remove these limits of the earlier entry, such as read-only', extendList)
    .optionsGroup('Flags for the bridge, which carry into the entry:');
  return withStartFlags(command);
}

function withStartFlags(command: Command): Command {
  command
    .option('--launch', 'open a separate browser, paired with this bridge')
    .option('--headless', 'give that browser no window (default where there is no display)')
    .option('--browser-arg <flag>', 'pass a flag to that browser; repeatable', collect);
  return withSettings(command, Object.values(SETTINGS));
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
