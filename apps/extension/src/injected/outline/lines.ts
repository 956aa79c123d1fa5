import {
  escapeLineStart,
  escapeRefs,
  head,
  isBlankText,
  nameKey,
  REF_MARK,
  restoreSpaces,
  squeeze,
} from '../../shared/text.js';
import { isLoadingText } from '../semantics/states.js';

/** What the outline says of an element: `heading "Orders"` has the role `heading` and the name `Orders`. */
export interface Token {
  role: string;
  name: string;
  /** How far a progress bar or a meter has come. */
  value?: string | null;
}

export interface Line {
  depth: number;
  text: string;
  /** The block that the line stands in. */
  owner: Element;
  /** The text nodes and elements that the line was made from. */
  nodes: Node[];
  /** Those of them that are written as tokens. */
  tokens: Map<Node, Token>;
  /** The page's own text, without the tokens. */
  words: string;
  /** The element that the line starts with. Absent when it starts with the page's own text. */
  first?: Token;
  /** The content of this frame element belongs below the line. */
  frame?: Element;
}

/** The line that introduces a section. */
export type Header = Required<Pick<Line, 'text' | 'first'>>;

/** A longer run of text goes on in the next line, so that any line fits a result. */
const MAX_LINE = 1800;
/** Deeper sections are indented no further, or the outline would grow with the square of their depth. */
const MAX_DEPTH = 40;
const MAX_BLANKS = 20;
/** After this many nameless controls that are alike, as in a heat map, the next ones are written as their refs alone. */
const MAX_ALIKE = 3;

/** These are named by the user's input or by where they lead, so "Loading…" in their name says nothing of the page. */
const NEVER_LOADING = new Set(['textbox', 'searchbox', 'combobox', 'link', 'option']);

/** Whether the line shows that the page is not done yet, in words or by a progress bar without a value. */
export function showsLoading({ first, text, nodes }: Line): boolean {
  if (!first) return isLoadingText(text);
  if (first.role === 'progressbar' && !first.value && nodes.length === 1) return true;
  return !NEVER_LOADING.has(first.role) && isLoadingText(first.name);
}

/** Joins text and controls into lines. A section's line is written only once the section has content. */
export class LineWriter {
  /** Finished lines. The first `#taken` of them have been read: `shift` is slow on the many lines of a long text. */
  #lines: Line[] = [];
  #taken = 0;
  #owner: Element;
  #depth = 0;
  #headers: Line[] = [];
  #written = '';
  /** Page text since the last control. It is escaped as a whole, since a page may spread `[e1]` over elements. */
  #run = '';
  #nodes: Node[] = [];
  #tokens = new Map<Node, Token>();
  #words = '';
  /** Empty lines of code since the last line. They are written if more of it follows. */
  #blanks: number | undefined;
  #first: Token | undefined;
  /** The first line of an item is still to come. */
  #hanging = false;
  #plainLine: Line | undefined;
  /** The label of the control that was just written. */
  #label = '';
  /** The last token without its ref, how many like it stand in a row, and where in the line they end. */
  #alike = { text: '', count: 0, end: 0 };

  constructor(root: Element) {
    this.#owner = root;
  }

  /** How many finished lines have not been taken. */
  get ready(): number {
    return this.#lines.length - this.#taken;
  }

  take(): Line | undefined {
    if (this.#taken > this.ready) [this.#lines, this.#taken] = [this.#lines.slice(this.#taken), 0];
    return this.ready > 0 ? this.#lines[this.#taken++] : undefined;
  }

  text(text: string, node?: Node): void {
    this.#run += text;
    if (node && !isBlankText(text)) this.#nodes.push(node);
  }

  /** Adds the tool's own words, such as a control. Text just before or after it that only repeats `label` is dropped. */
  token(token: Token, text: string, node: Element, label = ''): void {
    const key = label && nameKey(label);
    const dropped = key && this.#dropRepeat(key);
    this.#closeRun();
    this.#label = dropped ? '' : key;
    if (this.#written && this.#written.length + text.length > MAX_LINE) this.#emit();
    if (!this.#written) this.#first = token;
    const bare = token.name ? '' : text.replace(REF_MARK, '');
    const follows = bare !== '' && bare === this.#alike.text && this.#written.length === this.#alike.end;
    const count = follows ? this.#alike.count + 1 : 1;
    const ref = count > MAX_ALIKE && text.match(REF_MARK)?.[0];
    const shown = ref ? `[${ref}]` : text;
    this.#written += /[^\s\uFDD2\uFDD3([]$/.test(this.#written) ? ` ${shown}` : shown;
    this.#alike = { text: bare, count, end: this.#written.length };
    this.#nodes.push(node);
    this.#tokens.set(node, token);
  }

  endLine(frame?: Element): void {
    const plain = this.#written === '';
    this.#closeRun();
    const line = this.#emit(frame);
    if (line) this.#plainLine = plain ? line : undefined;
  }

  /** Ends the line at a break in the text itself. With `keepsBlank`, it may be an empty one. */
  breakLine(keepsBlank: boolean): void {
    const isBlank = !this.#written && isBlankText(this.#run);
    this.endLine();
    if (keepsBlank && isBlank && this.#blanks !== undefined) this.#blanks++;
  }

  /** Starts a block. Returns what ends it. */
  block(owner: Element, { header, item }: { header?: Header; item?: boolean } = {}): () => void {
    this.endLine();
    const outer = { owner: this.#owner, depth: this.#depth };
    this.#owner = owner;
    const line = header && {
      depth: Math.min(this.#depth++, MAX_DEPTH),
      ...header,
      owner,
      nodes: [owner],
      tokens: new Map([[owner, header.first]]),
      words: '',
    };
    if (line) this.#headers.push(line);
    // An item needs no bullet: its first line stands out because the others are indented.
    if (item) this.#hanging = true;
    return () => {
      this.endLine();
      if (line && this.#headers.at(-1) === line) this.#headers.pop();
      if (item) this.#hanging = false;
      this.#owner = outer.owner;
      this.#depth = outer.depth;
    };
  }

  #dropRepeat(key: string): boolean {
    if (!isBlankText(this.#run)) {
      if (nameKey(restoreSpaces(this.#run)) !== key) return false;
      this.#run = '';
      return true;
    }
    const above = this.#written ? undefined : this.#plainLine;
    if (!above || this.ready === 0 || this.#lines.at(-1) !== above || nameKey(above.text) !== key)
      return false;
    this.#lines.pop();
    return true;
  }

  #closeRun(): void {
    if (this.#label && nameKey(restoreSpaces(this.#run)) === this.#label) this.#run = '';
    this.#label = '';
    if (!this.#run) return;
    let run = escapeRefs(squeeze(this.#run));
    this.#run = '';
    if (!this.#written || this.#written.endsWith(' ')) run = run.trimStart();
    else if (/^[^\s\uFDD2\uFDD3.,;:!?)\]]/.test(run)) run = ` ${run}`;
    while (this.#written.length + run.length > MAX_LINE) {
      const piece = head(run, Math.max(MAX_LINE - this.#written.length, 0));
      const space = piece.lastIndexOf(' ');
      // Never part a backslash from the bracket that it escapes.
      const end = space > 0 || this.#written ? Math.max(space, 0) : piece.replace(/\\$/, '').length;
      this.#written += run.slice(0, end);
      this.#words += ` ${run.slice(0, end)}`;
      run = run.slice(end).trimStart();
      const nodes = this.#nodes;
      this.#emit();
      this.#nodes = nodes.slice(-1);
    }
    this.#written += run;
    this.#words += ` ${run}`;
  }

  #emit(frame?: Element): Line | undefined {
    if (!this.#written && this.#nodes.length === 0) return undefined;
    const text = escapeLineStart(restoreSpaces(this.#written.trim()));
    const [tokens, words] = [this.#tokens, restoreSpaces(this.#words)];
    this.#tokens = new Map();
    this.#words = '';
    const nodes = this.#nodes;
    const first = this.#first;
    this.#written = '';
    this.#alike.count = 0;
    this.#first = undefined;
    if (nodes.length > 0) this.#nodes = [];
    if (!text.trim() || nodes.length === 0) return undefined;
    const line: Line = {
      depth: Math.min(this.#depth, MAX_DEPTH),
      text,
      owner: this.#owner,
      nodes,
      tokens,
      words,
      first,
      frame,
    };
    for (const header of this.#headers.splice(0)) this.#lines.push(header);
    if (tokens.size === 0)
      for (let blank = Math.min(this.#blanks ?? 0, MAX_BLANKS); blank > 0; blank--)
        this.#lines.push({ ...line, text: '', words: '' });
    this.#blanks = 0;
    this.#lines.push(line);
    if (this.#hanging) this.#depth++;
    this.#hanging = false;
    return line;
  }
}
