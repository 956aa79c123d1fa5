import { randomBytes } from 'node:crypto';
import { renderError, renderResult, type ToolOutput } from '@nexus/mcp-core';
import { type ClientInfo, type TextParts, ToolError } from '@nexus/protocol';

/** Past this many bytes of text, the client cuts a result or moves it to a file. */
const CLIENT_LIMITS: [name: RegExp, bytes: number][] = [
  [/^(?:visual studio code|code - oss)/i, 8000],
  [/^gemini-cli/i, 39_000],
  [/^codex/i, 39_000],
  [/^claude-code/i, 49_000],
];
const NOTE_BYTES = 100;
const MAX_KEPT = 64;

/** Cuts a result to what its client passes on to the model, and keeps the rest for a cursor. */
export class LongResults {
  readonly #rests = new Map<string, { clientId: string; text: string }>();

  /** The rest of a result, if the call asks for one. */
  rest(client: ClientInfo, cursor: unknown): string | undefined {
    const kept = typeof cursor === 'string' ? this.#rests.get(cursor.trim()) : undefined;
    return kept?.clientId === client.id ? kept.text : undefined;
  }

  async fit(client: ClientInfo, work: Promise<unknown>): Promise<unknown> {
    const limit = CLIENT_LIMITS.find(([name]) => name.test(client.name))?.[1];
    if (!limit) return work;
    const result = await work.catch((thrown) => {
      const cut = this.#cut(client, renderError(thrown), limit);
      if (!cut) throw thrown;
      const { code } = ToolError.from(thrown);
      const [headline = '', ...lines] = (cut.textParts.pop() ?? '').slice(`${code}: `.length).split('\n');
      throw new ToolError(code, headline, { textParts: [...lines, ...cut.textParts] });
    });
    return this.#cut(client, renderResult(result), limit) ?? result;
  }

  /** The images, and then the start of the text. Undefined if the whole text fits. */
  #cut({ id }: ClientInfo, { content }: ToolOutput, limit: number): TextParts | undefined {
    const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    if (Buffer.byteLength(text) <= limit) return undefined;
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit - NOTE_BYTES));
    const lineEnd = text.lastIndexOf('\n', read);
    const [end, start] = lineEnd > read / 2 ? [lineEnd, lineEnd + 1] : [read, read];
    const cursor = `r${randomBytes(3).toString('hex')}`;
    this.#rests.set(cursor, { clientId: id, text: text.slice(start) });
    for (const oldest of [...this.#rests.keys()].slice(0, -MAX_KEPT)) this.#rests.delete(oldest);
    const images = content.flatMap((part) =>
      part.type === 'image' ? `data:${part.mimeType};base64,${part.data}` : [],
    );
    return {
      textParts: [
        ...images,
        `${text.slice(0, end)}\n# cut here; for more, browser_read_page with cursor="${cursor}"`,
      ],
    };
  }
}
