import { ToolError } from '@nexus/protocol';
import { TOOLS, type ToolArgs, type ToolDefinition, type ToolName } from '@nexus/protocol/tools';
import * as z from 'zod';
import type { Activity } from '../oversight/activity.js';
import type { Authority } from '../policy/authority.js';
import { changes } from '../policy/changing.js';
import { Gate } from '../policy/gate.js';
import { TypedTexts, withoutTypedText } from '../secrets/typed-text.js';
import { nameClosedTab } from '../tabs/attachments.js';
import { placeAt } from '../tabs/places.js';
import type { Tabs } from '../tabs/tabs.js';
import type { History } from '../workflows/history.js';
import type { Call, Request } from './call.js';
import { addNotes } from './call-notes.js';
import { beginDeed } from './deeds.js';

/** What a tool can reach besides its call. */
export interface Services {
  tabs: Tabs;
  history: History;
  dispatcher: Dispatcher;
}

export type Handler<Name extends ToolName> = (
  args: ToolArgs<Name>,
  call: Call,
  services: Services,
) => Promise<unknown>;

/** A tool without a handler is a type error. */
export type Handlers = { [Name in ToolName]: Handler<Name> };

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
    private readonly authority: Authority,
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
    const args = checked(tool, input);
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
    const deed = beginDeed(this.activity, tool.name, shown, request);
    const typed = new TypedTexts();
    const gate = new Gate(this.authority, request.terms, {
      ...request,
      tool: tool.name,
      confirm: confirm && worksOnPage(tool),
      shownArgs: () => secrets.maskArguments(withoutTypedText(tool.name, shown, typed)),
      shownText: (text) => secrets.maskText(text),
      fingerprint: () => secrets.fingerprint(args),
      onSite: deed.locate,
    });
    try {
      request.signal.throwIfAborted();
      gate.admitCall({ changes: changes(tool, args) });
      if (confirm && !worksOnPage(tool)) await gate.confirm({ kind: 'tool' }, placeAt('about:blank'));
      const call: Call = { ...request, gate, typed, describe: deed.describe, notes: [] };
      const work = Reflect.apply(this.handlers[tool.name], undefined, [args, call, this.#services]);
      const result = await addNotes(work, call, this.#services.tabs.attachments).catch(nameClosedTab);
      deed.end('ok');
      return result;
    } catch (thrown) {
      deed.end(ToolError.from(thrown).code);
      throw thrown;
    }
  }
}

/** Such a tool is confirmed by its `Page`, which knows the site. Any other is confirmed before it starts. */
function worksOnPage({ name, input }: (typeof TOOLS)[number]): boolean {
  return 'tabId' in input.shape && !PAGELESS.includes(name);
}

function checked(tool: ToolDefinition, input: unknown): Record<string, unknown> {
  const parsed = tool.input.safeParse(input);
  if (parsed.success) return Args.parse(parsed.data);
  const faults = parsed.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new ToolError('INVALID_ARGUMENTS', `${tool.name}: ${faults.join('; ')}`);
}
