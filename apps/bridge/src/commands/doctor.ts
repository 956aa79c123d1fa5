import { findEntries } from '../client-configs/find-entries.js';
import { knownBridge } from '../client-configs/server.js';
import { checkBridge } from '../doctor/bridge.js';
import { checkEntries, checkEntryAccess } from '../doctor/client-configs.js';
import { broken, type Finding, ok } from '../doctor/finding.js';
import { checkBrowser, checkFolder, checkNode, checkProgram, checkToken } from '../doctor/installation.js';
import { messageOf } from '../errors.js';
import { thisMachine } from '../launch/find-browser.js';
import { runningBridges } from '../run-file.js';
import { readAccessSettings, readSettings, type Sources } from '../settings/read.js';
import { withoutControlCodes } from '../terminal-text.js';

const LABELS = { ok: 'ok', warn: 'note', broken: 'FAIL' };

/** Prints the result of each check up to the first failure, and the fix for that. Returns the exit code. */
export async function doctor(sources: Sources): Promise<number> {
  let notes = 0;
  for await (const finding of runChecks(sources)) {
    const { state, link, text } = finding;
    console.log(`${LABELS[state].padEnd(6)}${link.padEnd(11)}${withoutControlCodes(text)}`);
    if (state === 'warn') notes++;
    if (state === 'broken') {
      console.log(`\nFix: ${withoutControlCodes(finding.fix).replaceAll('\n', '\n     ')}`);
      return 1;
    }
  }
  console.log(notes > 0 ? '\nNo broken link was found, but read the notes.' : '\nEverything works.');
  return 0;
}

/** This is a generator, so that no check runs after one has failed. */
async function* runChecks(sources: Sources): AsyncGenerator<Finding> {
  const machine = thisMachine();
  yield checkNode(process.versions.node);
  yield checkProgram();
  let browser: string | undefined;
  try {
    browser = readSettings({ ...sources, flags: { ...sources.flags, launch: true } }, true).launch?.browser;
    yield ok('Settings', 'valid');
  } catch (error) {
    yield broken('Settings', messageOf(error), 'Correct that value, or unset it.');
  }
  const settings = readAccessSettings(sources);
  yield checkFolder(settings.home);
  yield checkToken(settings, machine);
  yield checkBrowser({ browser }, machine);

  const search = findEntries(machine, process.cwd());
  const known = knownBridge(settings);
  yield* checkEntries(search, known);
  const port = yield* checkBridge(settings);
  if (port === undefined) return;
  const others = runningBridges(settings.home).map((bridge) => bridge.port);
  yield* checkEntryAccess(search, known, [...new Set([port, ...others])]);
}
