import type { IncomingMessage, ServerResponse } from 'node:http';
import type { McpHttpHandler, ToolSource } from '@nexus/mcp-core';
import { type Policy, PROTOCOL_VERSION } from '@nexus/protocol';
import type { LinkServer } from '@nexus/ws-lite/server';
import type { AuditWriter } from '../audit/writer.js';
import type { Health } from '../client/health.js';
import type { BridgeMode } from '../run-file.js';
import { reloadNotice, VERSION } from '../version.js';
import { RECONNECT_MS } from './extension-wait.js';
import type { IdleTimer } from './idle-timer.js';
import { send } from './replies.js';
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
  onShutdown(): void;
}

export function createRoutes(options: RouteOptions): Map<string, Route> {
  const { mcp, idle, onShutdown } = options;
  const handleMcp = (request: IncomingMessage, response: ServerResponse) => {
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
        POST(_, response) {
          send(response, { status: 200, body: { status: 'stopping' } });
          onShutdown();
        },
      },
    },
  };
  return new Map(Object.entries(routes));
}

function health({ schemas, link, policy, audit, mode, idle }: RouteOptions): Health {
  const { tools, problems, warnings } = schemas.read();
  // An extension that was replaced must not take a place whose peer is only restarting.
  const present = link.profiles.filter(
    ({ hello, lostAt = 0 }) => hello || Date.now() - lostAt < RECONNECT_MS,
  );
  const peer = link.peer ?? present.find(({ hello }) => hello)?.hello;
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
    protocol: PROTOCOL_VERSION,
    notice: (peer && reloadNotice(peer.version)) ?? null,
    pid: process.pid,
    mode,
    background: idle !== undefined,
    idleExitMs: idle?.limitMs ?? null,
    policy,
    auditProblem: audit.problem ?? null,
  };
}
