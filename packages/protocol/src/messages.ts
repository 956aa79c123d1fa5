import * as z from 'zod';
import { ResultData } from './result-data.js';

/** Changes only when an old peer could no longer work. New fields and message types do not change it. */
export const PROTOCOL_VERSION = 1;

export const Approvals = z.enum(['ask', 'risky', 'auto']);
export type Approvals = z.infer<typeof Approvals>;

/** The operator's limits and the approvals mode. */
export const Policy = z.object({
  allowSites: z.array(z.string()),
  blockSites: z.array(z.string()),
  readOnly: z.boolean(),
  approvals: Approvals,
  /** The operator named no mode, so `approvals` does not override the person's own choice. */
  approvalsByDefault: z.boolean().optional(),
});
export type Policy = z.infer<typeof Policy>;

/** In a hello's `capabilities`: the extension enforces the `Policy`. */
export const POLICY_CAPABILITY = 'policy';

/** In a hello's `capabilities`: the extension answers an `update`. */
export const UPDATE_CAPABILITY = 'update';

/** Who is calling. Tabs are kept by `id`; `name` is for people. */
export const ClientInfo = z.object({
  id: z.string(),
  name: z.string(),
  /** The only browser profile that it may use. */
  profile: z.string().optional(),
});
export type ClientInfo = z.infer<typeof ClientInfo>;

/** How a call failed after its work was done: it was stopped, or the `site` that it led to was refused. */
const Afterwards = z.object({ outcome: z.string(), site: z.string().optional() });

/** One tool that ran as part of a call, as in a batch. */
export const StepMeta = z.object({
  tool: z.string(),
  site: z.string().optional(),
  /** `ok`, or the error's code. */
  outcome: z.string(),
  approvedBy: z.string().optional(),
  afterwards: Afterwards.optional(),
});
export type StepMeta = z.infer<typeof StepMeta>;

/** Facts about a call that are for the record, not for the model. */
export const CallMeta = z.object({
  tabId: z.number().optional(),
  site: z.string().optional(),
  approvedBy: z.string().optional(),
  afterwards: Afterwards.optional(),
  steps: z.array(StepMeta).optional(),
  /** The number of the next ref that the extension will give out. */
  nextRef: z.number().optional(),
});
export type CallMeta = z.infer<typeof CallMeta>;

const WireError = z.object({ code: z.string(), message: z.string() });

export const Hello = z.object({
  type: z.literal('hello'),
  version: z.string(),
  /** 1 when absent. */
  protocol: z.number().optional(),
  /** Random for each browser run: it tells a reconnect from another browser. */
  sessionSecret: z.string().optional(),
  /** Proves that this is the browser which the bridge launched. */
  pairingId: z.string().optional(),
  capabilities: z.array(z.string()).optional(),
  /** The name that the person has given this browser profile. The bridge keeps one connection for each name. */
  profile: z.string().optional(),
  /** Random for each installation: it tells a restarted browser from another profile. */
  profileId: z.string().optional(),
  /** The hash of its files, if it is a build of this project's extension. Any other extension leaves it out. */
  build: z.string().optional(),
});
export type Hello = z.infer<typeof Hello>;

export const Welcome = z.object({
  type: z.literal('welcome'),
  version: z.string(),
  protocol: z.number(),
  policy: Policy,
  /** For an extension that can update: a secret of this bridge's process, to encrypt what it keeps across a reload. */
  updateKey: z.string().optional(),
});
export type Welcome = z.infer<typeof Welcome>;

/** Asks the extension to reload, if its folder holds this build. */
export const Update = z.object({
  type: z.literal('update'),
  build: z.string(),
  /** The bridge reloads the extension, which only has to get ready. */
  reloadsIt: z.boolean(),
});
export type Update = z.infer<typeof Update>;

export const UpdateAnswer = z.object({
  type: z.literal('update_answer'),
  outcome: z.enum(['reloading', 'busy', 'unavailable']),
});
export type UpdateAnswer = z.infer<typeof UpdateAnswer>;

/** A secret that the person has stored for a site, without its value. */
export const SecretName = z.object({ name: z.string(), site: z.string() });
export type SecretName = z.infer<typeof SecretName>;

export const ToolCall = z.object({
  type: z.literal('tool_call'),
  id: z.string(),
  name: z.string(),
  args: z.record(z.string(), z.unknown()),
  /** How long the bridge waits. The extension should answer within 90% of it. */
  timeoutMs: z.number(),
  client: ClientInfo,
  /** The tool's schema has `requires_confirmation`. */
  confirm: z.boolean(),
  /** The tool's schema has `readOnlyHint`. */
  readOnly: z.boolean(),
  /** With a batch or a workflow: the tools that its steps may use, as the bridge offers them at this moment. */
  tools: z.array(z.object({ name: z.string(), confirm: z.boolean() })).optional(),
  /** The stored secrets, if there are any. The file operation `secret` gets a value. */
  secrets: z.array(SecretName).optional(),
  /** A program reads the result's `data`, so it should be complete, as with all rows of a table. */
  withData: z.boolean().optional(),
  /** Lower refs belong to other profiles, so they must be neither accepted nor shown. */
  minRef: z.number().optional(),
  /** The call is a step of a script, which goes on unless it fails. `lastTab` is the tab of the step before. */
  step: z.object({ lastTab: z.number().optional() }).optional(),
});
export type ToolCall = z.infer<typeof ToolCall>;

const resultFields = {
  type: z.literal('tool_result'),
  id: z.string(),
  result: z.unknown().optional(),
  /** The parts of a `result` that is text. Any other result is data already. A `data` of another form is ignored. */
  data: ResultData.optional().catch(undefined),
  meta: CallMeta.optional(),
};

export const ToolResult = z.discriminatedUnion('ok', [
  z.object({ ...resultFields, ok: z.literal(true) }),
  z.object({ ...resultFields, ok: z.literal(false), error: WireError }),
]);
export type ToolResult = z.infer<typeof ToolResult>;

export const Progress = z.object({
  type: z.literal('progress'),
  id: z.string(),
  message: z.string(),
  /** As it stands so far, for the record of a call that never gets its result. */
  meta: CallMeta.optional(),
});
export type Progress = z.infer<typeof Progress>;

export const Cancel = z.object({ type: z.literal('cancel'), id: z.string() });
export type Cancel = z.infer<typeof Cancel>;

/** A call that the bridge has refused by itself, for the extension to list. It needs no answer. */
export const CallRefused = z.object({
  type: z.literal('call_refused'),
  name: z.string(),
  client: ClientInfo,
  error: WireError,
});
export type CallRefused = z.infer<typeof CallRefused>;

/** The folder of the bridge that an operation works in. */
const [files, workflows] = [z.literal('files'), z.literal('workflows')];

export const FileOperation = z.discriminatedUnion('action', [
  /** A relative `path` starts in the area. */
  z.object({ action: z.literal('read'), area: files, path: z.string() }),
  /** `name` is a wish: the bridge cleans it, and overwrites nothing. `data` is base64. */
  z.object({ action: z.literal('save'), area: files, name: z.string(), data: z.string() }),
  z.object({ action: z.literal('list'), area: workflows }),
  /** A workflow's `name` is never a path. */
  z.object({ action: z.literal('load'), area: workflows, name: z.string() }),
  z.object({
    action: z.literal('store'),
    area: workflows,
    name: z.string(),
    text: z.string(),
    overwrite: z.boolean(),
  }),
  z.object({ action: z.literal('delete'), area: workflows, name: z.string() }),
  /** `origin` is that of the document into which the value is about to be entered. */
  z.object({ action: z.literal('secret'), area: z.literal('secrets'), name: z.string(), origin: z.string() }),
]);
export type FileOperation = z.infer<typeof FileOperation>;

/** What each action answers with. */
export const FileAnswers = {
  read: z.object({ name: z.string(), mimeType: z.string(), modifiedAt: z.number(), data: z.string() }),
  save: z.object({ path: z.string() }),
  list: z.object({ folder: z.string(), names: z.array(z.string()) }),
  load: z.object({ path: z.string(), text: z.string() }),
  store: z.object({ path: z.string(), replaced: z.boolean() }),
  delete: z.object({ path: z.string() }),
  secret: z.object({ value: z.string() }),
} satisfies Record<FileOperation['action'], z.ZodType>;
export type FileAnswer<Action extends FileOperation['action'] = FileOperation['action']> = z.infer<
  (typeof FileAnswers)[Action]
>;

/**
 * Served only while the call `callId` is open. Without one, it can only store a workflow that the person has recorded.
 * `id` is the extension's own, and comes back in the result.
 */
export const FileRequest = z.object({
  type: z.literal('file_request'),
  id: z.string(),
  callId: z.string().optional(),
  operation: FileOperation,
});
export type FileRequest = z.infer<typeof FileRequest>;

export const FileResult = z.discriminatedUnion('ok', [
  z.object({ type: z.literal('file_result'), id: z.string(), ok: z.literal(true), result: z.unknown() }),
  z.object({ type: z.literal('file_result'), id: z.string(), ok: z.literal(false), error: WireError }),
]);
export type FileResult = z.infer<typeof FileResult>;

export const Ping = z.object({ type: z.literal('ping') });
export type Ping = z.infer<typeof Ping>;

export const Pong = z.object({ type: z.literal('pong') });
export type Pong = z.infer<typeof Pong>;

/** What an extension sends. */
export const ExtensionMessage = z.discriminatedUnion('type', [
  Hello,
  ToolResult,
  Progress,
  FileRequest,
  UpdateAnswer,
  Ping,
  Pong,
]);
export type ExtensionMessage = z.infer<typeof ExtensionMessage>;

/** What the bridge sends. */
export const BridgeMessage = z.discriminatedUnion('type', [
  Welcome,
  ToolCall,
  Cancel,
  CallRefused,
  FileResult,
  Update,
  Ping,
  Pong,
]);
export type BridgeMessage = z.infer<typeof BridgeMessage>;
