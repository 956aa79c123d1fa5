import { ToolError } from '@nexus/protocol';
import { TOOLS, type ToolArgs, type ToolDefinition, type ToolName } from '@nexus/protocol/tools';
import type { Tabs } from '../tabs/tabs.js';
import type { Call } from './call.js';

/** What a tool can reach besides its call. */
export interface Services {
  tabs: Tabs;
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
  run(call: Call): Promise<unknown>;
}

/** The one way to a handler, for calls from the bridge and for the steps of a batch alike. */
export class Dispatcher {
  readonly #services: Services;

  constructor(
    private readonly handlers: Handlers,
    services: Omit<Services, 'dispatcher'>,
  ) {
    this.#services = { ...services, dispatcher: this };
  }

  prepare(name: string, input: Record<string, unknown>): Step {
    const tool = TOOLS.find((candidate) => candidate.name === name);
    if (!tool) {
      const known = TOOLS.map((candidate) => candidate.name).join(', ');
      throw new ToolError(
        'UNKNOWN_TOOL',
        `The extension has no tool named ${JSON.stringify(name)}. It has ${known}.`,
      );
    }
    const args = checked(tool, input);
    return {
      name: tool.name,
      run: async (call) => {
        call.signal.throwIfAborted();
        return Reflect.apply(this.handlers[tool.name], undefined, [args, call, this.#services]);
      },
    };
  }
}

function checked(tool: ToolDefinition, input: unknown): unknown {
  const parsed = tool.input.safeParse(input);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new ToolError('INVALID_ARGUMENTS', `${tool.name}: ${faults.join('; ')}`);
}
