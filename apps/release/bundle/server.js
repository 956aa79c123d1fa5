// The entry point of the Claude Desktop bundle and the Claude Code plugin: `stdio`, with the user's settings.
import { fileURLToPath } from 'node:url';
import { flagsFor } from './options.js';

const cli = new URL('dist/cli.js', import.meta.url);

try {
  // No child process, because Claude Desktop's built-in Node cannot start another Node.
  process.argv = [process.execPath, fileURLToPath(cli), 'stdio', ...flagsFor(process.argv, process.env)];
  await import(cli.href);
} catch (error) {
  console.error(`nexus-bridge: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
// A host may keep this process alive, and would then wait for an answer instead of showing the failure.
if (process.exitCode) process.stderr.write('', () => process.exit());
