import { checkedTool, type FolderTool, type ToolCallContext } from '@nexus/mcp-core';
import { type CallMeta, type ClientInfo, type Policy, type ToolCall, ToolError } from '@nexus/protocol';
import { RUN_TOOL, toolNamed } from '@nexus/protocol/tools';
import { type CallReply, type LinkServer, RemoteToolError } from '@nexus/ws-lite/server';
import type { AuditWriter } from '../audit/writer.js';
import type { Log } from '../log.js';
import type { SecretStore } from '../secrets/store.js';
import { hasLimits } from '../settings/limits.js';
import type { ToolCatalog } from '../tools/catalog.js';
import type { ExtensionWait } from './extension-wait.js';

const CHECKLIST = [
  'Check that:',
  '1. the browser is open;',
  '2. the Nexus Browser Pilot extension is loaded and enabled in chrome://extensions;',
  "3. its brokerUrl is the line from the bridge's banner, token included;",
  '4. its driveMode is "broker".',
].join('\n');

const LIMITS_HINT =
  'This bridge has limits set, and turns away an extension too old to enforce them. Reload it in chrome://extensions.';

const MAX_REPORTED_CHARS = 1000;

interface Options {
  catalog: ToolCatalog;
  link: LinkServer;
  waitForExtension: ExtensionWait;
  timeoutMs: number;
  policy: Policy;
  secrets: SecretStore;
  audit: AuditWriter;
  log: Log;
}

type Args = Record<string, unknown>;
type OnMeta = (meta: CallMeta) => void;
type Extras = Partial<Pick<ToolCall, 'confirm' | 'withData' | 'step'>> & { onMeta?: OnMeta };

/** Checks calls, sends them to the extension, and audits each, even one that never gets there. */
export class ExtensionCalls {
  constructor(private readonly options: Options) {}

  call(name: string, args: Args, context: ToolCallContext, extras: Extras = {}): Promise<CallReply> {
    return this.audited(name, context.client, async (record) => {
      const onMeta = (meta: CallMeta) => {
        record(meta);
        extras.onMeta?.(meta);
      };
      return this.#send(this.check(name, args, context.client), args, context, { ...extras, onMeta });
    });
  }

  /** Returns the tool if the arguments fit it. The panel lists a call that is refused here. */
  check(name: string, args: Args, client: ClientInfo): FolderTool {
    try {
      return checkedTool(this.options.catalog, name, args);
    } catch (error) {
      const { code, message } = ToolError.from(error);
      this.options.link.reportRefused({
        name: name.slice(0, MAX_REPORTED_CHARS),
        client,
        error: { code, message: message.slice(0, MAX_REPORTED_CHARS) },
      });
      throw error;
    }
  }

  async audited<Result>(
    tool: string,
    client: ClientInfo,
    work: (onMeta: OnMeta) => Promise<Result>,
  ): Promise<Result> {
    const started = performance.now();
    let outcome = 'ok';
    let meta: CallMeta = {};
    try {
      return await work((latest) => {
        meta = latest;
      });
    } catch (error) {
      // Only the code is kept: the message may hold what was typed.
      outcome = ToolError.from(error).code;
      throw error;
    } finally {
      const durationMs = Math.round(performance.now() - started);
      this.options.log(`call ${tool} from ${client.name}: ${outcome} in ${durationMs} ms`);
      this.options.audit.record({ client: client.name, tool, outcome, durationMs, meta });
    }
  }

  async #send(
    tool: FolderTool,
    args: Args,
    { client, signal, progress }: ToolCallContext,
    { onMeta, ...extras }: Extras,
  ) {
    const { link, waitForExtension, timeoutMs, policy, secrets, log } = this.options;
    const { name } = tool.descriptor;
    const wait = link.peer ? undefined : waitForExtension(signal);
    if (wait) {
      log(`call ${name} from ${client.name} waits for the extension`);
      await wait;
    }
    const request = {
      ...extras,
      name,
      args,
      timeoutMs,
      client,
      confirm: tool.confirm || !!extras.confirm,
      readOnly: tool.readOnly,
      // Only a tool that runs others as its steps needs the list. Other calls avoid reading the whole folder.
      tools: toolNamed(name)?.runsSteps ? this.#stepTools() : undefined,
      secrets: secrets.names(),
    };
    return link.call(request, { signal, onProgress: progress, onMeta }).catch((error) => {
      throw withChecklist(
        ToolError.from(error),
        hasLimits(policy) ? `${CHECKLIST}\n${LIMITS_HINT}` : CHECKLIST,
      );
    });
  }

  #stepTools(): ToolCall['tools'] {
    const { tools } = this.options.catalog.served.read();
    return tools.flatMap(({ descriptor: { name }, confirm }) =>
      name === RUN_TOOL.name ? [] : { name, confirm },
    );
  }
}

function withChecklist(error: ToolError, checklist: string): ToolError {
  if (error.code !== 'NO_EXTENSION' || error instanceof RemoteToolError) return error;
  return new ToolError(error.code, `${error.message} ${checklist}`);
}
