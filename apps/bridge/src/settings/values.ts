import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';

/** A kind of value: how to read it from text, and how to describe it when that fails. */
export interface ValueKind<T> {
  accepts: string;
  /** `undefined` for text that is not such a value. */
  parse(text: string): T | undefined;
  /** Returns the entry that made a list invalid, for the error message. */
  badPart?(text: string): string | undefined;
}

export function wholeNumber(min: number, max: number): ValueKind<number> {
  return {
    accepts: `a whole number from ${min} to ${max}`,
    parse: (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined),
  };
}

export function oneOf<const T extends string>(...choices: T[]): ValueKind<T> {
  return {
    accepts: `one of ${choices.join(', ')}`,
    parse: (text) => choices.find((choice) => choice === text.toLowerCase()),
  };
}

export function listOf(what: string, parseEntry: (text: string) => string | undefined): ValueKind<string[]> {
  return {
    accepts: `a comma-separated list of ${what}`,
    parse(text) {
      const entries = text.split(',').map((entry) => entry.trim());
      const parsed = entries.filter(Boolean).map(parseEntry);
      return parsed.every((entry) => entry !== undefined) ? parsed : undefined;
    },
  };
}

export const onOff: ValueKind<boolean> = {
  accepts: '1 or 0 (also true or false, yes or no, on or off)',
  parse(text) {
    if (/^(1|true|yes|on)$/i.test(text)) return true;
    return /^(0|false|no|off)$/i.test(text) ? false : undefined;
  },
};

/** A path, or a name to look up in `PATH`. No shell expands the `~` of a client's JSON configuration. */
export const program: ValueKind<string> = { accepts: 'a program', parse: expandTilde };

export const folder: ValueKind<string> = { accepts: 'a folder', parse: (text) => resolve(expandTilde(text)) };

/** An empty entry is dropped: in `PATH` it would mean the current folder. */
export const existingFolders: ValueKind<string[]> = {
  accepts: `folders that exist, separated by "${delimiter}"`,
  parse(text) {
    const entries = text.split(delimiter).map((entry) => entry.trim());
    const paths = entries.filter(Boolean).map((entry) => resolve(expandTilde(entry)));
    return paths.every((path) => existsSync(path) && statSync(path).isDirectory()) ? paths : undefined;
  },
};

export function expandTilde(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}
