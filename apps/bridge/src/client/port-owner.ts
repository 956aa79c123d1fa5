import { codeOf } from '../errors.js';
import { sendRequest } from './http.js';

export type PortOwner = 'bridge' | 'nobody' | 'unresponsive' | 'other';

/**
 * Finds out what listens on a port. It sends no token, since the port may belong to any program.
 * A bridge is recognised by the realm that it names in its 401 response.
 */
export async function findPortOwner(port: number, timeoutMs = 5000): Promise<PortOwner> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await sendRequest({ port }, 'GET', '/health', { signal });
    response.destroy();
    return response.headers['www-authenticate']?.includes('nexus-bridge') ? 'bridge' : 'other';
  } catch (error) {
    if (signal.aborted) return 'unresponsive';
    return codeOf(error) === 'ECONNREFUSED' ? 'nobody' : 'other';
  }
}

/** Whether a bridge answers on the port. Throws if something else has it. */
export async function hasBridge(port: number): Promise<boolean> {
  const owner = await findPortOwner(port);
  if (owner === 'other') throw new Error(`Port ${port} is in use by another program, not by a bridge.`);
  if (owner === 'unresponsive') {
    throw new Error(`The program on port ${port} does not answer. It may be suspended, as by Ctrl-Z.`);
  }
  return owner === 'bridge';
}
