import { ToolError } from '@nexus/protocol';
import type { Folders } from '../files/confinement.js';
import { readUpload } from '../files/read.js';
import { saveFile } from '../files/save.js';
import { utf8Text } from '../files/text.js';
import { LIMITS } from './limits.js';

/** A script's `save` and `read`, which reach only `files/`. */
export class ScriptFiles {
  readonly saved: string[] = [];
  /** A name that is taken gets a number. Reading by that name must still give what this script saved. */
  readonly #pathOf = new Map<string, string>();
  readonly #folders: Folders;
  #bytes = 0;

  constructor(home: string) {
    this.#folders = { home, roots: [] };
  }

  async save(name: string, text: unknown): Promise<string> {
    if (typeof text !== 'string')
      throw new ToolError('INVALID_ARGUMENTS', 'save takes a name and a text. Use JSON.stringify for data.');
    const content = Buffer.from(text);
    this.#bytes += content.length;
    if (this.#bytes > LIMITS.savedBytes)
      throw new ToolError('TOO_LARGE', `A script may save ${LIMITS.savedBytes / 2 ** 20} MB in all.`);
    const { path } = await saveFile(this.#folders, name, content);
    this.#pathOf.set(name, path);
    this.saved.push(path);
    return path;
  }

  async read(name: string): Promise<string> {
    const file = await readUpload(this.#folders, this.#pathOf.get(name) ?? name).catch((thrown) => {
      if (ToolError.from(thrown).code !== 'PATH_NOT_ALLOWED') throw thrown;
      throw new ToolError(
        'PATH_NOT_ALLOWED',
        `${JSON.stringify(name)} is no file in files/, the only folder that a script may read.`,
      );
    });
    return utf8Text(Buffer.from(file.data, 'base64'), file.name);
  }
}
