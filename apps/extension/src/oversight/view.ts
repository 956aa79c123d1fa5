import { Approvals } from '@nexus/protocol';
import * as z from 'zod';
import type { Deed } from './activity.js';
import { SiteChoice, type Visit } from './choices.js';
import { Answer, type Question } from './questions.js';

/** The ports of the side panel, and of the window that stands in for it. */
export type Viewer = 'panel' | 'question-window';

export interface TabInUse {
  id: number;
  title: string;
  site: string | undefined;
  /** The client that opened it. Undefined for one of the person's own. */
  client: string | undefined;
}

/** What the worker tells a viewer: all of it at first, and then the parts that changed. */
export interface View {
  choices: {
    mode: Approvals | undefined;
    stopped: boolean;
    unreadable: boolean;
    sites: readonly SiteChoice[];
    visits: readonly Visit[];
  };
  questions: readonly Question[];
  deeds: readonly Deed[];
  tabs: readonly TabInUse[];
}

/** What a viewer can ask of the worker. */
export const Command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), id: z.string(), answer: Answer }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('resume') }),
  z.object({ type: z.literal('setMode'), mode: Approvals.optional() }),
  z.object({ type: z.literal('setAccess'), site: z.string(), access: SiteChoice.shape.access }),
  z.object({ type: z.literal('endVisit'), site: z.string(), clientId: z.string() }),
  z.object({ type: z.literal('disallowTool'), site: z.string(), tool: z.string() }),
  z.object({ type: z.literal('refreshTabs') }),
]);
export type Command = z.infer<typeof Command>;
