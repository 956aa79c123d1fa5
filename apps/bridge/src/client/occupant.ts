import { codeOf } from '../errors.js';

export type Occupant = 'bridge' | 'nobody' | 'silent' | 'other';

/** Asks without the token, as the port may belong to anyone. A bridge is known by how it refuses. */
export async function whoListens(port: number, timeoutMs = 5000): Promise<Occupant> {
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const answer = await fetch(`http://127.0.0.1:${port}/health`, { redirect: 'manual', signal });
    await answer.body?.cancel();
    return answer.headers.get('WWW-Authenticate')?.includes('nexus-bridge') ? 'bridge' : 'other';
  } catch (error) {
    if (!(error instanceof Error) || error.name === 'TimeoutError') return 'silent';
    return codeOf(error.cause) === 'ECONNREFUSED' ? 'nobody' : 'other';
  }
}

/** Whether a bridge answers on the port. Throws if something else has it. */
export async function hasBridge(port: number): Promise<boolean> {
  const occupant = await whoListens(port);
  if (occupant === 'other') throw new Error(`Port ${port} is in use by another program, not by a bridge.`);
  if (occupant === 'silent') {
    throw new Error(`The program on port ${port} does not answer. It may be suspended, as by Ctrl-Z.`);
  }
  return occupant === 'bridge';
}
