import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ToolError } from '@nexus/protocol';
import { type FolderTool, parseToolFile } from './tool-file.js';

const MAX_FILE_BYTES = 2 ** 20;
const MAX_CAUSE_CHARS = 500;
const MAX_TOOLS_IN_CLIENTS = 40;

export interface SchemaProblem {
  /** A file's name, or the folder's path when the problem is the folder's. */
  file: string;
  cause: string;
}

export interface FolderListing {
  tools: FolderTool[];
  /** Files that were skipped, or the folder if it cannot be read. */
  problems: SchemaProblem[];
  /** Tools that are served, but that some clients will reject. */
  warnings: SchemaProblem[];
}

type LoadedFile = { text?: string } & ({ tool: FolderTool; warnings: string[] } | { cause: string });

/**
 * The tools in a folder of `*.json` files, as they are now.
 *
 * Files are compared by content, because a timestamp can miss a quick edit and a watcher can be late.
 * They are read synchronously: for a small file, that is quicker than a trip through the thread pool.
 */
export class SchemaFolder {
  #files = new Map<string, LoadedFile>();
  #fileOfTool = new Map<string, string>();
  #reported = new Set<string>();

  /** @param onProblem Called once for each problem or warning, when it first appears. */
  constructor(
    readonly path: string,
    private readonly onProblem?: (problem: SchemaProblem, kind: 'problem' | 'warning') => void,
  ) {}

  /** Reads the whole folder. Only changed files are parsed again. */
  read(): FolderListing {
    const listing: FolderListing = { tools: [], problems: [], warnings: [] };
    this.#files = new Map(this.#fileNames(listing).map((file) => [file, this.#load(file)]));
    this.#fileOfTool = new Map();

    for (const [file, loaded] of this.#files) {
      if ('cause' in loaded) {
        listing.problems.push({ file, cause: loaded.cause });
        continue;
      }
      const { name } = loaded.tool.descriptor;
      // A stray copy ("x - Copy.json") sorts first, and must not win over the tool's own file.
      const ownFile = `${name}.json`;
      const winner = this.#fileOfTool.get(name) ?? (toolIn(this.#files.get(ownFile), name) ? ownFile : file);
      if (winner !== file) {
        listing.problems.push({ file, cause: `duplicate: ${winner} already defines the tool ${name}` });
        continue;
      }
      this.#fileOfTool.set(name, file);
      listing.tools.push(loaded.tool);
      listing.warnings.push(...loaded.warnings.map((cause) => ({ file, cause })));
    }
    if (listing.tools.length > MAX_TOOLS_IN_CLIENTS) {
      const cause = `${listing.tools.length} tools, but some clients accept only ${MAX_TOOLS_IN_CLIENTS}`;
      listing.warnings.push({ file: this.path, cause });
    }
    this.#report(listing);
    return listing;
  }

  /** One tool. While its own file is unchanged, no other file is read. */
  find(name: string): FolderTool | undefined {
    const file = this.#fileOfTool.get(name);
    if (file === `${name}.json`) {
      const loaded = this.#load(file);
      if (loaded === this.#files.get(file)) return toolIn(loaded, name);
    }
    return this.read().tools.find(({ descriptor }) => descriptor.name === name);
  }

  #fileNames({ problems }: FolderListing): string[] {
    try {
      // Names with a leading dot are editors' locks and macOS's resource forks.
      return readdirSync(this.path)
        .filter((name) => /^[^.].*\.json$/i.test(name))
        .sort();
    } catch (thrown) {
      const isMissing = thrown instanceof Error && 'code' in thrown && thrown.code === 'ENOENT';
      const cause = isMissing ? 'does not exist' : `cannot be read: ${ToolError.from(thrown).message}`;
      problems.push({ file: this.path, cause: `the schema folder ${cause}` });
      return [];
    }
  }

  #load(file: string): LoadedFile {
    let text: string | undefined;
    try {
      const path = join(this.path, file);
      const stats = statSync(path);
      if (!stats.isFile()) return { cause: 'not a regular file' };
      if (stats.size > MAX_FILE_BYTES) return { cause: 'larger than the limit of 1 MiB' };
      const bytes = readFileSync(path);
      if (!isUtf8(bytes)) return { cause: 'not UTF-8 text; save it with the encoding UTF-8' };
      text = new TextDecoder().decode(bytes);
      const known = this.#files.get(file);
      return known?.text === text ? known : { text, ...parseToolFile(text) };
    } catch (thrown) {
      // The parser quotes the file, line breaks included, and a cause must fit on one line of a log.
      const message = ToolError.from(thrown)
        .message.slice(0, MAX_CAUSE_CHARS)
        .replace(/[\s\p{C}]+/gu, ' ');
      const isJsonFault = thrown instanceof SyntaxError && message.includes('JSON');
      return { text, cause: isJsonFault ? `not valid JSON in UTF-8: ${message}` : message };
    }
  }

  #report({ problems, warnings }: FolderListing): void {
    const before = this.#reported;
    this.#reported = new Set();
    for (const [index, problem] of [...problems, ...warnings].entries()) {
      const key = JSON.stringify(problem);
      this.#reported.add(key);
      if (!before.has(key)) this.onProblem?.(problem, index < problems.length ? 'problem' : 'warning');
    }
  }
}

function toolIn(loaded: LoadedFile | undefined, name: string): FolderTool | undefined {
  return loaded && 'tool' in loaded && loaded.tool.descriptor.name === name ? loaded.tool : undefined;
}
