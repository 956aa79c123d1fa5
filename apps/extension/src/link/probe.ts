const PROBE_TIMEOUT_MS = 3000;

/**
 * Asks over HTTP what would keep a socket from opening, since a failed WebSocket tells a script nothing.
 * It also spares the attempts for which Chrome would delay later sockets.
 */
export async function probeBridge(url: URL): Promise<'noBridge' | 'wrongToken' | undefined> {
  try {
    const { status } = await fetch(`http://${url.host}/health${url.search}`, {
      cache: 'no-store',
      credentials: 'omit',
      redirect: 'manual',
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    });
    return status === 401 ? 'wrongToken' : undefined;
  } catch {
    return 'noBridge';
  }
}
