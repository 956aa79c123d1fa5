import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Script as CompiledScript } from 'node:vm';
import { type FolderListing, type FolderTool, SchemaFolder, type SchemaProblem } from '@nexus/mcp-core';
import { RUN_TOOL, tidyArguments, toolNamed } from '@nexus/protocol/tools';
import { codeOf, messageOf } from '../errors.js';
import { utf8Text } from '../files/text.js';
import { LIMITS } from '../scripts/limits.js';
import type { Script } from '../scripts/sandbox/messages.js';
import { asFunction } from '../scripts/sandbox/source.js';

/** A schema file in `NEXUS_HOME/tools`, with its script beside it. */
export interface OwnTool extends FolderTool {
  /** Fills in the schema's defaults. */
  scriptFor(args: Record<string, unknown>): Script;
}

type OnProblem = (problem: SchemaProblem, kind: 'problem' | 'warning') => void;

/** The tools on offer, as their files are now: those of the schema folder, and the user's own. */
export class ToolCatalog {
  readonly served: SchemaFolder;
  readonly #own: SchemaFolder;
  #reported = new Set<string>();

  constructor(
    readonly path: string,
    home: string,
    private readonly onProblem?: OnProblem,
  ) {
    this.served = new SchemaFolder(path, onProblem);
    this.#own = new SchemaFolder(join(home, 'tools'));
  }

  read(): FolderListing {
    const served = this.served.read();
    if (!existsSync(this.#own.path)) return served;
    const { tools, problems, warnings } = this.#own.read();
    const usable = tools.flatMap((tool) => {
      const loaded = this.#withScript(tool);
      if (typeof loaded !== 'string') return loaded;
      problems.push({ file: `${tool.descriptor.name}.json`, cause: loaded });
      return [];
    });
    const located = problems.map(({ file, cause }) => ({ file, cause: `${cause} (in ${this.#own.path})` }));
    for (const problem of located)
      if (!this.#reported.has(JSON.stringify(problem))) this.onProblem?.(problem, 'problem');
    this.#reported = new Set(located.map((problem) => JSON.stringify(problem)));
    return {
      tools: [...served.tools, ...usable],
      problems: [...served.problems, ...located],
      warnings: [...served.warnings, ...warnings],
    };
  }

  find(name: string): FolderTool | undefined {
    return this.served.find(name) ?? this.own(name);
  }

  own(name: string): OwnTool | undefined {
    const tool = isShipped(name) ? undefined : this.#own.find(name);
    const loaded = tool && this.#withScript(tool);
    return typeof loaded === 'string' ? undefined : loaded;
  }

  /** The arguments as the caller meant them. */
  tidy(name: string, args: Record<string, unknown>): Record<string, unknown> {
    const schema = this.find(name)?.descriptor.inputSchema;
    return schema ? tidyArguments(args, schema, name === RUN_TOOL.name ? RUN_TOOL : toolNamed(name)) : args;
  }

  /** A script leaves out `browser_`. */
  fullName(written: string): string {
    const full = `browser_${written}`;
    return isShipped(full) || this.find(full) ? full : written;
  }

  /** Returns the cause if the tool cannot be used. */
  #withScript(tool: FolderTool): OwnTool | string {
    const { name, inputSchema } = tool.descriptor;
    if (isShipped(name) || isShipped(`browser_${name}`) || this.served.find(name))
      return `${name} is the name of a shipped tool, which cannot be replaced`;
    const file = `${name}.js`;
    try {
      const code = readScript(join(this.#own.path, file), file);
      return {
        ...tool,
        scriptFor: (args) => ({ code, args: { ...defaultsOf(inputSchema.properties), ...args } }),
      };
    } catch (error) {
      return codeOf(error) === 'ENOENT'
        ? `there is no ${file} beside it`
        : messageOf(error).replace(/\.$/, '');
    }
  }
}

function isShipped(name: string): boolean {
  return name === RUN_TOOL.name || toolNamed(name) !== undefined;
}

function readScript(path: string, file: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(`${file} is not a regular file`);
  if (stats.size > LIMITS.codeChars)
    throw new Error(`${file} is larger than the limit of ${LIMITS.codeChars} bytes`);
  const code = utf8Text(readFileSync(path), file);
  try {
    // This only parses the code.
    new CompiledScript(asFunction(code), { filename: file });
  } catch (error) {
    const place = error instanceof Error ? error.stack?.split('\n', 1)[0] : file;
    throw new Error(`${place}: ${messageOf(error)}`);
  }
  return code;
}

function defaultsOf(properties: unknown): Record<string, unknown> {
  const fields: [string, { default?: unknown }][] = Object.entries(properties ?? {});
  return Object.fromEntries(
    fields.flatMap(([key, field]) => ('default' in field ? [[key, field.default]] : [])),
  );
}
