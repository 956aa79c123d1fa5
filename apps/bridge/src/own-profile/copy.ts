import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PAIRING_FILE, type Pairing } from '@nexus/protocol';
import { onDisk } from '../files/disk-errors.js';
import { replaceFile } from '../files/replace.js';

const MANIFEST = 'manifest.json';
/** The worker's name changes with each build. */
const WORKER = /^worker-\w+\.js$/;
const OLD_WORKERS_KEPT = 3;

/** The extension in `NEXUS_HOME/extension`, which the person loads into their own browser. */
export class OwnCopy {
  readonly folder: string;

  constructor(private readonly home: string) {
    this.folder = join(home, 'extension');
  }

  /**
   * Brings the copy up to the build in `source`, and tells whether an earlier copy had to change.
   * A browser reads from the folder at any moment and drops an extension whose files it misses, so
   * the folder stays, each file is swapped whole, and the manifest that names the others comes last.
   */
  update(source: string): boolean {
    const existed = existsSync(join(this.folder, MANIFEST));
    const names = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter(
      (name) => name !== MANIFEST && statSync(join(source, name)).isFile(),
    );
    const changes = [...names, MANIFEST].map((name) => this.#put(name, readFileSync(join(source, name))));
    this.#retireWorkers(names);
    return existed && changes.includes(true);
  }

  pair(brokerUrl: string): void {
    this.#put(PAIRING_FILE, pairingOf(brokerUrl));
  }

  /** Takes a pairing back, unless a bridge has written its own since. Tells whether it did. */
  unpair(brokerUrl: string): boolean {
    if (!this.#holds(PAIRING_FILE, pairingOf(brokerUrl))) return false;
    rmSync(join(this.folder, PAIRING_FILE), { force: true });
    return true;
  }

  /** Puts a new token into a pairing that has the old one. Tells whether there was such a pairing. */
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
      replaceFile(file, content, { draftIn: this.home });
    });
    return true;
  }

  /** The latest ones stay: a browser that has not reloaded the extension still goes by an earlier manifest. */
  #retireWorkers(current: string[]): void {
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
