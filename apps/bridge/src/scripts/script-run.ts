import { randomBytes } from 'node:crypto';
import { type ClientInfo, ToolError } from '@nexus/protocol';
import { RUN_TOOL, type ToolDefinition, toolNamed } from '@nexus/protocol/tools';
import pLimit from 'p-limit';
import type { ExtensionCalls } from '../server/extension-calls.js';
import type { OwnTool, ToolCatalog } from '../tools/catalog.js';
import { LIMITS } from './limits.js';
import { type Returned, runInSandbox, ScriptFailure, scriptError } from './sandbox/index.js';
import type { Request, Script } from './sandbox/messages.js';
import { ScriptFiles } from './script-files.js';
import { ScriptTabs } from './script-tabs.js';
import { type Data, dataOf, textOf } from './step-result.js';

/** A script cannot catch these. After `EXTENSION_REPLACED`, its next step would run with other logins. */
export const ENDING_CODES = new Set([
  'BLOCKED',
  'DENIED',
  'NOT_ANSWERED',
  'STOPPED',
  'CANCELLED',
  'EXTENSION_REPLACED',
]);

export interface StepRecord {
  tool: string;
  line: number | undefined;
  /** `ok` or an error's code. Undefined while the step runs. */
  outcome?: string;
  /** The first line of its result, or its error's message. */
  summary?: string;
  onlyReads: boolean;
}

export interface ScriptServices {
  home: string;
  catalog: ToolCatalog;
  calls: ExtensionCalls;
}

/** What the schema files of the tools that led to a step demand of it. */
interface Demands {
  confirm: boolean;
  readOnly: boolean;
}

/** One script, with the tools of the user's own that it calls, from its start to its end. */
export class ScriptRun {
  readonly id = randomBytes(3).toString('hex');
  readonly steps: StepRecord[] = [];
  readonly logs: string[] = [];
  readonly notes = new Set<string>();
  readonly files: ScriptFiles;
  readonly tabs = new ScriptTabs();
  readonly progressListeners = new Set<(message: string) => void>();
  progress = 'starting';
  readonly #ending = new AbortController();
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #inTurn = pLimit(LIMITS.stepsAtOnce);
  #requests = 0;
  #sandboxes = 0;

  constructor(
    readonly client: ClientInfo,
    private readonly services: ScriptServices,
  ) {
    this.files = new ScriptFiles(services.home);
  }

  /** Settles once no step is running. */
  async run(script: Script, demands: Demands): Promise<Returned> {
    try {
      const returned = await this.#execute(script, demands);
      if (returned.text !== undefined || this.#requests + this.logs.length > 0) return returned;
      throw scriptError(
        'It ran no step and returned nothing. Write the statements themselves, not a function, and use return',
      );
    } finally {
      this.end(new ToolError('CANCELLED', 'The script has ended.'));
      await Promise.allSettled(this.#inFlight);
    }
  }

  end(reason: ToolError): void {
    this.#ending.abort(reason);
  }

  async #execute(script: Script, demands: Demands): Promise<Returned> {
    if (script.code.length > LIMITS.codeChars)
      throw new ToolError(
        'TOO_LARGE',
        `A script may have ${LIMITS.codeChars} characters. Pass data in args, or read it from a file.`,
      );
    if (this.#sandboxes === LIMITS.sandboxesPerScript)
      throw scriptError(
        `More than ${LIMITS.sandboxesPerScript - 1} tools that are scripts would run at once, or within each other`,
      );
    this.#sandboxes++;
    return runInSandbox(script, {
      signal: this.#ending.signal,
      log: (text) => this.logs.push(text),
      serve: (request) => {
        const served = this.#serve(request, demands);
        this.#inFlight.add(served);
        return served.finally(() => this.#inFlight.delete(served));
      },
    }).finally(() => this.#sandboxes--);
  }

  async #serve({ kind, name, input, line }: Request, demands: Demands): Promise<unknown> {
    try {
      this.#ending.signal.throwIfAborted();
      if (++this.#requests > LIMITS.steps)
        throw scriptError(`It has reached the limit of ${LIMITS.steps} steps`);
      if (kind === 'tool') return await this.#callTool(name, input, line, demands);
      const work = () => (kind === 'save' ? this.files.save(name, input) : this.files.read(name));
      return await this.#inTurn(() => this.services.calls.audited(kind, this.client, work));
    } catch (thrown) {
      const error = ToolError.from(thrown);
      // A `ScriptFailure` is a broken rule of scripts. The errors of tools are plain.
      if (ENDING_CODES.has(error.code) || error instanceof ScriptFailure)
        this.end(new ScriptFailure(error, line));
      throw error;
    }
  }

  async #callTool(written: string, input: unknown, line: number | undefined, demands: Demands) {
    const { catalog } = this.services;
    const name = catalog.fullName(written);
    if (typeof input !== 'object' || !input || Array.isArray(input))
      throw new ToolError(
        'INVALID_ARGUMENTS',
        `browser.${written} takes one object, with the arguments of ${name}.`,
      );
    if (name === RUN_TOOL.name)
      throw new ToolError('INVALID_ARGUMENTS', 'A script cannot start another script.');
    const args = catalog.tidy(name, { ...input });
    const own = catalog.own(name);
    return own ? this.#callOwnTool(own, args, demands) : this.#step(name, args, line, demands);
  }

  async #callOwnTool(tool: OwnTool, args: Data, outer: Demands) {
    const { name } = tool.descriptor;
    tool.checkArguments(args);
    const demands = { confirm: outer.confirm || tool.confirm, readOnly: outer.readOnly || tool.readOnly };
    const work = () => this.#execute(tool.scriptFor(args), demands);
    try {
      const { text = '', value } = await this.services.calls.audited(name, this.client, work);
      return { text, data: { value } };
    } catch (error) {
      if (!(error instanceof ScriptFailure)) throw error;
      throw new ToolError(
        error.code,
        `${name}.js${error.line ? `, line ${error.line}` : ''}: ${error.message}`,
        error.result,
      );
    }
  }

  async #step(name: string, args: Data, line: number | undefined, demands: Demands) {
    const definition: ToolDefinition | undefined = toolNamed(name);
    const onlyReads = !!(definition ?? this.services.catalog.find(name))?.readOnly;
    const isHarmless = onlyReads || (!definition?.runsSteps && !!definition?.isHarmless?.(args));
    if (demands.readOnly && !isHarmless)
      throw new ToolError(
        'BLOCKED',
        `${name} did not run: the tool that calls it is marked with readOnlyHint.`,
      );
    const leaveTab = this.tabs.begin(name, args, onlyReads);
    let tabId: number | undefined;
    const { signal } = this.#ending;
    const send = (input: Data, progress: (message: string) => void) =>
      this.services.calls.call(
        name,
        input,
        { client: this.client, signal, progress },
        {
          confirm: demands.confirm && !isHarmless,
          withData: true,
          step: { lastTab: this.tabs.last },
          onMeta: (meta) => {
            tabId = meta.tabId;
          },
        },
      );

    return this.#inTurn(async () => {
      // Steps that the script started together are all checked before the first is sent.
      await new Promise(setImmediate);
      signal.throwIfAborted();
      const record: StepRecord = { tool: name, line, onlyReads };
      const title = `step ${this.steps.push(record)} (${name})`;
      const progress = (message?: string) => this.#report(message ? `${title}: ${message}` : title);
      progress();
      try {
        let reply = await send(args, progress);
        while (reply.data?.unfinished) reply = await send({ cursor: reply.data.cursor }, progress);
        const text = textOf(reply.result);
        const { summary, page, notes = [] } = reply.data ?? {};
        Object.assign(record, { outcome: 'ok', summary: [summary, page?.url].filter(Boolean).join(' → ') });
        for (const note of notes) this.notes.add(note);
        return { text, data: dataOf(reply) };
      } catch (thrown) {
        const { code, message } = ToolError.from(thrown);
        Object.assign(record, { outcome: code, summary: message.split('\n', 1)[0] });
        throw thrown;
      }
    }).finally(() => leaveTab(tabId));
  }

  #report(progress: string): void {
    this.progress = progress;
    for (const listener of this.progressListeners) listener(progress);
  }
}
