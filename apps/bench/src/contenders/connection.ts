import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CallToolResultSchema, ListToolsResultSchema, type Tool } from '@modelcontextprotocol/sdk/types.js';

const CALL_MS = 300_000;

/** The text of each call and file read, from which calls and tokens are counted. */
export class ResultLog {
  #texts: string[] = [];

  add(text: string): string {
    this.#texts.push(text);
    return text;
  }

  take(): string[] {
    return this.#texts.splice(0);
  }
}

/** The SDK's client on a server's stdio. Every contender is reached through this. */
export class Connection {
  readonly resultLog = new ResultLog();

  private constructor(private readonly client: Client) {}

  static async open(server: StdioServerParameters): Promise<Connection> {
    const client = new Client({ name: 'bench', version: '1.0.0' });
    await client.connect(new StdioClientTransport({ stderr: 'ignore', ...server }));
    return new Connection(client);
  }

  async text(name: string, args: Record<string, unknown> = {}): Promise<string> {
    return (await this.#call(name, args)).text;
  }

  async image(name: string, args: Record<string, unknown> = {}): Promise<Buffer> {
    const { content, text } = await this.#call(name, args);
    const image = content.find((part) => part.type === 'image');
    if (!image) throw new Error(`${name} gave no image: ${text}`);
    return Buffer.from(image.data, 'base64');
  }

  /** The server's instructions, and each tool's name, description and input schema as compact JSON. */
  async toolList(): Promise<string> {
    const tools: Tool[] = [];
    let cursor: string | undefined;
    do {
      const part = await this.client.request(
        { method: 'tools/list', params: { cursor } },
        ListToolsResultSchema,
      );
      tools.push(...part.tools);
      cursor = part.nextCursor;
    } while (cursor);
    const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    return (this.client.getInstructions() ?? '') + JSON.stringify(listed);
  }

  close(): Promise<void> {
    return this.client.close();
  }

  async #call(name: string, args: Record<string, unknown>) {
    const request = { method: 'tools/call', params: { name, arguments: args } };
    const { content, isError } = await this.client.request(request, CallToolResultSchema, {
      timeout: CALL_MS,
    });
    const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    if (isError) throw new Error(`${name} failed: ${text.slice(0, 1000)}`);
    return { content, text: this.resultLog.add(text) };
  }
}
