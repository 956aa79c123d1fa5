import { createFolderHost, type RunTool, type SchemaFolder, type ToolHost } from '@nexus/mcp-core';
import { ToolError } from '@nexus/protocol';
import { type LinkServer, RemoteToolError } from '@nexus/ws-lite/server';
import type { Log } from '../log.js';
import type { ExtensionWait } from './extension-wait.js';

const CHECKLIST = [
  'Check that:',
  '1. the browser is open;',
  '2. the Nexus Browser Pilot extension is loaded and enabled in chrome://extensions;',
  "3. its brokerUrl is the line from the bridge's banner, token included;",
  '4. its driveMode is "broker".',
].join('\n');

interface HostParts {
  schemas: SchemaFolder;
  link: LinkServer;
  waitForExtension: ExtensionWait;
  timeoutMs: number;
  log: Log;
}

/** The tools of the schema folder, run by the extension. */
export function createBrowserHost({ schemas, link, waitForExtension, timeoutMs, log }: HostParts): ToolHost {
  const run: RunTool = async (
    { descriptor: { name }, confirm, readOnly },
    args,
    { client, signal, progress },
  ) => {
    const wait = link.peer ? undefined : waitForExtension(signal);
    if (wait) {
      log(`call ${name} from ${client.name} waits for the extension`);
      await wait;
    }
    const request = { name, args, timeoutMs, client, confirm, readOnly };
    const reply = await link.call(request, { signal, onProgress: progress }).catch((error) => {
      throw withChecklist(ToolError.from(error));
    });
    return reply.result;
  };
  return withCallLog(createFolderHost(schemas, run), log);
}

function withChecklist(error: ToolError): ToolError {
  if (error.code !== 'NO_EXTENSION' || error instanceof RemoteToolError) return error;
  return new ToolError(error.code, `${error.message} ${CHECKLIST}`);
}

/** Only an error's code is logged: arguments, results and messages may hold what was typed. */
function withCallLog(host: ToolHost, log: Log): ToolHost {
  return {
    list: () => host.list(),
    async call(name, args, context) {
      const started = performance.now();
      let outcome = 'ok';
      try {
        return await host.call(name, args, context);
      } catch (error) {
        outcome = ToolError.from(error).code;
        throw error;
      } finally {
        const duration = Math.round(performance.now() - started);
        log(`call ${name} from ${context.client.name}: ${outcome} in ${duration} ms`);
      }
    },
  };
}
