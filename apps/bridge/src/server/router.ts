import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Guard } from '@nexus/auth';
import type { Log } from '../log.js';
import { failure, type Reply, refusalReply, send } from './replies.js';

type Handler = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

export interface Route {
  methods: Record<string, Handler>;
  /** Added to the answer that refuses any other method. */
  hint?: string;
}

/** Checks access, then route, method and content type, and hands what passes to its handler. */
export function createRouter(guard: Guard, routes: Map<string, Route>, log: Log): RequestListener {
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const verdict = guard.request(request);
    for (const [name, value] of Object.entries(verdict.headers)) response.setHeader(name, value);
    if (verdict.action === 'preflight') {
      response.writeHead(204).end();
    } else if (verdict.action === 'refuse') {
      log(
        `refused ${request.method} ${pathOf(request)}: ${verdict.status}, failed the ${verdict.check} check`,
      );
      send(response, refusalReply(verdict));
    } else {
      const found = findHandler(routes, request);
      if (typeof found === 'function') await found(request, response);
      else send(response, found);
    }
  }

  return (request, response) => {
    serve(request, response).catch((error) => {
      log(`error in ${request.method} ${pathOf(request)}: ${error}`);
      if (response.headersSent) response.destroy();
      else send(response, failure(500, 'internal_error', "The bridge's log has the cause."));
    });
  };
}

function findHandler(routes: Map<string, Route>, request: IncomingMessage): Handler | Reply {
  const path = pathOf(request);
  const route = routes.get(path);
  if (!route) return failure(404, 'not_found', `The routes are ${[...routes.keys()].join(', ')}.`);

  const handler = route.methods[request.method ?? ''];
  if (!handler) {
    const allowed = Object.keys(route.methods).join(', ');
    const message = `${path} accepts ${allowed}. ${route.hint ?? ''}`.trim();
    return { ...failure(405, 'method_not_allowed', message), headers: { Allow: allowed } };
  }
  if (request.method === 'POST' && !isJsonOrNothing(request)) {
    return failure(415, 'unsupported_media_type', "Send the header 'Content-Type: application/json'.");
  }
  return handler;
}

/** A POST without a body, such as one to `/shutdown`, needs no content type. */
function isJsonOrNothing({ headers }: IncomingMessage): boolean {
  const type = headers['content-type'];
  if (type !== undefined) return /^application\/json\s*(;|$)/i.test(type);
  return headers['transfer-encoding'] === undefined && Number(headers['content-length'] ?? 0) === 0;
}

/** The path without its query, which may hold the token, and without a slash at its end. */
function pathOf({ url = '/' }: IncomingMessage): string {
  return url.replace(/\?.*/s, '').replace(/(?<=.)\/$/, '');
}
