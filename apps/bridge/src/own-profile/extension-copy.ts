import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PAIRING_FILE, type Pairing } from '@nexus/protocol';
import { onDisk } from '../files/disk-errors.js';
import { replaceFile } from '../files/replace.js';

const MANIFEST = 'manifest.json';
/** The worker's name changes with each build. */
const WORKER = /^worker-\w+\.js$/;
const OLD_WORKERS_KEPT = 3;

/** The extension in `NEXUS_HOME/extension`, which the user loads into their own browser. */
export class ExtensionCopy {
  readonly folder: string;

  constructor(private readonly home: string) {
    this.folder = join(home, 'extension');
  }

  /**
   * Updates the copy to the build in `source`. Returns true if an existing copy was changed.
   *
   * A browser may read the folder at any moment, and unloads an extension whose files are missing. So the
   * folder is never removed, each file is replaced atomically, and the manifest, which names the other files,
   * is written last.
   */
  update(source: string): boolean {
    const existed = existsSync(join(this.folder, MANIFEST));
    const names = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter(
      (name) => name !== MANIFEST && statSync(join(source, name)).isFile(),
    );
    const changes = [...names, MANIFEST].map((name) => this.#put(name, readFileSync(join(source, name))));
    this.#removeOldWorkers(names);
    return existed && changes.includes(true);
  }

  pair(brokerUrl: string): void {
    this.#put(PAIRING_FILE, pairingOf(brokerUrl));
  }

  /** Removes this pairing, unless a bridge has replaced it since. Returns true if it was removed. */
  unpair(brokerUrl: string): boolean {
    if (!this.#holds(PAIRING_FILE, pairingOf(brokerUrl))) return false;
    rmSync(join(this.folder, PAIRING_FILE), { force: true });
    return true;
  }

  /** Replaces the old token in the pairing file. Returns false if the file does not have the old token. */
  replaceToken(old: string, token: string): boolean {
    const file = join(this.folder, PAIRING_FILE);
    const pairing = existsSync(file) ? readFileSync(file, 'utf8') : '';
    const ending = (value: string) => `token=${encodeURIComponent(value)}"`;
    if (!pairing.includes(ending(old))) return false;
    return this.#put(PAIRING_FILE, Buffer.from(pairing.replace(ending(old), ending(token))));
  }

  #holds(name: string, content: Buffer): boolean {
    const file = join(this.folder, name);
    return existsSync(file) && readFileSync(file).equals(content);
  }

  #put(name: string, content: Buffer): boolean {
    if (this.#holds(name, content)) return false;
    const file = join(this.folder, name);
    onDisk(`update ${this.folder}`, () => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      replaceFile(file, content, { tempFolder: this.home });
    });
    return true;
  }

  /**
   * Keeps the latest few, because a browser that has not reloaded the extension still uses an earlier
   * manifest.
   */
  #removeOldWorkers(current: string[]): void {
    const old = readdirSync(this.folder)
      .filter((name) => WORKER.test(name) && !current.includes(name))
      .map((name) => join(this.folder, name))
      .map((file) => ({ file, time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time);
    for (const { file } of old.slice(OLD_WORKERS_KEPT)) rmSync(file, { force: true });
  }
}

function pairingOf(brokerUrl: string): Buffer {
  return Buffer.from(JSON.stringify({ version: 1, brokerUrl } satisfies Pairing));
}
