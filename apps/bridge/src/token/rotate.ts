import { rotateTokenFile } from '@nexus/auth';
import { type Health, readHealth } from '../client/health.js';
import { type BridgeAddress, TokenRefused } from '../client/http.js';
import { pollUntil } from '../client/poll.js';
import { findPortOwner } from '../client/port-owner.js';
import { describeEntry, findEntries, howToRenew } from '../client-configs/find-entries.js';
import { containsText } from '../client-configs/server.js';
import { diskError, onDisk } from '../files/disk-errors.js';
import { rename } from '../files/rename.js';
import { ensureFolder, tokenFile, tryReadToken } from '../home.js';
import { thisMachine } from '../launch/find-browser.js';
import { ownCommand } from '../own-command.js';
import { ExtensionCopy } from '../own-profile/extension-copy.js';
import { runningBridges } from '../run-file.js';
import type { AccessSettings } from '../settings/read.js';

const RECONNECT_MS = 8000;

/**
 * Stores a new token and prints it on stdout. Reports the effect on bridges and clients on stderr. Returns 1
 * if a bridge may still accept the old token, or if the extension's copy still has it.
 */
export async function rotate({ home, token: given }: AccessSettings): Promise<number> {
  const file = tokenFile(ensureFolder(home));
  // A damaged file is no error here, since rotating is the way to repair it.
  const old = tryReadToken(file);
  if (given && given.value !== old) {
    throw new Error(
      `The token comes from ${given.source}, not from ${file}. Change it there and restart the bridge, or unset it.`,
    );
  }
  const bridges = await Promise.all(
    runningBridges(home).map(async ({ port }) => {
      const owner = await findPortOwner(port);
      const before = owner === 'bridge' && old ? await tryToken({ port, token: old }) : undefined;
      return { port, owner, before };
    }),
  );

  const token = onDisk(`replace the token in ${file}`, () => rotateTokenFile(file, { rename }));
  console.log(token);
  console.error(`The new token is in ${file}.`);

  let failed = old !== undefined && !pairExtensionCopy(home, old, token);
  for (const { port, owner, before } of bridges) {
    if (owner === 'nobody' || owner === 'other') continue;
    const health = owner === 'bridge' ? await tryToken({ port, token }) : undefined;
    if (health) console.error(await describeSwitch({ port, token }, before));
    else if (owner === 'bridge' && !before)
      console.error(`The bridge on port ${port} keeps a token of its own.`);
    else {
      console.error(
        `The bridge on port ${port} may still accept the old token. Restart it, without NEXUS_MCP_TOKEN.`,
      );
      failed = true;
    }
  }
  if (given) console.error(`Stale: ${given.source} still has the old token.`);
  if (old) reportStaleEntries(old);
  return failed ? 1 : 0;
}

/**
 * Returns false on a failure and does not throw, because the token has changed and the remaining steps must
 * still run.
 */
function pairExtensionCopy(home: string, old: string, token: string): boolean {
  const copy = new ExtensionCopy(home);
  try {
    if (copy.replaceToken(old, token)) console.error('Paired the extension with it.');
    return true;
  } catch (error) {
    console.error(
      `${diskError(`update ${copy.folder}`, error).message} Then run "${ownCommand('setup extension')}".`,
    );
    return false;
  }
}

function tryToken(address: BridgeAddress): Promise<Health | undefined> {
  return readHealth(address).catch((error) => {
    if (error instanceof TokenRefused) return undefined;
    throw error;
  });
}

async function describeSwitch(address: BridgeAddress, before: Health | undefined): Promise<string> {
  const switched = `The bridge on port ${address.port} now accepts only the new token`;
  if (!before?.extensionVersion) return `${switched}.`;
  const isBack = async () => Boolean((await tryToken(address))?.extensionVersion);
  if (await pollUntil(isBack, RECONNECT_MS)) return `${switched}, and its extension has reconnected.`;
  return `${switched}. Its extension has not reconnected: if you pasted its brokerUrl, paste the new one, which "${ownCommand('pair')}" prints.`;
}

function reportStaleEntries(old: string): void {
  const { entries, problems } = findEntries(thisMachine(), process.cwd());
  const stale = entries.filter(({ server }) => containsText(server, old));
  for (const entry of stale) {
    console.error(`Stale: ${describeEntry(entry)} has the old token. To renew it, ${howToRenew(entry)}.`);
  }
  for (const problem of problems) console.error(`Not checked. ${problem}`);
  if (stale.length === 0) console.error('No client entry with the old token was found.');
  console.error('Files of other projects and of other clients were not searched.');
}
