import { PassThrough } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { MAX_BODY_BYTES } from '@nexus/mcp-core';
import { hasDisplay } from '../launch/index.js';
import { readAccessSettings, readIdleExitMs, readSettings, type Sources } from '../settings/read.js';
import { shippedSchemaDir } from '../shipped.js';
import { startInBackground } from '../stdio/background.js';
import { linesOf } from '../stdio/lines.js';
import { Relay } from '../stdio/relay.js';
import { Upstream } from '../stdio/upstream.js';
import { ToolCatalog } from '../tools/catalog.js';
import { listTools } from '../tools/listing.js';

/**
 * How long open requests may still run after stdin closes. A script that pipes requests in gets its answers,
 * while a long call from a client that has exited is cancelled.
 */
const LAST_ANSWERS_MS = 2000;

/** Serves MCP on stdin and stdout until stdin closes. */
export async function stdio(sources: Sources): Promise<void> {
  const settings = readSettings(sources, hasDisplay());
  const upstream = new Upstream({
    access: readAccessSettings(sources),
    requested: { ...settings, approvalsNamed: Boolean(String(sources.flags.approvals ?? '').trim()) },
    idleExitMs: readIdleExitMs(sources.flags),
    startBridge: () => startInBackground(settings.home, sources),
  });
  const relay = new Relay({
    upstream,
    toolGroups: settings.toolGroups,
    localTools: () =>
      listTools(
        new ToolCatalog(settings.schemaDir ?? shippedSchemaDir(), settings.home),
        settings.toolGroups,
      ),
    write: (message) => process.stdout.write(`${JSON.stringify(message)}\n`),
    log: (message) => console.error(`nexus-bridge: ${message}`),
  });

  // Claude Desktop replaces the methods of stdin with those of another stream, but not its async iterator.
  const input = process.stdin.pipe(new PassThrough());
  for await (const line of linesOf(input, MAX_BODY_BYTES)) relay.receive(line);

  await upstream.settled();
  await Promise.race([relay.drained(), delay(LAST_ANSWERS_MS, undefined, { ref: false })]);
  relay.cancelAll();
  await upstream.close();
}
