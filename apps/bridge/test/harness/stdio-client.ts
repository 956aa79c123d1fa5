import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTokenFile } from '@nexus/auth';
import { expect, onTestFinished, vi } from 'vitest';
import { runningBridges } from '../../src/run-file.js';
import { Sandbox } from './bridge-process.js';

const PATIENCE = { timeout: 40_000, interval: 20 };

export type StdioClient = ReturnType<typeof spawnStdio>;

/** A sandbox for one test, which also stops the bridges that its stdio clients started. */
export function stdioSandbox(onFinished = onTestFinished): Sandbox {
  const sandbox = new Sandbox();
  onFinished(async () => {
    await sandbox.stopAll();
    for (const { pid } of runningBridges(sandbox.home)) process.kill(pid);
    await untilNoBridge(sandbox);
    await sandbox.dispose();
  });
  return sandbox;
}

/**
 * Runs `nexus-bridge stdio` and exchanges lines with it. Reading its output fails on any line that is not
 * JSON-RPC.
 */
export function spawnStdio(sandbox: Sandbox, args: string[] = [], env: Record<string, string> = {}) {
  const cli = sandbox.spawn(['stdio', ...args], env);
  let lastId = 0;
  const send = (message: object) => cli.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const messages = () => {
    const parsed = cli.output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    for (const message of parsed) expect(message.jsonrpc).toBe('2.0');
    return parsed;
  };
  async function ask(method: string, params?: object) {
    const id = `request-${++lastId}`;
    send({ id, method, params });
    await cli.printed('stdout', new RegExp(`"id":"${id}".*\n`));
    return messages().find((message) => message.id === id);
  }
  return {
    ...cli,
    send,
    messages,
    ask,
    initialize: (name = 'editor', protocolVersion = '2025-06-18') =>
      ask('initialize', { protocolVersion, capabilities: {}, clientInfo: { name, version: '1' } }),
    async call(name = 'browser_read_page', input: object = {}): Promise<string> {
      const { result } = await ask('tools/call', { name, arguments: input });
      return `${result.isError ? 'error ' : ''}${result.content.at(-1).text}`;
    },
  };
}

/** Waits until exactly one bridge runs from the sandbox, and tells how to reach it. */
export function theBridge(sandbox: Sandbox, given?: string) {
  return vi.waitFor(() => {
    const [bridge, ...others] = runningBridges(sandbox.home);
    if (!bridge || others.length > 0) throw new Error('Not exactly one bridge is running.');
    const token = given ?? readTokenFile(join(sandbox.home, '.token')) ?? '';
    return { ...bridge, token, brokerUrl: `ws://127.0.0.1:${bridge.port}/?token=${token}` };
  }, PATIENCE);
}

export function untilNoBridge(sandbox: Sandbox): Promise<void> {
  return vi.waitFor(() => expect(runningBridges(sandbox.home)).toEqual([]), PATIENCE);
}

export function backgroundLog(sandbox: Sandbox): string {
  return readFileSync(join(sandbox.home, 'bridge.log'), 'utf8');
}
