import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PAIRING_FILE, type Pairing } from '@nexus/protocol';
import { onDisk } from '../files/disk-errors.js';
import { replaceFile } from '../files/replace.js';
import { readBuild } from '../updates/builds.js';
import type { LoadedCopy } from '../updates/extension-updates.js';

const MANIFEST = 'manifest.json';
/** The name of a worker's file holds the id of its build, as does that of the folder with the build's other code. */
const WORKER = /^worker-(\w+)\.js$/;
const OLD_BUILDS_KEPT = 3;

/** The extension in `NEXUS_HOME/extension`, which the user loads into their own browser. */
export class ExtensionCopy {
  /** @param folder Another copy below `home`, such as that of a launched browser. */
  constructor(
    private readonly home: string,
    readonly folder = join(home, 'extension'),
  ) {}

  /**
   * Updates the copy to the build in `source`. Returns true if an existing copy was changed.
   *
   * A browser may read the folder at any moment, and unloads an extension whose files are missing. So the
   * folder is never removed, each file is replaced atomically, and the manifest, which names the other files,
   * is written last.
   */
  update(source: string): boolean {
    const existed = existsSync(join(this.folder, MANIFEST));
    const files = readBuild(source);
    if (!files) throw new Error(`The extension in ${source} is incomplete. Build or install it again.`);
    const inOrder = [...files].sort(([a], [b]) => Number(a === MANIFEST) - Number(b === MANIFEST));
    const changes = inOrder.map(([name, content]) => this.#put(name, content));
    this.#removeOldBuilds([...files.keys()]);
    return existed && changes.includes(true);
  }

  /** The copy as one that the person has loaded, and that reloads itself. */
  asLoaded(source: string): LoadedCopy {
    return {
      update: () => this.update(source),
      remedy: `In chrome://extensions, choose "Load unpacked" and ${this.folder}, which is kept up to date. Or copy that folder over the loaded one.`,
    };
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
   * Keeps the latest few, because a browser that has not reloaded the extension still runs an earlier one.
   */
  #removeOldBuilds(current: string[]): void {
    const old = readdirSync(this.folder)
      .filter((name) => WORKER.test(name) && !current.includes(name))
      .map((name) => ({
        name,
        time: statSync(join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
      }))
      .sort((a, b) => b.time - a.time);
    for (const { name } of old.slice(OLD_BUILDS_KEPT))
      for (const part of [name.replace(WORKER, 'build-$1'), name])
        rmSync(join(this.folder, part), { recursive: true, force: true });
  }
}

function pairingOf(brokerUrl: string): Buffer {
  return Buffer.from(JSON.stringify({ version: 1, brokerUrl } satisfies Pairing));
}
