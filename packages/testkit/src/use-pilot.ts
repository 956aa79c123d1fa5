import { afterAll, beforeAll, beforeEach } from 'vitest';
import { BackDoor } from './back-door.js';
import { Bridge, type BridgeOptions } from './bridge.js';
import { clientsOf } from './client.js';
import { Site } from './site.js';

/** Gives a test file its own bridge, browser, MCP client and fixture site. Call it at the top level. */
export function usePilot(options: BridgeOptions = {}) {
  const bridge = new Bridge(options);
  const site = new Site();
  const { closeClients, ...clients } = clientsOf(bridge);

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

  return { ...clients, restart, site, bridge, backDoor: new BackDoor(bridge.home) };
}
