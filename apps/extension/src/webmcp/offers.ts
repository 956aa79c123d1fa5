import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import { CdpError } from '../tabs/cdp.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';

type Tool = Omit<Protocol.WebMCP.Tool, 'toolId'> & { toolId?: string; isForm: boolean };

/** A tool of the page. */
export interface Offer {
  /** Its name, with a number if a frame before it has a tool of that name. */
  name: string;
  tool: Tool;
  frame: Frame;
}

/** Runs `work` with the tools of the frames that may be read, the top frame's first. */
export async function withOffers<Result>(
  page: Page,
  work: (offers: Offer[]) => Promise<Result>,
): Promise<Result> {
  const { cdp, frames } = page.tab;
  const tools: Tool[] = [];
  const roots = page
    .frames()
    .filter((frame) => frame === page.top || frames.get(frame.parentId)?.session !== frame.session);
  // Enabling the domain announces the tools that there are.
  const stopListening = cdp.on('WebMCP.toolsAdded', (added) => {
    for (const tool of added.tools) tools.push({ ...tool, isForm: tool.backendNodeId !== undefined });
  });
  try {
    await page
      .askAll(roots, (frame) => page.send('WebMCP.enable', undefined, frame))
      .catch((error: unknown) => {
        throw error instanceof CdpError ? lacking() : error;
      });
    // It does so only for the outermost frame of each process.
    const inner = page
      .frames()
      .filter((frame) => !tools.some(({ frameId }) => frameId === frame.id) && !roots.includes(frame));
    stopListening();
    for (const { frame, value } of await page.askAll(inner, (each) => page.ask(each, 'ownTools')))
      for (const tool of value) tools.push({ ...tool, frameId: frame.id });
    if (tools.length === 0) await requireWebMcp(page);
    const counts = new Map<string, number>();
    const offers = page.frames().flatMap((frame) =>
      tools
        .filter(({ frameId }) => frameId === frame.id)
        .map((tool) => {
          const count = (counts.get(tool.name) ?? 0) + 1;
          counts.set(tool.name, count);
          return { name: count > 1 ? `${tool.name} (${count})` : tool.name, tool, frame };
        }),
    );
    return await work(offers);
  } finally {
    stopListening();
    for (const { session } of roots) cdp.post('WebMCP.disable', undefined, session);
  }
}

async function requireWebMcp(page: Page): Promise<void> {
  const { present, secure } = await page.ask(page.top, 'webMcp');
  if (present) return;
  if (secure) throw lacking();
  throw new ToolError(
    'UNSUPPORTED',
    'WebMCP exists only on https and localhost, so this page can offer no tools. Use the other browser tools.',
  );
}

function lacking(): ToolError {
  return new ToolError(
    'UNSUPPORTED',
    'This browser lacks WebMCP, or has it turned off. The person can turn it on at chrome://flags/#enable-webmcp-testing, or start the browser with --enable-features=WebMCP. Until then, use the other browser tools.',
  );
}
