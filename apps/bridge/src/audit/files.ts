import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const ARCHIVE = /^audit-\d{8}T\d{9}Z-\d+\.jsonl$/;

export function auditFile(home: string): string {
  return join(home, 'audit.jsonl');
}

/** The name includes the process id, so two bridges that rotate at once need no lock and overwrite nothing. */
export function newArchive(home: string): string {
  return join(home, `audit-${new Date().toISOString().replace(/[-:.]/g, '')}-${process.pid}.jsonl`);
}

/** The rotated files, oldest first. */
export function archives(home: string): string[] {
  const names = existsSync(home) ? readdirSync(home).filter((name) => ARCHIVE.test(name)) : [];
  return names.sort().map((name) => join(home, name));
}
