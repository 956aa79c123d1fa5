import {
  createFolderHost,
  type FolderTool,
  type SchemaFolder,
  type ToolCallContext,
  type ToolHost,
} from '@nexus/mcp-core';
import { type CallMeta, type Policy, ToolError } from '@nexus/protocol';
import { toolNamed } from '@nexus/protocol/tools';
import { type LinkServer, RemoteToolError } from '@nexus/ws-lite/server';
import type { AuditWriter } from '../audit/writer.js';
import type { Log } from '../log.js';
import type { SecretStore } from '../secrets/store.js';
import { hasLimits } from '../settings/limits.js';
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

interface HostOptions {
  schemas: SchemaFolder;
  link: LinkServer;
  waitForExtension: ExtensionWait;
  timeoutMs: number;
  policy: Policy;
  secrets: SecretStore;
  audit: AuditWriter;
  log: Log;
}

/**
 * Serves the tools in the schema folder by sending each call to the extension. Every call is audited, even
 * one that never reaches the extension.
 */
export function createBrowserHost(options: HostOptions): ToolHost {
  const { schemas, link, waitForExtension, timeoutMs, policy, secrets, audit, log } = options;
  const checklist = hasLimits(policy) ? `${CHECKLIST}\n${LIMITS_HINT}` : CHECKLIST;

  async function send(
    { descriptor: { name }, confirm, readOnly }: FolderTool,
    args: Record<string, unknown>,
    { client, signal, progress }: ToolCallContext,
    onMeta?: (meta: CallMeta) => void,
  ): Promise<unknown> {
    const wait = link.peer ? undefined : waitForExtension(signal);
    if (wait) {
      log(`call ${name} from ${client.name} waits for the extension`);
      await wait;
    }
    // Only a tool that runs others as its steps needs the list. Other calls avoid reading the whole folder.
    const tools = toolNamed(name)?.runsSteps
      ? schemas.read().tools.map((tool) => ({ name: tool.descriptor.name, confirm: tool.confirm }))
      : undefined;
    const request = { name, args, timeoutMs, client, confirm, readOnly, tools, secrets: secrets.names() };
    const reply = await link.call(request, { signal, onProgress: progress, onMeta }).catch((error) => {
      throw withChecklist(ToolError.from(error), checklist);
    });
    return reply.result;
  }

  return {
    list: () => createFolderHost(schemas, send).list(),
    async call(tool, args, context) {
      const started = performance.now();
      let outcome = 'ok';
      let meta: CallMeta = {};
      let isChecked = false;
      const host = createFolderHost(schemas, (...call) => {
        isChecked = true;
        return send(...call, (latest) => {
          meta = latest;
        });
      });
      try {
        return await host.call(tool, args, context);
      } catch (error) {
        // Only the code is kept: the message may hold what was typed.
        const { code, message } = ToolError.from(error);
        outcome = code;
        if (!isChecked)
          link.reportRefused({
            name: tool.slice(0, MAX_REPORTED_CHARS),
            client: context.client,
            error: { code, message: message.slice(0, MAX_REPORTED_CHARS) },
          });
        throw error;
      } finally {
        const durationMs = Math.round(performance.now() - started);
        log(`call ${tool} from ${context.client.name}: ${outcome} in ${durationMs} ms`);
        audit.record({ client: context.client.name, tool, outcome, durationMs, meta });
      }
    },
  };
}

function withChecklist(error: ToolError, checklist: string): ToolError {
  if (error.code !== 'NO_EXTENSION' || error instanceof RemoteToolError) return error;
  return new ToolError(error.code, `${error.message} ${checklist}`);
}
