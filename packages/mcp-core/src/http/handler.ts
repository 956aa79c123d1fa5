import type { IncomingMessage, ServerResponse } from 'node:http';
import { type ClientInfo, ToolError } from '@nexus/protocol';
import { SESSION_REVISIONS, statelessRevisionOf } from '../revisions.js';
import type { JSONRPCMessage, SdkAdapter } from '../sdk-adapter.js';
import type { ServerIdentity, ToolHost } from '../tool-host.js';
import { isRequest, MAX_BATCH, parseMessages, readJsonBody, unsupportedRevision } from './body.js';
import { ANONYMOUS, namedClient, sessionClient, withProfile } from './client-identity.js';
import { HttpError, RpcCode } from './http-error.js';
import { OpenRequests } from './open-requests.js';
import { Reply, sendJson } from './reply.js';
import { type Session, type SessionLimits, Sessions } from './sessions.js';

export interface McpHttpOptions extends SessionLimits {
  host: ToolHost;
  server: ServerIdentity;
  /**
   * Answer 400 to any request after `initialize` that has no session id. This also rules out revision
   * 2026-07-28.
   */
  strictSession?: boolean | undefined;
}

/** One POST that is being answered. */
interface Exchange {
  adapter: SdkAdapter;
  client: ClientInfo;
  scope: string;
  session: Session | undefined;
  response: ServerResponse;
  reply: Reply;
}

/**
 * Serves MCP's Streamable HTTP on one path of a `node:http` server. It does not check Host, token or Origin.
 *
 * The SDK's own transport is not used, because it rejects a plain curl request and keeps a cancelled POST
 * open.
 */
export class McpHttpHandler {
  readonly #sessions: Sessions;
  readonly #open = new OpenRequests();
  #adapter: Promise<SdkAdapter> | undefined;

  constructor(private readonly options: McpHttpOptions) {
    this.#sessions = new Sessions(options);
  }

  /** Loads the MCP SDK now, which the first request would otherwise wait for. */
  async preload(): Promise<void> {
    await this.#loadAdapter();
  }

  /** Answers one request, whatever its method. Resolves when the answer is written, and never rejects. */
  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      if (request.method === 'POST') await this.#post(request, response);
      else if (request.method === 'DELETE') this.#delete(request, response);
      else {
        const advice =
          'Send MCP messages with POST, and end a session with DELETE. There is no stream to GET.';
        throw new HttpError(405, advice, RpcCode.Transport, { Allow: 'POST, DELETE' });
      }
    } catch (thrown) {
      const { status, code, message, headers } =
        thrown instanceof HttpError
          ? thrown
          : new HttpError(500, ToolError.from(thrown).message, RpcCode.InternalError);
      const error = { code, message: message.toWellFormed() };
      if (response.headersSent) response.destroy();
      else sendJson(response, status, { jsonrpc: '2.0', error }, headers);
    }
  }

  #loadAdapter(): Promise<SdkAdapter> {
    const { host, server } = this.options;
    this.#adapter ??= import('../sdk-adapter.js').then(({ SdkAdapter }) => SdkAdapter.create(host, server));
    return this.#adapter;
  }

  async #post(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await readJsonBody(request);
    const named = namedClient(request.url);
    const revision = request.headers['mcp-protocol-version']?.toString();
    const stateless = statelessRevisionOf(body, revision);
    // Without a session, only the name tells one client's tabs from another's.
    if (stateless !== undefined && named && !this.options.strictSession) {
      const { serveStateless } = await import('../stateless-adapter.js');
      const { host, server } = this.options;
      return serveStateless(host, server, {
        request,
        response,
        body,
        client: withProfile(named, request.url),
      });
    }

    const adapter = await this.#loadAdapter();
    const messages = parseMessages(body, adapter);
    const reply = new Reply(response, request.headers.accept);

    const initialize = messages.filter(isRequest).find(({ method }) => method === 'initialize');
    if (initialize) {
      if (messages.length > 1) throw new HttpError(400, 'Send initialize by itself.', RpcCode.InvalidRequest);
      const client = withProfile(named ?? sessionClient(initialize.params, request.url), request.url);
      const answer = await adapter.answer(initialize, {
        client,
        signal: new AbortController().signal,
        notify() {},
      });
      if ('result' in answer) response.setHeader('Mcp-Session-Id', this.#sessions.open(client).id);
      reply.end([answer], Array.isArray(body));
      return;
    }

    if (stateless !== undefined) throw unsupportedRevision(stateless);
    const session = this.#sessionOf(request);
    if (!session && this.options.strictSession) {
      throw new HttpError(
        400,
        'This server needs a session: send initialize, then its Mcp-Session-Id with each request.',
      );
    }
    if (revision && !SESSION_REVISIONS.includes(revision)) throw unsupportedRevision(revision);
    const client = withProfile(session ? { ...session.client, ...named } : (named ?? ANONYMOUS), request.url);
    const exchange = {
      adapter,
      client,
      scope: session?.id ?? `client ${client.id}`,
      session,
      response,
      reply,
    };
    const answers = await Promise.all(messages.map((message) => this.#receive(message, exchange)));
    if (messages.some(isRequest))
      reply.end(
        answers.filter((answer) => answer !== undefined),
        Array.isArray(body),
      );
    else response.writeHead(202).end();
  }

  async #receive(message: JSONRPCMessage, exchange: Exchange): Promise<JSONRPCMessage | undefined> {
    const { adapter, client, scope, session, response, reply } = exchange;
    if (!isRequest(message)) {
      if ('method' in message && message.method === 'notifications/cancelled') {
        const id = message.params?.requestId;
        if (!this.#open.cancel(scope, id) && session) this.#open.cancelInAdvance(scope, id);
      }
      return undefined;
    }
    // The caller may have hung up while the SDK was loading.
    if (response.destroyed) return undefined;

    const open = this.#open.add(scope, message.id);
    // No stream can be resumed, so nobody could ever read the result of a call whose caller hung up.
    const hangUp = () => open.controller.abort();
    response.setMaxListeners(MAX_BATCH + 10).once('close', hangUp);
    const caller = { client, signal: open.controller.signal, notify: (note: object) => reply.notify(note) };
    const answer = open.cancelled ? cancelledResponse(message.id) : await adapter.answer(message, caller);
    response.off('close', hangUp);
    this.#open.remove(open);
    return open.cancelled && reply.canStream ? undefined : answer;
  }

  #delete(request: IncomingMessage, response: ServerResponse): void {
    const session = this.#sessionOf(request);
    if (!session) throw new HttpError(400, 'Name the session to end in the Mcp-Session-Id header.');
    this.#sessions.end(session.id);
    this.#open.abortScope(session.id);
    response.writeHead(200).end();
  }

  #sessionOf(request: IncomingMessage): Session | undefined {
    const id = request.headers['mcp-session-id'];
    if (!id) return undefined;
    const session = this.#sessions.use(String(id));
    if (session) return session;
    throw new HttpError(
      404,
      'Session not found: it is unknown, ended or expired. Send initialize again.',
      RpcCode.SessionNotFound,
    );
  }
}

/** A caller that does not accept a stream needs a response even to a request that it has cancelled. */
function cancelledResponse(id: string | number): JSONRPCMessage {
  const message = 'The request was cancelled before it arrived. Nothing was done.';
  return { jsonrpc: '2.0', id, error: { code: RpcCode.Transport, message } };
}
