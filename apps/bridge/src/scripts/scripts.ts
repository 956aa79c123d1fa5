import type { FolderTool, ToolCallContext } from '@nexus/mcp-core';
import { ToolError } from '@nexus/protocol';
import { RUN_TOOL } from '@nexus/protocol/tools';
import { LIMITS } from './limits.js';
import { countOf, type Outcome, reportFailure, reportSuccess } from './report.js';
import type { Script } from './sandbox/messages.js';
import { ScriptRun, type ScriptServices } from './script-run.js';
import type { Data } from './step-result.js';

/** Some clients give up at the same moment as the bridge would. */
const SHARE_OF_TIMEOUT = 0.9;
const MAX_KEPT = 50;

interface Entry {
  run: ScriptRun;
  /** The same call has the same key. */
  key: string;
  outcome: Promise<Outcome>;
  hasEnded: boolean;
  waiting: number;
  timer?: NodeJS.Timeout;
}

/** The scripts that are running, or whose outcome no caller has got yet. */
export class Scripts {
  readonly #entries = new Set<Entry>();

  constructor(
    private readonly services: ScriptServices,
    private readonly timeoutMs: number,
  ) {}

  /** No script is running, and no outcome waits for its caller. */
  get isIdle(): boolean {
    return this.#entries.size === 0;
  }

  /** A running script is past its first step. */
  get isMidway(): boolean {
    return [...this.#entries].some(
      ({ run, hasEnded }) => !hasEnded && run.steps.some(({ outcome }) => outcome),
    );
  }

  /** Serves `browser_run`, or a tool of the user's own. */
  async call(tool: FolderTool, input: Data, context: ToolCallContext): Promise<unknown> {
    const { name } = tool.descriptor;
    const own = this.services.catalog.own(name);
    const {
      id,
      stop,
      code,
      args = {},
    } = own ? { args: input, id: undefined, stop: false, code: undefined } : parse(input);
    const key = JSON.stringify([name, code, args]);
    // A caller that sends a script again has not got its outcome. A second run would repeat its steps.
    const known = [...this.#entries].find(
      (entry) =>
        entry.run.client.id === context.client.id &&
        (id === undefined ? entry.key === key && (stop || entry.waiting === 0) : entry.run.id === id),
    );
    if (!known && (id !== undefined || stop))
      throw new ToolError(
        'INVALID_ARGUMENTS',
        'You have no such script. Its outcome has been given, or the bridge has restarted. Look at the page before you repeat it.',
      );
    if (stop) known?.run.end(new ToolError('CANCELLED', 'The script was stopped.'));
    const isRepeat = !!known?.hasEnded && id === undefined && !stop;
    const entry =
      known ?? this.#start(key, own?.scriptFor(args) ?? { code: code ?? '', args }, tool, context);

    const { error, result, data } = await this.#waitFor(entry, context);
    context.setData?.(data);
    const repeat =
      '# this is the outcome of the same call, sent earlier; nothing ran again, and the next such call runs anew';
    const whole = isRepeat ? { textParts: [repeat, ...result.textParts] } : result;
    if (error) throw new ToolError(error.code, error.message, whole);
    return whole;
  }

  close(): void {
    for (const { run } of this.#entries)
      run.end(new ToolError('CANCELLED', 'The bridge stopped during the script.'));
  }

  #start(
    key: string,
    script: Script,
    { confirm, readOnly }: FolderTool,
    { client, signal }: ToolCallContext,
  ): Entry {
    if (signal.aborted) throw new ToolError('CANCELLED', 'The call was cancelled before the script began.');
    const ended = [...this.#entries].filter(({ hasEnded }) => hasEnded);
    if (this.#entries.size - ended.length >= LIMITS.scriptsAtOnce)
      throw new ToolError(
        'BUSY',
        `The limit of ${LIMITS.scriptsAtOnce} running scripts is reached. Wait for one to end.`,
      );
    for (const old of ended.slice(0, -MAX_KEPT)) this.#forget(old);

    const run = new ScriptRun(client, this.services);
    const outcome = run
      .run(script, { confirm, readOnly })
      .then(
        (returned) => reportSuccess(run, returned, this.services),
        (thrown) => reportFailure(run, thrown, this.services),
      )
      .finally(() => {
        entry.hasEnded = true;
        this.#restartTimer(entry);
      });
    const entry: Entry = { run, key, outcome, hasEnded: false, waiting: 0 };
    this.#entries.add(entry);
    return entry;
  }

  async #waitFor(entry: Entry, { signal, progress }: ToolCallContext): Promise<Outcome> {
    const { run } = entry;
    const cancel = () => run.end(new ToolError('CANCELLED', 'The script was cancelled.'));
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), this.timeoutMs * SHARE_OF_TIMEOUT);
    });
    entry.waiting++;
    this.#restartTimer(entry);
    signal.addEventListener('abort', cancel);
    run.progressListeners.add(progress);

    const outcome = await Promise.race([entry.outcome, timeUp]);

    clearTimeout(timer);
    run.progressListeners.delete(progress);
    signal.removeEventListener('abort', cancel);
    entry.waiting--;
    this.#restartTimer(entry);
    if (!outcome) throw this.#stillRunning(run);
    // A caller that has cancelled gets no answer, and so does not know what was done.
    if (!signal.aborted || run.steps.length === 0) this.#forget(entry);
    return outcome;
  }

  #stillRunning({ id, steps, progress }: ScriptRun): ToolError {
    const how = this.services.catalog.find(RUN_TOOL.name)
      ? `To wait for it, call ${RUN_TOOL.name} with id="${id}"; add stop=true to end it.`
      : 'To wait for it, repeat this call.';
    return new ToolError(
      'STILL_RUNNING',
      `The script has begun ${countOf(steps)}, and is at ${progress}. ${how}`,
    );
  }

  #restartTimer(entry: Entry): void {
    clearTimeout(entry.timer);
    if (entry.waiting > 0) return;
    const message = `No call has waited for the script for ${LIMITS.unattendedMs / 60_000} minutes.`;
    entry.timer = entry.hasEnded
      ? setTimeout(() => this.#forget(entry), LIMITS.keptMs).unref()
      : setTimeout(() => entry.run.end(new ToolError('CANCELLED', message)), LIMITS.unattendedMs).unref();
  }

  #forget(entry: Entry): void {
    clearTimeout(entry.timer);
    this.#entries.delete(entry);
  }
}

function parse(input: Data) {
  const parsed = RUN_TOOL.input.parse(input);
  const [code, id] = [parsed.code?.trim() ? parsed.code : undefined, parsed.id || undefined];
  if ((code === undefined) === (id === undefined))
    throw new ToolError('INVALID_ARGUMENTS', 'Give either code, or the id of a script that is running.');
  return { ...parsed, code, id };
}
