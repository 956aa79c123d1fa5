import { checkedTool, type FolderTool, type ToolCallContext } from '@nexus/mcp-core';
import {
  type CallMeta,
  type ClientInfo,
  type Policy,
  type ToolCall,
  ToolError,
  UNNAMED_PROFILE,
} from '@nexus/protocol';
import { RUN_TOOL, toolNamed } from '@nexus/protocol/tools';
import type { CallReply, LinkServer } from '@nexus/ws-lite/server';
import type { AuditWriter } from '../audit/writer.js';
import type { Log } from '../log.js';
import { ownCommand } from '../own-command.js';
import type { Profiles, Route } from '../profiles/profiles.js';
import type { SecretStore } from '../secrets/store.js';
import { hasLimits } from '../settings/limits.js';
import type { ToolCatalog } from '../tools/catalog.js';
import type { ExtensionUpdates } from '../updates/extension-updates.js';
import type { ExtensionWait } from './extension-wait.js';
import type { IdleBrowser } from './idle-browser.js';

const CHECKLIST = [
  'Check that:',
  '1. the browser is open;',
  '2. the Nexus Browser Pilot extension is loaded and enabled in chrome://extensions;',
  "3. its brokerUrl, token included, is the line in the bridge's banner, which the person also gets from its pair command;",
  '4. its driveMode is "broker".',
  `The person can add the extension with "${ownCommand('setup extension')}".`,
].join('\n');

const LIMITS_HINT =
  'This bridge has limits set, and turns away an extension too old to enforce them. Reload it in chrome://extensions.';

const MAX_REPORTED_CHARS = 1000;
/** The tool by which a client chooses its profile. */
const TABS = 'browser_tabs';

interface Options {
  catalog: ToolCatalog;
  link: LinkServer;
  profiles: Profiles;
  updates: ExtensionUpdates;
  waitForExtension: ExtensionWait;
  idleBrowser: IdleBrowser | undefined;
  timeoutMs: number;
  policy: Policy;
  secrets: SecretStore;
  audit: AuditWriter;
  log: Log;
}

type Args = Record<string, unknown>;
type OnMeta = (meta: CallMeta & { profile?: string }) => void;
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
      const tool = this.check(name, args, context.client);
      const send = () => this.#send(tool, args, context, { ...extras, onMeta });
      return this.options.idleBrowser?.during(send) ?? send();
    });
  }

  /** Returns the tool if the arguments fit it. The panel lists a call that is refused here. */
  check(name: string, args: Args, client: ClientInfo): FolderTool {
    try {
      return checkedTool(this.options.catalog, name, args);
    } catch (error) {
      const { code, message } = ToolError.from(error);
      const profile = this.options.profiles.current(client);
      if (profile)
        this.options.link.reportRefused(
          {
            name: name.slice(0, MAX_REPORTED_CHARS),
            client,
            error: { code, message: message.slice(0, MAX_REPORTED_CHARS) },
          },
          profile,
        );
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
    let meta: Parameters<OnMeta>[0] = {};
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
  ): Promise<CallReply> {
    const { link, profiles, updates, timeoutMs, secrets } = this.options;
    const { name } = tool.descriptor;
    const { profile: named, ...others } = args;
    const isTabs = name === TABS;
    const asked = isTabs && typeof named === 'string' && named.trim() ? named : undefined;
    const route = await this.#updatedRoute(args, () => this.#route(name, client, asked, signal)).catch(
      (error) => {
        if (isTabs && args.action === 'list' && ToolError.from(error).code === 'PROFILE_REQUIRED')
          return undefined;
        throw this.#withChecklist(error);
      },
    );
    if (!route)
      return { result: `${profiles.describe(client)}\n# call again with profile to work in one`, meta: {} };
    const { profile, minRef } = route;
    if (asked !== undefined && extras.step) extras.step = {};
    route.checkTab(args.tabId ?? extras.step?.lastTab);
    const note = (meta: CallMeta) => {
      route.note(meta);
      onMeta?.({ ...meta, ...(profile !== UNNAMED_PROFILE && { profile }) });
    };
    note({});
    const request = {
      ...extras,
      name,
      args: isTabs ? others : args,
      minRef,
      timeoutMs,
      client,
      confirm: tool.confirm || !!extras.confirm,
      readOnly: tool.readOnly,
      // Only a tool that runs others as its steps needs the list. Other calls avoid reading the whole folder.
      tools: toolNamed(name)?.runsSteps ? this.#stepTools() : undefined,
      secrets: secrets.names(),
    };
    const reply = await link
      .call(request, { profile, signal, onProgress: progress, onMeta: note })
      .catch((error) => {
        const why = error instanceof ToolError && updates.noteOnFailure(profile, error.code);
        if (why) error.message += `\n# ${why}`;
        throw error;
      });
    if (typeof reply.result !== 'string') return reply;
    const heading = isTabs && args.action === 'list' && profiles.describe(client);
    // Only a result of lines takes one more: any other may be data that a program reads.
    const outdated =
      !extras.step && reply.result.startsWith('# ') && updates.noteOnSuccess(profile, client.id);
    return {
      ...reply,
      result: [heading, reply.result, outdated && `# ${outdated}`].filter(Boolean).join('\n'),
    };
  }

  /** Finds the route at a time when no extension is reloading, after updating its extension if that is due. */
  async #updatedRoute(args: Args, findRoute: () => Promise<Route>): Promise<Route> {
    const { updates } = this.options;
    for (let hasAsked = false; ; ) {
      while (updates.underway) await updates.underway;
      const route = await findRoute();
      if (updates.underway) continue;
      const update = hasAsked ? undefined : updates.before(route.profile, args);
      if (!update) return route;
      hasAsked = true;
      await update;
    }
  }

  async #route(tool: string, client: ClientInfo, asked: string | undefined, signal: AbortSignal) {
    const { link, profiles, catalog, waitForExtension, log } = this.options;
    const isWanted = profiles.awaited(client, asked);
    const isThere = link.profiles.some((profile) => profile.hello && isWanted(profile));
    const wait = isThere ? undefined : waitForExtension(signal, isWanted);
    if (wait) {
      log(`call ${tool} from ${client.name} waits for the extension`);
      await wait;
    }
    if (link.isClosed || signal.aborted)
      throw new ToolError(
        'CANCELLED',
        link.isClosed
          ? 'The bridge is stopping. The call was not sent.'
          : 'The call was cancelled before it was sent.',
      );
    return profiles.route(
      client,
      asked,
      () => 'profile' in Object(catalog.find(TABS)?.descriptor.inputSchema.properties),
    );
  }

  #withChecklist(thrown: unknown): ToolError {
    const error = ToolError.from(thrown);
    if (error.code !== 'NO_EXTENSION') return error;
    const checklist = hasLimits(this.options.policy) ? `${CHECKLIST}\n${LIMITS_HINT}` : CHECKLIST;
    return new ToolError(error.code, `${error.message} ${checklist}`);
  }

  #stepTools(): ToolCall['tools'] {
    const { tools } = this.options.catalog.served.read();
    return tools.flatMap(({ descriptor: { name }, confirm }) =>
      name === RUN_TOOL.name ? [] : { name, confirm },
    );
  }
}
