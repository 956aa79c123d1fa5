import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CallToolResultSchema, ListToolsResultSchema, type Tool } from '@modelcontextprotocol/sdk/types.js';

const CALL_MS = 300_000;

export interface LoggedCall {
  /** The tool's name and its arguments as JSON. It is empty for a file read. */
  request: string;
  text: string;
}

/** Each call and file read, from which calls and tokens are counted. */
export class ResultLog {
  #calls: LoggedCall[] = [];

  add(text: string, request = ''): string {
    this.#calls.push({ request, text });
    return text;
  }

  take(): LoggedCall[] {
    return this.#calls.splice(0);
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
    const { images, text } = await this.#call(name, args);
    const [image] = images;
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
    const result = await this.call(name, args);
    if (result.isError) throw new Error(`${name} failed: ${result.text.slice(0, 1000)}`);
    return result;
  }

  /** Returns an error's text, where the other methods throw. */
  async call(name: string, args: Record<string, unknown> = {}) {
    const request = { method: 'tools/call', params: { name, arguments: args } };
    const { content, isError = false } = await this.client.request(request, CallToolResultSchema, {
      timeout: CALL_MS,
    });
    const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    const images = content.filter((part) => part.type === 'image');
    return { images, isError, text: this.resultLog.add(text, `${name} ${JSON.stringify(args)}`) };
  }
}
