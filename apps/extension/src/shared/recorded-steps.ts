import * as z from 'zod';

export const RECORDER_PORT = 'step-recorder';

/** Why something that the person did cannot be a step. */
export const GapReason = z.enum([
  'drag',
  'canvas',
  'emptyArea',
  'noTarget',
  'unreadableText',
  'formatting',
  'looseKeys',
  'unknownKey',
  'unchosen',
  'frame',
  'browserPage',
  'otherTab',
  'dialog',
]);
export type GapReason = z.infer<typeof GapReason>;

/** One thing that the person did. `type` enters text key by key, and `fill` sets a field or a choice at once. */
export const Act = z.object({
  kind: z.enum(['navigate', 'open', 'hover', 'click', 'type', 'fill', 'key', 'upload', 'dialog', 'gap']),
  /** The address, text, choice or key. A secret has none, and neither has a text that is still being typed. */
  value: z.union([z.string(), z.boolean(), z.array(z.string())]).optional(),
  /** The value is not kept, so each run has to give it. */
  withheld: z.enum(['secret', 'unknown', 'file', 'files']).optional(),
  /** The field's name, after which a parameter is named. */
  label: z.string().optional(),
  /** The tool's other arguments. */
  options: z
    .object({
      button: z.enum(['right', 'middle']),
      count: z.int(),
      modifiers: z.array(z.string()),
      clear: z.boolean(),
      submit: z.boolean(),
      accept: z.boolean(),
    })
    .partial()
    .optional(),
  reason: GapReason.optional(),
});
export type Act = z.infer<typeof Act>;

export const RecordedStep = Act.extend({
  id: z.string(),
  /** As `Date.now()` counts. */
  at: z.number(),
  tabId: z.number(),
  target: z.string().optional(),
  byPosition: z.boolean().optional(),
  /** The name that the person gave the value. */
  parameter: z.string().optional(),
});
export type RecordedStep = z.infer<typeof RecordedStep>;

/** Whether the step has a value that can differ between runs. */
export function takesParameter({ kind, value, withheld }: Act): boolean {
  if (withheld) return true;
  return ['type', 'fill', 'dialog'].includes(kind) && value !== undefined && typeof value !== 'boolean';
}

const Query = z.object({
  subject: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('css'), selector: z.string() }),
    z.object({ kind: z.literal('name'), name: z.string(), role: z.string().optional() }),
    z.object({ kind: z.literal('role'), role: z.string() }),
  ]),
  within: z.string().optional(),
});

/** Queries that each match only the step's element in its own document. The best comes first. */
export const Targets = z.object({
  prefer: z.enum(['field', 'button', 'file']).optional(),
  /** The document's place among its parent's `frames`, which leave out those in shadow roots. */
  frameIndex: z.int().optional(),
  candidates: z.array(z.object({ query: Query, rank: z.number(), byPosition: z.boolean() })),
});
export type Targets = z.infer<typeof Targets>;

/** What a document tells the worker during a recording. */
export const Report = z.discriminatedUnion('type', [
  /** A step with a known id replaces that step. */
  z.object({
    type: z.literal('step'),
    id: z.string(),
    at: z.number(),
    act: Act,
    targets: Targets.optional(),
  }),
  /** These steps have turned out to be part of another, or to have done nothing. */
  z.object({ type: z.literal('retract'), ids: z.array(z.string()) }),
  /** What the person has typed into a secret field. Another document may show it again. */
  z.object({ type: z.literal('secret'), text: z.string() }),
  z.object({
    type: z.literal('notice'),
    of: z.enum([
      'started',
      'pointerOnFrame',
      'focusInFrame',
      'browserMenu',
      'pageNavigates',
      'pageWasBlocked',
    ]),
  }),
]);
export type Report = z.infer<typeof Report>;

/** What the panel can ask of the recorder. */
export const RecorderCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), tabId: z.number() }),
  z.object({ type: z.literal('finish') }),
  z.object({ type: z.literal('discard') }),
  z.object({ type: z.literal('remove'), id: z.string() }),
  z.object({ type: z.literal('nameParameter'), id: z.string(), name: z.string() }),
  z.object({ type: z.literal('describe'), name: z.string(), description: z.string() }),
  z.object({ type: z.literal('save'), overwrite: z.boolean() }),
]);
export type RecorderCommand = z.infer<typeof RecorderCommand>;

/** Why a recording did not start, or was not saved. */
export interface RecorderProblem {
  cause:
    | 'tabBusy'
    | 'tabRefuses'
    | 'noSteps'
    | 'tooManySteps'
    | 'hasGaps'
    | 'badName'
    | 'unnamedParameter'
    | 'badParameter'
    | 'exists'
    | 'noBridge'
    | 'refused';
  detail?: string;
}

export const RecorderPhase = z.enum(['idle', 'recording', 'review']);

/** What the panel shows. Its texts are masked. */
export interface RecorderView {
  phase: z.infer<typeof RecorderPhase>;
  steps: RecordedStep[];
  name: string;
  description: string;
  problem?: RecorderProblem;
  /** The workflow that was saved last, until another recording starts. */
  saved?: { name: string; path: string; parameters: string[] };
}
