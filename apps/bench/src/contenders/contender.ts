import type { Control, Field } from '../pages.js';
import type { Site } from '../site.js';
import type { Ledger } from './connection.js';

export interface Outline {
  text: string;
  /** When the first part of it had arrived, by `performance.now()`. Absent if it came whole. */
  firstPartAt?: number;
}

/** One way to work a browser. A method that returns text returns what a model would see of the page. */
export interface Contender {
  /** Absent for the floor, which has no tools. */
  readonly ledger?: Ledger;
  toolList?(): Promise<string>;
  open(url: string): Promise<string>;
  /** Opens a page without showing it, where showing a huge one would break the connection. */
  load?: (url: string) => Promise<unknown>;
  /** The handle by which this contender addresses a control of the page that it has shown. */
  refOf(control: Control, seen: string): string;
  /** Fills the form that it has shown, submits it, and sees the page that says `awaited`. */
  submit(seen: string, fields: Field[], button: Control, awaited: string): Promise<string>;
  click(ref: string): Promise<string>;
  fill(ref: string, value: string): Promise<void>;
  evaluate(expression: string): Promise<string>;
  /** A JPEG of the viewport. */
  screenshot(): Promise<Buffer>;
  outline(): Promise<Outline>;
  close(): Promise<void>;
}

export interface Setting {
  site: Site;
  /** The browser's executable. */
  browser: string;
  /** An empty folder of the contender's own. */
  folder: string;
}

export const VIEWPORT = { width: 1280, height: 720 };

export function peerBrowserArgs({ site }: Setting): string[] {
  return [...site.fence, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
}

/** Finds a ref in an outline. `pattern` gets the control's role and quoted name, and captures the ref. */
export function findRef(seen: string, { role, name }: Control, pattern: (title: string) => string): string {
  const ref = new RegExp(pattern(`${role} " ?${name} ?"`)).exec(seen)?.[1];
  if (!ref) throw new Error(`The page as shown has no ${role} "${name}":\n${seen.slice(0, 1000)}`);
  return ref;
}
