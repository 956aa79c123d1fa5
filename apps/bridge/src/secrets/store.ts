import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSecretSite, type SecretName, secretSiteCovers, ToolError } from '@nexus/protocol';
import * as z from 'zod';
import { messageOf } from '../errors.js';
import { onDisk } from '../files/disk-errors.js';
import { replaceFile } from '../files/replace.js';
import { ownCommand } from '../own-command.js';

const VERSION = 1;
const MAX_VALUE_LENGTH = 4096;

export const Name = z
  .string()
  .regex(/^[\w.-]{1,64}$/, 'A name has 1 to 64 letters, digits, "_", "-" or ".".');

export const Value = z
  .string()
  .max(MAX_VALUE_LENGTH, `A secret has at most ${MAX_VALUE_LENGTH} characters.`)
  .regex(/\S/, 'The secret is empty.')
  .regex(/^\P{Cc}*$/u, 'A secret is one line, without tabs or other control characters.');

const Site = z.string().transform((entry, context) => {
  try {
    return parseSecretSite(entry);
  } catch (error) {
    context.addIssue(messageOf(error));
    return z.NEVER;
  }
});

const Contents = z.object({
  version: z.literal(
    VERSION,
    `This bridge reads only version ${VERSION}. A newer one may have written the file.`,
  ),
  secrets: z.array(z.object({ name: Name, site: Site, value: Value })),
});
export type StoredSecret = z.infer<typeof Contents>['secrets'][number];

export function secretsFile(home: string): string {
  return join(home, 'secrets.json');
}

/** The secrets that the person has stored. Each use reads the file anew, so a running bridge sees a change at once. */
export class SecretStore {
  readonly file: string;

  constructor(home: string) {
    this.file = secretsFile(home);
  }

  /** Throws for a damaged file. The error never quotes the file, as those of `JSON.parse` do. */
  read(): StoredSecret[] {
    if (!existsSync(this.file)) return [];
    const bytes = onDisk(`read ${this.file}`, () => readFileSync(this.file));
    const damaged = (cause: string) =>
      new ToolError('DISK_ERROR', `Could not read ${this.file}: ${cause} Repair the file, or delete it.`);
    let json: unknown;
    try {
      json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    } catch {
      throw damaged('It is not JSON in UTF-8.');
    }
    const { data, error } = Contents.safeParse(json);
    if (data) return data.secrets;
    const [{ path, message } = { path: [], message: '' }] = error.issues;
    throw damaged(`${path.join('.') || 'its content'}: ${message.replace(/\.?$/, '.')}`);
  }

  write(secrets: StoredSecret[]): void {
    const text = `${JSON.stringify({ version: VERSION, secrets }, null, 2)}\n`;
    onDisk(`write ${this.file}`, () => replaceFile(this.file, text));
  }

  /** What the extension is told with each call. A damaged file fails only the calls that ask for a value. */
  names(): SecretName[] | undefined {
    try {
      const names = this.read().map(({ name, site }) => ({ name, site }));
      return names.length > 0 ? names : undefined;
    } catch {
      return undefined;
    }
  }

  /** The value to enter in a document at this origin. */
  valueAt(name: string, origin: string): string {
    const all = this.read();
    const named = all.filter((secret) => secret.name === name);
    // One that names the port wins over one for the whole host.
    const [found] = named
      .filter(({ site }) => secretSiteCovers(site, origin))
      .sort((a, b) => Number(/:\d+$/.test(b.site)) - Number(/:\d+$/.test(a.site)));
    if (found) return found.value;
    if (named.length > 0) {
      const isUnencrypted = named.some(({ site }) => secretSiteCovers(`http://${site}`, origin));
      const cause = isUnencrypted
        ? 'only over https'
        : `only on ${named.map(({ site }) => site).join(' and ')}`;
      throw new ToolError('BLOCKED', `The secret ${name} may be entered ${cause}, and this is ${origin}.`);
    }
    const here = all.filter(({ site }) => secretSiteCovers(site, origin)).map((secret) => secret.name);
    const advice =
      here.length > 0
        ? `This site has ${here.join(', ')}.`
        : `The person can store one with "${ownCommand('secret set NAME --site HOST')}".`;
    throw new ToolError('INVALID_ARGUMENTS', `No secret is stored as ${JSON.stringify(name)}. ${advice}`);
  }
}
