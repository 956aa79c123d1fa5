import type { IncomingMessage, ServerResponse } from 'node:http';
import { isMainThread } from 'node:worker_threads';
import type { McpHttpHandler, ToolSource } from '@nexus/mcp-core';
import { type Policy, PROTOCOL_VERSION } from '@nexus/protocol';
import type { LinkServer } from '@nexus/ws-lite/server';
import type { AuditWriter } from '../audit/writer.js';
import type { Health } from '../client/health.js';
import type { BridgeMode } from '../run-file.js';
import { OWN_BUILD } from '../shipped.js';
import type { BridgeRestart } from '../updates/bridge-restart.js';
import type { ExtensionUpdates } from '../updates/extension-updates.js';
import { VERSION } from '../version.js';
import { RECONNECT_MS } from './extension-wait.js';
import type { IdleTimer } from './idle-timer.js';
import { failure, send } from './replies.js';
import type { Route } from './router.js';

interface RouteOptions {
  mcp: McpHttpHandler;
  schemas: ToolSource;
  link: LinkServer;
  policy: Policy;
  audit: AuditWriter;
  mode: BridgeMode;
  /** Present in a background bridge. */
  idle: IdleTimer | undefined;
  updates: ExtensionUpdates;
  restart: BridgeRestart;
  onShutdown(): void;
}

export function createRoutes(options: RouteOptions): Map<string, Route> {
  const { mcp, idle, restart, onShutdown } = options;
  const handleMcp = (request: IncomingMessage, response: ServerResponse) => {
    if (restart.hasBegun) return turnAway(request, response);
    const answered = mcp.handle(request, response);
    return idle ? idle.during(answered) : answered;
  };
  const routes: Record<string, Route> = {
    '/mcp': {
      methods: { POST: handleMcp, DELETE: handleMcp },
      hint: 'Send MCP messages with POST. The bridge offers no event stream to GET.',
    },
    '/health': {
      methods: { GET: (_, response) => send(response, { status: 200, body: health(options) }) },
    },
    '/shutdown': {
      methods: {
        async POST({ url = '' }, response) {
          if (new URL(url, 'http://bridge').searchParams.has('for-update')) {
            const restarts = await restart.request();
            return send(response, { status: 200, body: { status: restarts ? 'restarting' : 'staying' } });
          }
          send(response, { status: 200, body: { status: 'stopping' } });
          onShutdown();
        },
      },
    },
  };
  return new Map(Object.entries(routes));
}

/** Tells a client that nothing was done, in the way that makes it connect again. */
function turnAway({ headers }: IncomingMessage, response: ServerResponse): void {
  if (headers['mcp-session-id'])
    send(response, failure(404, 'not_found', 'The bridge is restarting for an update.'));
  else response.destroy();
}

function health({ schemas, link, policy, audit, mode, idle, updates }: RouteOptions): Health {
  const { tools, problems, warnings } = schemas.read();
  // An extension that was replaced must not take a place whose peer is only restarting.
  const present = link.profiles.filter(
    ({ hello, lostAt = 0 }) => hello || Date.now() - lostAt < RECONNECT_MS,
  );
  const peer = link.peer ?? present.find(({ hello }) => hello)?.hello;
  const notice = updates.notice();
  return {
    status: 'ok',
    // These two German words are a fixed part of the interface: scripts match on them.
    extension: peer ? 'verbunden' : 'getrennt',
    connected: peer !== undefined,
    profiles: present.map(({ name, hello }) => ({ name, connected: !!hello })),
    tools: tools.length,
    schemaDir: schemas.path,
    schemaProblems: problems,
    schemaWarnings: warnings,
    version: VERSION,
    extensionVersion: peer?.version ?? null,
    build: OWN_BUILD?.id ?? null,
    extensionBuild: peer?.build ?? null,
    protocol: PROTOCOL_VERSION,
    notice: notice?.text ?? null,
    needsReload: notice?.needsReload ?? false,
    pid: process.pid,
    ...(!isMainThread && { inClient: true }),
    mode,
    background: idle !== undefined,
    idleExitMs: idle?.limitMs ?? null,
    policy,
    auditProblem: audit.problem ?? null,
  };
}
