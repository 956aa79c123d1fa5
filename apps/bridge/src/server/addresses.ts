export const LOOPBACK = '127.0.0.1';

export interface Addresses {
  mcp: string;
  health: string;
  /** The extension's `brokerUrl`. It holds the token. */
  broker: string;
}

export function addressesOf(port: number, token: string): Addresses {
  const host = `${LOOPBACK}:${port}`;
  return {
    mcp: `http://${host}/mcp`,
    health: `http://${host}/health`,
    broker: `ws://${host}/?token=${encodeURIComponent(token)}`,
  };
}
