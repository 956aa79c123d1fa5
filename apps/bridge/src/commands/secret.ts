import { parseSecretSite } from '@nexus/protocol';
import type * as z from 'zod';
import { withLock } from '../files/lock.js';
import { ensureFolder } from '../home.js';
import { ownCommand } from '../own-command.js';
import { readValue } from '../secrets/read-value.js';
import { Name, SecretStore, Value } from '../secrets/store.js';
import { readAccessSettings, type Sources } from '../settings/read.js';

export async function setSecret(givenName: string, givenSite: string, sources: Sources): Promise<void> {
  const [name, site] = [checked(Name, givenName), parseSecretSite(givenSite)];
  const store = new SecretStore(ensureFolder(readAccessSettings(sources).home));
  // A damaged file is reported before the person types anything.
  store.read();
  const value = checked(Value, await readValue(`Secret ${name} for ${site} (not shown): `));
  await whileLocked(store, () => {
    const all = store.read();
    const others = all.filter((secret) => secret.name !== name || secret.site !== site);
    store.write([...others, { name, site, value }]);
    const verb = others.length < all.length ? 'Replaced' : 'Stored';
    console.log(`${verb} ${name} for ${site}. A model enters it there as {{secret:${name}}}.`);
  });
}

export function listSecrets(sources: Sources): void {
  const all = new SecretStore(readAccessSettings(sources).home).read();
  if (all.length === 0) console.error('No secrets are stored.');
  const width = Math.max(0, ...all.map(({ name }) => name.length));
  for (const { name, site } of all) console.log(`${name.padEnd(width)}  ${site}`);
}

export async function removeSecret(
  name: string,
  givenSite: string | undefined,
  sources: Sources,
): Promise<void> {
  const site = givenSite === undefined ? undefined : parseSecretSite(givenSite);
  const store = new SecretStore(ensureFolder(readAccessSettings(sources).home));
  await whileLocked(store, () => {
    const all = store.read();
    const matches = all.filter((secret) => secret.name === name && secret.site === (site ?? secret.site));
    const [removed] = matches;
    if (!removed)
      throw new Error(
        `No secret is stored as ${JSON.stringify(name)}${site ? ` for ${site}` : ''}. "${ownCommand('secret list')}" lists them.`,
      );
    if (site === undefined && matches.length > 1)
      throw new Error(`${name} is stored for ${matches.map((each) => each.site).join(' and ')}. Add --site.`);
    store.write(all.filter((secret) => !matches.includes(secret)));
    console.log(`Removed ${name} for ${removed.site}.`);
  });
}

/** Two commands at once would each write the file without the other's change. */
function whileLocked({ file }: SecretStore, change: () => void): Promise<void> {
  return withLock(`${file}.lock`, async () => change());
}

/** The error does not repeat the text, which may be the secret itself. */
function checked(schema: z.ZodString, text: string): string {
  const problem = schema.safeParse(text).error?.issues[0]?.message;
  if (problem) throw new Error(`${problem} Nothing was stored.`);
  return text;
}
