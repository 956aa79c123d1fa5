import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { ConfigText } from './config-text.js';

const BOM = '\uFEFF';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is no JSON value; names and text need straight double quotes',
  InvalidEscapeCharacter: 'a backslash in text must be doubled',
  InvalidUnicode: 'a backslash in text must be doubled',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a comment is not closed',
  EndOfFileExpected: 'there is more after the closing brace',
};

/** JSON that may have comments and trailing commas. */
export class JsonText implements ConfigText {
  readonly #key: string;
  readonly #text: string;
  /** Undefined if the text is blank or holds only comments. */
  readonly #root: Node | undefined;
  readonly #servers: Node | undefined;

  /** Throws, naming the line and the cause, for text that could not be edited safely. */
  constructor(text: string, serversKey: string) {
    this.#key = serversKey;
    this.#text = text;
    const errors: ParseError[] = [];
    // Replacing the BOM with a space keeps every offset the same.
    const source = text.replace(/^\uFEFF/, ' ');
    this.#root = parseTree(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (first) {
      const code = printParseErrorCode(first.error);
      throw this.#errorAt(first.offset, CAUSES[code] ?? code.replace(/\B[A-Z]/g, ' $&').toLowerCase());
    }
    if (this.#root && this.#root.type !== 'object')
      throw this.#errorAt(this.#root.offset, 'expected an object');
    this.#servers = this.#root && member(this.#root, this.#key);
    if (this.#servers && this.#servers.type !== 'object' && this.#servers.type !== 'null') {
      throw this.#errorAt(this.#servers.offset, `"${this.#key}" must be an object`);
    }
  }

  get value(): unknown {
    return this.#root ? getNodeValue(this.#root) : {};
  }

  server(name: string): unknown {
    const node = this.#servers && member(this.#servers, name);
    return node && getNodeValue(node);
  }

  /**
   * The library's own `modify` is not used: it reformats the neighbouring lines, and moves a comment from the
   * server before to the new one.
   */
  withServer(name: string, entry: object): string {
    if (!this.#root) {
      const gap = /[^\n\uFEFF]$/.test(this.#text) ? this.#eol() : '';
      return this.#text + gap + this.#render({ [this.#key]: { [name]: entry } }, '') + this.#eol();
    }
    if (!this.#servers) return this.#append(this.#root, this.#key, { [name]: entry });
    if (this.#servers.type === 'null') return this.#replace(this.#servers, { [name]: entry });
    const old = member(this.#servers, name);
    return old ? this.#replace(old, entry) : this.#append(this.#servers, name, entry);
  }

  #replace({ offset, length }: Node, value: object): string {
    const text = this.#text;
    return text.slice(0, offset) + this.#render(value, this.#indentAt(offset)) + text.slice(offset + length);
  }

  #append(object: Node, name: string, value: object): string {
    const text = this.#text;
    const brace = object.offset + object.length - 1;
    const last = object.children?.at(-1);
    const lastEnd = last ? last.offset + last.length : object.offset + 1;
    const scanner = createScanner(text, true);
    scanner.setPosition(lastEnd);
    scanner.scan();
    const comma = last && scanner.getTokenOffset() === brace ? ',' : '';

    const comments = text.slice(lastEnd, brace).trimEnd();
    const space = text.slice(lastEnd + comments.length, brace);
    const outer = this.#indentAt(object.offset);
    const indent = outer + this.#indentUnit();
    const added = `${this.#eol()}${indent}${JSON.stringify(name)}: ${this.#render(value, indent)}`;
    const closing = space.includes('\n') ? space : this.#eol() + outer + space;
    return text.slice(0, lastEnd) + comma + comments + added + closing + text.slice(brace);
  }

  #render(value: object, indent: string): string {
    return JSON.stringify(value, null, this.#indentUnit()).replaceAll('\n', this.#eol() + indent);
  }

  #eol(): string {
    return this.#text.includes('\r\n') ? '\r\n' : '\n';
  }

  #indentUnit(): string {
    const first = this.#root?.children?.[0];
    return (first && this.#indentAt(first.offset)) || '  ';
  }

  #indentAt(offset: number): string {
    const line = this.#text.slice(this.#text.lastIndexOf('\n', offset) + 1, offset);
    return /^[ \t]*/.exec(line)?.[0] ?? '';
  }

  #errorAt(offset: number, cause: string): Error {
    const lines = this.#text
      .slice(0, offset)
      .replace(BOM, '')
      .split(/\r\n?|\n/);
    return new Error(`line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause}`);
  }
}

/** If two members have the same name, the last one counts, as it does for `JSON.parse` in the clients. */
function member(object: Node, name: string): Node | undefined {
  return object.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];
}
