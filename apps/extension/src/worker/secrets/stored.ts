import { type SecretName, secretSiteCovers, ToolError } from '@nexus/protocol';
import { type Role, stringArguments, type ToolDefinition } from '@nexus/protocol/tools';
import { isStoredReference } from '../../shared/secret-values.js';
import type { BridgeFiles } from '../base/bridge-files.js';
import type { Secrets } from './secrets.js';

/** It is lenient, so that a misspelt placeholder fails and is not typed as a password. */
const STORED_SECRET = /\{\{ {0,9}secret {0,9}:([^{}]{0,100})\}\}/gi;
/** Such as `{secret:github}`, `{{secret:github}` or `{{secrets.github}}`, as a whole text. */
const MISSPELT = /^\$?\{* *secrets? *[:.] *([\w.-]+) *\}*$/i;

/** The names in a text such as `{{secret:github}}`, or in a list of texts. */
export function storedNamesIn(value: unknown): string[] {
  return [...String(value).matchAll(STORED_SECRET)].map(([, name = '']) => name.trim());
}

/** Arguments with these roles would take the placeholder itself to a site. */
const NOT_TYPED: [Role, string][] = [
  ['address', 'an address'],
  ['code', 'a script'],
  ['data', 'data for a page'],
  ['keys', 'the name of a key'],
];

/** Throws if a call names a stored secret in an argument that goes into no field. */
export function refuseStoredElsewhere(tool: ToolDefinition, args: Record<string, unknown>): void {
  for (const [role, place] of NOT_TYPED) {
    const [name] = storedNamesIn(stringArguments(tool, args, role));
    if (name !== undefined)
      throw new ToolError(
        'BLOCKED',
        `The secret ${name} goes only into a password field or the like, not into ${place}.`,
      );
  }
}

/** One call's access to the secrets that the person has stored with the bridge. It has their names, but no value. */
export class StoredSecrets {
  constructor(
    private readonly listed: SecretName[],
    private readonly files: BridgeFiles,
    private readonly secrets: Secrets,
  ) {}

  namesAt(address: string): string[] {
    return [
      ...new Set(this.listed.flatMap(({ name, site }) => (secretSiteCovers(site, address) ? name : []))),
    ];
  }

  /** Throws for a text that was meant to name a stored secret. Typed as a password, it could lock the account. */
  refuseMisspelt(tool: ToolDefinition, args: Record<string, unknown>): void {
    for (const text of stringArguments(tool, args, 'typed')) {
      const [, name] = MISSPELT.exec(text.trim()) ?? [];
      if (!isStoredReference(text) && this.listed.some((secret) => secret.name === name))
        throw new ToolError(
          'INVALID_ARGUMENTS',
          `To enter the stored secret ${name}, write exactly {{secret:${name}}}. Nothing was entered.`,
        );
    }
  }

  /** Throws unless each secret in the text may be entered at the origin. */
  async check(text: unknown, origin: string): Promise<void> {
    // The bridge refuses, and knows why: the name, the site or a damaged file.
    for (const name of storedNamesIn(text))
      if (!this.namesAt(origin).includes(name)) await this.files.secret(name, origin);
  }

  /** Like `check`, for a field that does not exist yet, and may come in a frame of another site. */
  async checkNames(text: unknown, origin: string): Promise<void> {
    for (const name of storedNamesIn(text))
      if (!this.listed.some((secret) => secret.name === name)) await this.files.secret(name, origin);
  }

  /** Puts the values in place of their placeholders. From now on they are masked everywhere. */
  async expand(text: string, origin: string): Promise<string> {
    const values = new Map<string, string>();
    for (const name of storedNamesIn(text)) values.set(name, await this.files.secret(name, origin));
    for (const value of values.values()) this.secrets.rememberStored(value);
    return text.replace(STORED_SECRET, (_, name: string) => values.get(name.trim()) ?? '');
  }
}
