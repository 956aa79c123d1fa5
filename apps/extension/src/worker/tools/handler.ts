import type { ToolArgs, ToolName } from '@nexus/protocol/tools';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import type { Call } from '../page/call.js';
import type { Tabs } from '../tabs/tabs.js';
import type { History } from './workflows/step-log.js';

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
