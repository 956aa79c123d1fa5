import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import * as z from 'zod';

export interface Step {
  tool: string;
  input: object | string;
}

/** What a request tells the model, whichever provider it is for. */
interface Conversation {
  /** The names of the tools that it may call. */
  tools: string[];
  /** The results of its calls so far, as JSON. */
  results: string[];
  /** Base64. */
  images: string[];
}

type Call = Step & { id: string };

/** One provider's API. `answer` gives the events of a streamed call, or else of a last "Done". */
export interface Dialect {
  path: RegExp;
  read(body: unknown): Conversation;
  answer(call: Call | undefined): object[];
}

/** Every value at any depth that has this shape. */
function findAll<T>(shape: z.ZodType<T>, value: unknown): T[] {
  const found = shape.safeParse(value);
  if (found.success) return [found.data];
  return value && typeof value === 'object'
    ? Object.values(value).flatMap((part) => findAll(shape, part))
    : [];
}

const namesOf = (shape: z.ZodObject, body: unknown) =>
  findAll(z.intersection(shape, z.object({ name: z.string() })), body).map(({ name }) => name);
const typed = (type: string) => z.looseObject({ type: z.literal(type) });
const asJson = (values: unknown[]) => values.map((value) => JSON.stringify(value));

export const ANTHROPIC: Dialect = {
  path: /^\/v1\/messages(\?|$)/,
  read: (body) => ({
    tools: namesOf(z.object({ input_schema: z.object({}) }), body),
    results: asJson(findAll(typed('tool_result'), body)),
    images: findAll(typed('base64').extend({ data: z.string() }), body).map(({ data }) => data),
  }),
  answer(call) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta] = call
      ? [
          { type: 'tool_use', id: call.id, name: call.tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: 'Done' },
        ];
    const message = { id: `msg_${call?.id}`, type: 'message', role: 'assistant', content: [], usage };
    return [
      { type: 'message_start', message: { ...message, model: 'scripted' } },
      { type: 'content_block_start', index: 0, content_block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
};

export const OPENAI: Dialect = {
  path: /^\/v1\/responses$/,
  read: (body) => ({
    tools: namesOf(typed('custom'), body),
    results: asJson(findAll(typed('custom_tool_call_output'), body)),
    images: findAll(typed('input_image').extend({ image_url: z.string() }), body).map(({ image_url }) =>
      image_url.replace(/^.*,/, ''),
    ),
  }),
  answer(call) {
    const item = call
      ? { type: 'custom_tool_call', call_id: call.id, name: call.tool, input: call.input }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done' }] };
    const response = { id: `resp_${call?.id}` };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response },
    ];
  },
};

export const GEMINI: Dialect = {
  path: /:streamGenerateContent/,
  read: (body) => ({
    tools: namesOf(z.object({ parametersJsonSchema: z.object({}) }), body),
    results: asJson(findAll(z.object({ functionResponse: z.looseObject({}) }), body)),
    images: findAll(z.object({ mimeType: z.string(), data: z.string() }), body).map(({ data }) => data),
  }),
  answer(call) {
    const part = call ? { functionCall: { name: call.tool, args: call.input } } : { text: 'Done' };
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
  },
};

/** Serves on loopback until the test ends, and returns the address. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;
}

/** A model that makes these calls in turn, and stops early at a tool that the client does not offer it. */
export async function scriptedModel(dialect: Dialect, steps: Step[]) {
  const requests: (Conversation & { body: string; words: string })[] = [];
  const url = await serve(async (request, response) => {
    const body = await text(request);
    if (!dialect.path.test(request.url ?? '')) return void response.writeHead(404).end();
    const conversation = dialect.read(JSON.parse(body));
    requests.push({ ...conversation, body, words: findAll(z.string(), JSON.parse(body)).join('\n') });
    const { length } = conversation.results;
    const step = steps[length];
    const call =
      step && conversation.tools.includes(step.tool) ? { ...step, id: `call_${length}` } : undefined;
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    for (const event of dialect.answer(call)) {
      response.write(`${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  return { url, requests };
}
