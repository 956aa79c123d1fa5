import { isDeepStrictEqual } from 'node:util';
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import * as z from 'zod';
import type { ConfigText } from './config-text.js';

const Table = z.record(z.string(), z.unknown());
type Table = z.infer<typeof Table>;

/** A table's header or a key with its value, and the keys that lead to it from the top of the file. */
interface Definition {
  node: AST.TOMLTable | AST.TOMLKeyValue;
  path: string[];
}

type Edit = [from: number, to: number, text: string];

/** TOML, which is edited in place: the libraries that write it drop or move comments. */
export class TomlText implements ConfigText {
  readonly value: Table;
  readonly #servers: Table;
  readonly #definitions: Definition[];
  readonly #eol: string;

  constructor(
    private readonly text: string,
    private readonly serversKey: string,
  ) {
    const tree = parse(text);
    this.value = getStaticTOMLValue(tree);
    const servers = Table.safeParse(this.value[serversKey] ?? {});
    if (!servers.success) throw new Error(`"${serversKey}" must be a table`);
    this.#servers = servers.data;
    this.#definitions = definitionsIn(tree.body[0].body, []);
    this.#eol = text.includes('\r\n') ? '\r\n' : '\n';
  }

  server(name: string): unknown {
    return Object.hasOwn(this.#servers, name) ? this.#servers[name] : undefined;
  }

  withServer(name: string, entry: Table): string {
    const text = this.#editsFor(name, entry)
      .sort(([a], [b]) => b - a)
      .reduce((whole, [from, to, part]) => whole.slice(0, from) + part + whole.slice(to), this.text);
    const wanted = { ...this.value, [this.serversKey]: { ...this.#servers, [name]: entry } };
    if (isDeepStrictEqual(getStaticTOMLValue(parse(text)), wanted)) return text;
    throw new Error('the entry cannot be set without a change to other settings');
  }

  #editsFor(name: string, entry: Table): Edit[] {
    const path = [this.serversKey, name];
    const own = this.#at(path);
    if (own?.type === 'TOMLKeyValue') return [[...own.value.range, inline(entry)]];
    if (own) return this.#editsInTable(own, path, Table.parse(this.server(name)), entry);

    const servers = this.#at([this.serversKey]);
    if (servers?.type === 'TOMLKeyValue') {
      const afterBrace = servers.value.range[0] + 1;
      const comma = Object.keys(this.#servers).length > 0 ? ',' : ' ';
      return [[afterBrace, afterBrace, ` ${pair([name, entry])}${comma}`]];
    }
    const gap = this.text.trim() ? this.#eol.repeat(this.text.endsWith('\n') ? 1 : 2) : '';
    const lines = [`[${path.map(key).join('.')}]`, ...Object.entries(entry).map(pair), ''];
    return [...this.#removals(path), [this.text.length, this.text.length, gap + lines.join(this.#eol)]];
  }

  /** Touches only the keys that change, so that the user's comments in the table stay. */
  #editsInTable(table: AST.TOMLTable, path: string[], old: Table, entry: Table): Edit[] {
    const edits: Edit[] = [];
    let added = '';
    for (const name of Object.keys({ ...old, ...entry })) {
      if (isDeepStrictEqual(old[name], entry[name])) continue;
      const node = this.#at([...path, name]);
      if (name in entry && node?.type === 'TOMLKeyValue') {
        edits.push([...node.value.range, inline(entry[name])]);
        continue;
      }
      edits.push(...this.#removals([...path, name]));
      if (name in entry) added += this.#eol + pair([name, entry[name]]);
    }
    const headerEnd = this.#lineEnd(table.key.range[1]);
    return [...edits, [headerEnd, headerEnd, added]];
  }

  /** Removes everything at or below the path. A comment beside it stays. */
  #removals(path: string[]): Edit[] {
    return this.#definitions
      .filter((definition) => path.every((part, index) => definition.path[index] === part))
      .filter(({ node }) => node.parent.type !== 'TOMLInlineTable')
      .map(({ node }): Edit => {
        const end = node.type === 'TOMLTable' ? this.text.indexOf(']', node.key.range[1]) + 1 : node.range[1];
        const rest = /^[ \t]*(\r?\n)?/.exec(this.text.slice(end))?.[0] ?? '';
        return [node.range[0], end + rest.length, ''];
      });
  }

  #at(path: string[]): Definition['node'] | undefined {
    return this.#definitions.find((definition) => isDeepStrictEqual(definition.path, path))?.node;
  }

  #lineEnd(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/);
  }
}

function parse(text: string): AST.TOMLProgram {
  try {
    // Replacing the BOM with a space keeps every offset the same.
    return parseTOML(text.replace(/^\uFEFF/, ' '), { tomlVersion: '1.1' });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new Error(`line ${error.lineNumber}, column ${error.column + 1}: ${error.message}`);
  }
}

function definitionsIn(nodes: Definition['node'][], parent: string[]): Definition[] {
  return nodes.flatMap((node) => {
    const path = [...parent, ...getStaticTOMLValue(node.key)];
    const holder = node.type === 'TOMLTable' ? node : node.value;
    return [{ node, path }, ...('body' in holder ? definitionsIn(holder.body, path) : [])];
  });
}

function key(name: string): string {
  return /^[\w-]+$/.test(name) ? name : JSON.stringify(name);
}

function pair([name, value]: [string, unknown]): string {
  return `${key(name)} = ${inline(value)}`;
}

/** TOML writes strings, numbers and booleans as JSON does. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (value && typeof value === 'object') return `{ ${Object.entries(value).map(pair).join(', ')} }`;
  return JSON.stringify(value);
}
