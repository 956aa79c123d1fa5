import type { CallResult, TestClient } from '@nexus/testkit';
import * as z from 'zod';
import { Shown } from './shown.js';

/** These reach into a page by other ways than its interface, or run steps that cannot be checked here. */
const REFUSED_TOOLS = ['browser_javascript', 'browser_mock', 'browser_page_tools', 'browser_workflow'];
const HISTORY = ['back', 'forward', 'reload'];

const Arguments = z.looseObject({
  target: z.string().optional(),
  // A target in browser_fill_form, and a boolean in browser_type.
  submit: z.union([z.string(), z.boolean()]).optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  url: z.string().optional(),
  fields: z.array(z.looseObject({ target: z.string() })).default([]),
  actions: z.array(z.object({ name: z.string(), input: z.looseObject({}).default({}) })).default([]),
});

/** A client that knows no more than a model would: a call may use only what an earlier result showed. */
export class Agent {
  /** Every call with its time and its result. */
  transcript = '';
  readonly #shown = new Shown();

  /** @param startUrl The one address that the task gives. */
  constructor(
    private readonly client: Pick<TestClient, 'call'>,
    private readonly startUrl: string,
  ) {}

  /** Throws if the call uses something that was not shown, or if it fails. */
  async call(tool: string, args: Record<string, unknown> = {}): Promise<CallResult> {
    this.#check(tool, args);
    const start = Date.now();
    const result = await this.client.call(tool, args);
    this.transcript += `> ${tool} ${JSON.stringify(args)} (${Date.now() - start} ms)\n${result.text}\n\n`;
    if (result.isError) throw new Error(`${tool} failed: ${result.text}`);
    this.#shown.add(result);
    return result;
  }

  #check(tool: string, args: Record<string, unknown>): void {
    if (REFUSED_TOOLS.includes(tool)) throw new Error(`A task may not use ${tool}.`);
    const { target, submit, from, to, url, fields, actions } = Arguments.parse(args);

    for (const each of [target, submit, from, to, ...fields.map((field) => field.target)]) {
      if (typeof each === 'string' && !this.#shown.hasTarget(each))
        throw new Error(`No earlier result showed the target ${each}`);
    }
    // The url of browser_wait is a condition, and leads nowhere.
    if (url !== undefined && tool !== 'browser_wait' && !this.#knowsAddress(url))
      throw new Error(`No earlier result showed the address ${url}`);
    if ('coordinate' in args && !this.#shown.hasScreenshot)
      throw new Error('No earlier result showed a screenshot to take coordinates from.');
    for (const { name, input } of actions) this.#check(name, input);
  }

  #knowsAddress(url: string): boolean {
    return url === this.startUrl || HISTORY.includes(url) || this.#shown.hasAddress(url);
  }
}

/** The first group of `pattern` in a result: what a model would read there. */
export function read({ text }: CallResult, pattern: RegExp): string {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`The result does not show ${pattern}:\n${text}`);
  return found;
}
