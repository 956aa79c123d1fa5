import { type Policy, parseSiteRule } from '@nexus/protocol';
import type { ValueKind } from './values.js';

const MAX_SITES = 5000;

/** The operator's limits, which no approval by the user can lift. An empty `allowSites` allows every site. */
export type Limits = Omit<Policy, 'approvals'>;

/** An empty list is rejected, because as an allow list it would allow every site. */
export const siteList: ValueKind<string[]> = {
  accepts: `a comma-separated list of 1 to ${MAX_SITES} sites, such as example.com or localhost:3000`,
  parse(text) {
    const entries = entriesOf(text);
    if (entries.length === 0 || entries.length > MAX_SITES) return undefined;
    const rules = entries.map(parseSiteRule);
    return rules.every((rule) => rule !== undefined) ? [...new Set(rules)] : undefined;
  },
  badPart: (text) =>
    entriesOf(text)
      .slice(0, MAX_SITES)
      .find((entry) => parseSiteRule(entry) === undefined),
};

export function hasLimits({ allowSites, blockSites, readOnly }: Limits): boolean {
  return allowSites.length > 0 || blockSites.length > 0 || readOnly;
}

export function describeLimits({ allowSites, blockSites, readOnly }: Limits): string {
  const parts = [
    allowSites.length > 0 && `only ${allowSites.join(', ')}`,
    blockSites.length > 0 && `never ${blockSites.join(', ')}`,
    readOnly && 'read-only',
  ];
  return parts.filter(Boolean).join('; ') || 'none';
}

/** Line breaks separate too, so that a list can come from a file by `$(cat sites.txt)`. */
function entriesOf(text: string): string[] {
  const entries = text.split(/[,\r\n]/).map((entry) => entry.trim());
  return entries.filter(Boolean);
}
