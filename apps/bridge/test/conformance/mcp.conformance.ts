import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener, request } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { type Bridge, Sandbox } from '../harness/bridge-process.js';
import { connectExtension, PNG } from '../harness/scripted-extension.js';

const NPX = ['-y', '-p', 'node@24.24.0', '-p', '@modelcontextprotocol/conformance@0.2.0-alpha.12'];
const image = `data:image/png;base64,${PNG}`;

/** The tools that the suite expects of a server, and what the extension answers to each. */
const TOOLS: Record<string, object> = {
  test_simple_text: { ok: true, result: 'This is a simple text response for testing.' },
  test_image_content: { ok: true, result: { image } },
  test_error_handling: { ok: false, error: { code: 'SCRIPT_ERROR', message: 'This tool always fails.' } },
  test_tool_with_progress: { ok: true, result: 'Done.' },
  // The suite checks that the stream of such a call carries no request and no log message.
  test_streaming_elicitation: { ok: true, result: 'Done.' },
  test_logging_tool: { ok: true, result: 'Done.' },
};

async function startBridge(allowedOrigin: string): Promise<Bridge> {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.dispose());
  const folder = join(sandbox.folder, 'schema');
  mkdirSync(folder);
  for (const name of Object.keys(TOOLS)) {
    const tool = { name, description: 'A tool of the conformance suite.', inputSchema: { type: 'object' } };
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(tool));
  }
  const bridge = await sandbox.startBridge({ MCP_SCHEMA_DIR: folder, MCP_ALLOWED_ORIGIN: allowedOrigin });
  void serveTools(await connectExtension(bridge));
  return bridge;
}

async function serveTools(extension: Awaited<ReturnType<typeof connectExtension>>): Promise<never> {
  for (;;) {
    const { id, name } = await extension.next('tool_call');
    const steps = name === 'test_tool_with_progress' ? ['Starting', 'Halfway', 'Finished'] : [];
    for (const message of steps) extension.send({ type: 'progress', id, message });
    extension.send({ type: 'tool_result', id, ...TOOLS[name] });
  }
}

/** Some scenarios drop the URL's query, so a proxy adds it. Headers, Host and Origin included, pass unchanged. */
function passTo({ port }: Bridge, query: string): RequestListener {
  return (asked, response) => {
    const { method, headers, url } = asked;
    const passed = request({ host: '127.0.0.1', port, method, headers, path: `${url}?${query}` }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    asked.pipe(passed).on('error', () => response.destroy());
    response.on('close', () => passed.destroy());
  };
}

test.each([
  ['2025-11-25', ''],
  ['2026-07-28', '&client=conformance'],
])('revision %s passes the official suite, except for what is not offered', async (revision, name) => {
  const proxy = createServer();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  // The suite calls as a page of the server's own origin would, which the bridge serves only if it is listed.
  const origin = `http://127.0.0.1:${proxy.address().port}`;
  const bridge = await startBridge(origin);
  proxy.on('request', passTo(bridge, `token=${bridge.token}${name}`));

  const flags = [
    '--url',
    `${origin}/mcp`,
    '--requirements',
    revision,
    '--expected-failures',
    `not-offered-${revision}.yml`,
  ];
  const suite = spawn('npx', [...NPX, 'conformance', 'server', ...flags], {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  expect(await once(suite, 'exit')).toEqual([0, null]);
});
