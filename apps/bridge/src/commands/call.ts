import { randomBytes } from 'node:crypto';
import { parseArguments } from '../client/arguments.js';
import { locateBridge } from '../client/locate.js';
import { McpSession } from '../client/mcp-session.js';
import { saveFile } from '../files/save.js';
import { readAccessSettings, type Sources } from '../settings/read.js';
import { withoutControlCodes } from '../terminal-text.js';

/** Calls one tool as the client `cli`, prints its result and returns the exit code. */
export async function call(tool: string, words: string[], sources: Sources): Promise<number> {
  const settings = readAccessSettings(sources);
  const session = await McpSession.open(locateBridge(settings), 'cli');
  try {
    const tools = await session.listTools();
    const found = tools.find(({ name }) => name === tool);
    if (!found) {
      const names = tools.map(({ name }) => name).join(', ') || 'none';
      throw new Error(`UNKNOWN_TOOL: There is no tool named ${JSON.stringify(tool)}. The tools: ${names}.`);
    }
    const { content, isError } = await session.callTool(tool, parseArguments(words, found.inputSchema));
    for (const part of content) {
      if (part.type === 'text') console.log(withoutControlCodes(part.text));
    }
    for (const [index, image] of content.filter((part) => part.type === 'image').entries()) {
      console.log(`image #${index + 1}: ${await saveImage(settings.home, image)}`);
    }
    return isError ? 1 : 0;
  } finally {
    await session.end();
  }
}

async function saveImage(
  home: string,
  { data, mimeType }: { data: string; mimeType: string },
): Promise<string> {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const name = `image-${time}-${randomBytes(3).toString('hex')}.${mimeType.slice('image/'.length)}`;
  return (await saveFile({ home, roots: [] }, name, Buffer.from(data, 'base64'))).path;
}
