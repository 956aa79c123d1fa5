import type { Bridge } from './bridge.js';
import { type Call, connectClient, type TestClient } from './client.js';

/** A test file's MCP clients. `call` and `ok` share one, which connects when it is first used. */
export function clientsOf(bridge: Bridge) {
  const clients: TestClient[] = [];
  let mainClient: Promise<TestClient> | undefined;

  async function connect(name?: string): Promise<TestClient> {
    const client = await connectClient(bridge, name);
    clients.push(client);
    return client;
  }

  async function closeClients(): Promise<void> {
    mainClient = undefined;
    await Promise.all(clients.splice(0).map((client) => client.close()));
  }

  function main(): Promise<TestClient> {
    mainClient ??= connect();
    return mainClient;
  }

  const call: Call = async (...request) => (await main()).call(...request);
  const ok: Call = async (...request) => (await main()).ok(...request);
  return { call, ok, connect, closeClients };
}
