import type { CallResult, TestClient } from '@nexus/testkit';
import * as z from 'zod';
import { assertKnownCode } from './code.js';
import { type Request, Shown } from './shown.js';

/** These reach into a page by other ways than its interface, or run steps that cannot be checked here. */
const REFUSED_TOOLS = [
  'browser_javascript',
  'browser_mock',
  'browser_page_tools',
  'browser_storage',
  'browser_workflow',
];
const HISTORY = ['back', 'forward', 'reload'];

const Arguments = z.looseObject({
  target: z.string().optional(),
  // A target in browser_fill_form, and a boolean in browser_type.
  submit: z.union([z.string(), z.boolean()]).optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  next: z.string().optional(),
  url: z.string().optional(),
  query: z.string().default(''),
  code: z.string().default(''),
  // A script's values belong in its code, where they are checked.
  args: z.never().optional(),
  fields: z.array(z.looseObject({ target: z.string() })).default([]),
  actions: z.array(z.object({ name: z.string(), input: z.looseObject({}).default({}) })).default([]),
});

/** A client that knows no more than a model would: a call may use only what an earlier result showed. */
export class Agent {
  /** Every call with its time and its result. */
  transcript = '';
  readonly #shown: Shown;

  constructor(
    private readonly client: Pick<TestClient, 'call'>,
    request: Request,
  ) {
    this.#shown = new Shown(request);
  }

  /** Throws if the call uses something that was not shown, or if it fails. A long script is waited for. */
  async call(tool: string, args: Record<string, unknown> = {}): Promise<CallResult> {
    this.#check(tool, args);
    const start = Date.now();
    const result = await this.client.call(tool, args);
    this.transcript += `> ${tool} ${JSON.stringify(args)} (${Date.now() - start} ms)\n${result.text}\n\n`;
    const running = /^STILL_RUNNING: .* id="(\w+)"/.exec(result.text)?.[1];
    if (result.isError && running) return this.call('browser_run', { id: running });
    if (result.isError) throw new Error(`${tool} failed: ${result.text}`);
    this.#shown.add(result);
    return result;
  }

  #check(tool: string, args: Record<string, unknown>): void {
    if (REFUSED_TOOLS.includes(tool)) throw new Error(`A task may not use ${tool}.`);
    const { target, submit, from, to, next, url, query, code, fields, actions } = Arguments.parse(args);
    const refused = REFUSED_TOOLS.find((name) => code.includes(name.replace('_', '.')));
    if (refused) throw new Error(`A task may not use ${refused}.`);
    assertKnownCode(code, this.#shown);
    this.#shown.assertKnown(query, 'look');

    for (const each of [target, submit, from, to, next, ...fields.map((field) => field.target)]) {
      if (typeof each === 'string') this.#shown.assertTarget(each);
    }
    // The url of browser_wait is a condition, and leads nowhere.
    if (url !== undefined && tool !== 'browser_wait' && !this.#knowsAddress(url))
      throw new Error(`No earlier result showed the address ${url}`);
    if ('coordinate' in args && !this.#shown.hasScreenshot)
      throw new Error('No earlier result showed a screenshot to take coordinates from.');
    for (const { name, input } of actions) this.#check(name, input);
  }

  #knowsAddress(url: string): boolean {
    return HISTORY.includes(url) || this.#shown.hasAddress(url);
  }
}

/** The first group of `pattern` in a result: what a model would read there. */
export function read({ text }: Pick<CallResult, 'text'>, pattern: RegExp): string {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`The result does not show ${pattern}:\n${text}`);
  return found;
}
