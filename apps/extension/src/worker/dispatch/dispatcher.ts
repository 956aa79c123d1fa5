import { ToolError } from '@nexus/protocol';
import { TOOLS, type ToolDefinition, type ToolName } from '@nexus/protocol/tools';
import * as z from 'zod';
import type { ActivityEntry } from '../../shared/panel.js';
import { shorten } from '../../shared/text.js';
import type { Attachments } from '../browser/attachments.js';
import { nameClosedTab } from '../browser/errors.js';
import { placeAt } from '../page/access.js';
import type { Call, Request } from '../page/call.js';
import { noteLines } from '../page/report.js';
import type { Activity } from '../policy/approval-store.js';
import { changes } from '../policy/decision.js';
import { Gate } from '../policy/gate.js';
import type { RuleSource } from '../policy/rule-source.js';
import { TypedTexts, withoutTypedText } from '../secrets/typed-text.js';
import type { Handlers, Services } from '../tools/handler.js';

/** A call whose arguments have been checked. */
export interface Step {
  name: ToolName;
  run(request: Request): Promise<unknown>;
}

const Args = z.record(z.string(), z.unknown());
/** They take a `tabId`, and yet may do their work without its page. */
const PAGELESS: ToolName[] = [
  'browser_batch',
  'browser_workflow',
  'browser_tabs',
  'browser_navigate',
  'browser_download',
  'browser_ask_user',
];

/** The one way to a handler, past the gate, for calls from the bridge and for the steps of a batch alike. */
export class Dispatcher {
  readonly #services: Services;

  constructor(
    private readonly handlers: Handlers,
    services: Omit<Services, 'dispatcher'>,
    private readonly ruleSource: RuleSource,
    private readonly activity: Activity,
  ) {
    this.#services = { ...services, dispatcher: this };
  }

  /** @param confirm The bridge's schema asks for confirmation. It cannot take away the definition's. */
  prepare(name: string, input: Record<string, unknown>, confirm = false): Step {
    const tool = TOOLS.find((candidate) => candidate.name === name);
    if (!tool) {
      const known = TOOLS.map((candidate) => candidate.name).join(', ');
      throw new ToolError(
        'UNKNOWN_TOOL',
        `The extension has no tool named ${JSON.stringify(name)}. It has ${known}.`,
      );
    }
    const args = parseArguments(tool, input);
    const run = async (request: Request) => {
      const { trace, keep } = this.#services.history.begin(tool.name, input, request);
      const result = await this.#run(tool, args, confirm || !!tool.confirm, { ...request, trace });
      keep();
      return result;
    };
    return { name: tool.name, run };
  }

  /** `prepare` for a step of a batch or a workflow, which follows its schema file as a direct call does. */
  prepareStep(name: string, input: Record<string, unknown>, { offered }: Pick<Call, 'offered'>): Step {
    const offer = offered?.find((candidate) => candidate.name === name);
    if (offered && !offer) {
      const known = offered.map((candidate) => candidate.name).join(', ');
      throw new ToolError(
        'UNKNOWN_TOOL',
        `There is no tool named ${JSON.stringify(name)}. The tools are: ${known}.`,
      );
    }
    return this.prepare(name, input, offer?.confirm);
  }

  async #run(
    tool: (typeof TOOLS)[number],
    args: Record<string, unknown>,
    confirm: boolean,
    request: Request & Pick<Call, 'trace'>,
  ) {
    const { secrets } = request;
    const shown = request.workflow?.shownArgs ?? args;
    const entry = beginActivity(this.activity, tool.name, shown, request);
    const typed = new TypedTexts();
    const gate = new Gate(this.ruleSource, request.bridgePolicy, {
      ...request,
      tool: tool.name,
      confirm: confirm && worksOnPage(tool),
      shownArgs: () => secrets.maskArguments(withoutTypedText(tool.name, shown, typed)),
      shownText: (text) => secrets.maskText(text),
      fingerprint: () => secrets.fingerprint(args),
      onSite: entry.locate,
    });
    try {
      request.signal.throwIfAborted();
      gate.admitCall({ changes: changes(tool, args) });
      if (confirm && !worksOnPage(tool)) await gate.confirm({ kind: 'tool' }, placeAt('about:blank'));
      const call: Call = { ...request, gate, typed, describe: entry.describe, notes: [] };
      const work = Reflect.apply(this.handlers[tool.name], undefined, [args, call, this.#services]);
      const result = await addNotes(work, call, this.#services.tabs.attachments).catch(nameClosedTab);
      entry.end('ok');
      return result;
    } catch (thrown) {
      entry.end(ToolError.from(thrown).code);
      throw thrown;
    }
  }
}

/** Such a tool is confirmed by its `Page`, which knows the site. Any other is confirmed before it starts. */
function worksOnPage({ name, input }: (typeof TOOLS)[number]): boolean {
  return 'tabId' in input.shape && !PAGELESS.includes(name);
}

function parseArguments(tool: ToolDefinition, input: unknown): Record<string, unknown> {
  const parsed = tool.input.safeParse(input);
  if (parsed.success) return Args.parse(parsed.data);
  const faults = parsed.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new ToolError('INVALID_ARGUMENTS', `${tool.name}: ${faults.join('; ')}`);
}

/** Lists a call in the panel, from its start to its outcome. */
function beginActivity(
  activity: Activity,
  tool: string,
  { action, target, from, url, query, key }: Record<string, unknown>,
  { client, meta, secrets }: Request,
) {
  const shown = (text: string | undefined) => text && shorten(secrets.maskText(text), 200);
  const subject = [target, from, url, query, key && withoutTypedText(tool, { key }).key].find(isText);
  const amend = activity.begin({
    client: client.name,
    tool,
    action: isText(action) ? action : undefined,
    subject: shown(subject),
  });
  return {
    describe: (facts: Pick<ActivityEntry, 'subject'>) =>
      amend({ subject: shown(facts.subject), site: meta.site }),
    locate: () => amend({ site: meta.site }),
    end: (outcome: string) => amend({ outcome, site: meta.site }),
  };
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

/** Settles as a tool's work does, with the call's notes and the overrides of its tab named in the result or the error. */
async function addNotes(
  work: Promise<unknown>,
  { meta, notes: own }: Call,
  attachments: Attachments,
): Promise<unknown> {
  // The steps of a batch have named them.
  const overrides = () => (meta.steps ? undefined : attachments.get(meta.tabId)?.overrides.takeNotes()) ?? [];
  const take = () => [...own, ...overrides()];
  const result = await work.catch((thrown: unknown) => {
    const { code, message, result } = ToolError.from(thrown);
    throw new ToolError(code, [message, ...noteLines(take())].join('\n'), result);
  });
  const notes = take();
  return notes.length > 0 ? withNotes(result, notes) : result;
}

function withNotes(result: unknown, notes: string[]): unknown {
  if (typeof result === 'string') {
    // The first line names the tab, and the last may hold a cursor.
    const [first, ...rest] = result.split('\n');
    return [first, ...noteLines(notes), ...rest].join('\n');
  }
  if (typeof result !== 'object' || result === null || Array.isArray(result)) return { value: result, notes };
  const own: unknown[] = 'notes' in result && Array.isArray(result.notes) ? result.notes : [];
  return { ...result, notes: [...notes, ...own] };
}
