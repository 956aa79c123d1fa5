import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  chmodSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';

const OWNER_ONLY = 0o600;

export interface TokenFileOptions {
  /** Replaces `fs.renameSync`, such as with one that retries while a virus scanner on Windows has the file open. */
  rename?(from: string, to: string): void;
}

/** Whether `text` arrives unchanged in an HTTP header: printable ASCII, with no space at either end. */
export function isUsableToken(text: string): boolean {
  return /^[ -~]+$/.test(text) && text === text.trim();
}

/** The token in `file`, which is its first line with text. `undefined` if the file is missing or blank. */
export function readTokenFile(file: string): string | undefined {
  const [token] = readLines(file);
  if (token === undefined || isUsableToken(token)) return token;
  throw new Error(
    `The token in ${file} has characters other than printable ASCII. ` +
      'Save the file as UTF-8 with a plain token, or delete it to get a new one.',
  );
}

/**
 * The token in `file`, after writing a new one (mode 0600) if there is none.
 * Processes that call this at the same moment all get the same token.
 */
export function ensureTokenFile(
  file: string,
  options: TokenFileOptions = {},
): { token: string; created: boolean } {
  const existing = readTokenFile(file);
  if (existing !== undefined) return { token: existing, created: false };

  // The system orders appends, so every process takes the first line as the token. That needs no lock, which
  // a crash could leave behind. Unlike exclusive creation, it also works on a blank file.
  const candidate = randomUUID();
  if (existsSync(file)) chmodSync(file, OWNER_ONLY);
  try {
    appendFileSync(file, `${candidate}\n`, { mode: OWNER_ONLY });
  } catch (error) {
    // A full disk may have taken only the first characters. Remove them, or they would become a token that is
    // easy to guess.
    const [written] = readLines(file);
    if (written && candidate.startsWith(written)) truncateSync(file);
    throw error;
  }
  const [token = candidate, ...losers] = readLines(file);
  if (losers.length > 0) writeAtomically(file, token, options);
  return { token, created: token === candidate };
}

/** Replaces whatever `file` holds with a new token (mode 0600), and returns that. */
export function rotateTokenFile(file: string, options: TokenFileOptions = {}): string {
  const token = randomUUID();
  writeAtomically(file, token, options);
  return token;
}

/** A reader sees the old token or the new one, never a part. */
function writeAtomically(file: string, token: string, { rename = renameSync }: TokenFileOptions): void {
  const tempFile = `${file}.${randomUUID()}`;
  try {
    writeFileSync(tempFile, `${token}\n`, { mode: OWNER_ONLY });
    rename(tempFile, file);
  } catch (error) {
    rmSync(tempFile, { force: true });
    throw error;
  }
}

function readLines(file: string): string[] {
  if (!existsSync(file)) return [];
  const lines = new TextDecoder().decode(readFileSync(file)).split('\n');
  return lines.map((line) => line.trim()).filter(Boolean);
}
