import type { Request, Solutions } from '@nexus/tasks';
import type { Control, Field } from '../pages.js';
import type { Site } from '../site.js';
import type { ResultLog } from './connection.js';

export interface Outline {
  text: string;
  /** When the first part of it had arrived, by `performance.now()`. Absent if it came whole. */
  firstPartAt?: number;
}

/**
 * A tool for driving a browser that the benchmark measures. A method that returns text returns what a model
 * would see of the page.
 */
export interface Contender {
  /** Absent for the floor (the bare DevTools commands), which has no tools. */
  readonly resultLog?: ResultLog;
  toolList?(): Promise<string>;
  open(url: string): Promise<string>;
  /** Opens a page without showing it, where showing a huge one would break the connection. */
  load?: (url: string) => Promise<unknown>;
  /** The handle by which this contender addresses a control of the page that it has shown. */
  refOf(control: Control, pageText: string): string;
  /** Fills in and submits the form in `pageText`, and returns the next page, which contains `expectedText`. */
  submit(pageText: string, fields: Field[], button: Control, expectedText: string): Promise<string>;
  click(ref: string): Promise<string>;
  fill(ref: string, value: string): Promise<string>;
  evaluate(expression: string): Promise<string>;
  /** A JPEG of the viewport. */
  screenshot(): Promise<Buffer>;
  outline(): Promise<Outline>;
  /** Its ways to do the whole tasks, by a client that knows only the request. Absent for the floor. */
  solutions?: (request: Request) => Solutions;
  close(): Promise<void>;
}

export interface ContenderSetup {
  site: Site;
  /** The browser's executable. */
  browser: string;
  /** An empty folder of the contender's own. */
  folder: string;
}

export const VIEWPORT = { width: 1280, height: 720 };

export function peerBrowserArgs({ site }: ContenderSetup): string[] {
  return [...site.offlineFlags, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
}

/** Finds a ref in an outline. `pattern` gets the control's role and quoted name, and captures the ref. */
export function findRef(
  pageText: string,
  { role, name }: Control,
  pattern: (title: string) => string,
): string {
  const ref = new RegExp(pattern(`${role} " ?${name} ?"`)).exec(pageText)?.[1];
  if (!ref) throw new Error(`The page as shown has no ${role} "${name}":\n${pageText.slice(0, 1000)}`);
  return ref;
}
