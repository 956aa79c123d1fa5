import { afterAll, beforeAll, beforeEach } from 'vitest';
import { BackDoor } from './back-door.js';
import { Bridge, type BridgeOptions } from './bridge.js';
import { type Call, connectClient, type TestClient } from './client.js';
import { Site } from './site.js';

/** Gives a test file its own bridge, browser, MCP client and fixture site. Call it at the top level. */
export function usePilot(options: BridgeOptions = {}) {
  const bridge = new Bridge(options);
  const site = new Site();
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

  /** Restarts the bridge and its browser. Sessions end with it, so `call` and `ok` get a new one. */
  async function restart(): Promise<void> {
    await closeClients();
    await bridge.stop();
    await bridge.start();
  }

  beforeAll(() => Promise.all([site.start(), bridge.start()]));
  beforeEach(() => site.reset());
  afterAll(async () => {
    await closeClients();
    await bridge.dispose();
    await site.stop();
  });

  const call: Call = async (...request) => (await main()).call(...request);
  const ok: Call = async (...request) => (await main()).ok(...request);
  return { call, ok, connect, restart, site, bridge, backDoor: new BackDoor(bridge.home) };
}
