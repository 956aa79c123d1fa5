import { describe, expect, test } from 'vitest';
import { checkStepRequests } from '../src/worker/actions/step-requests.js';
import { FakeCdpSession } from './fake-cdp.js';

const ORDERS = 'https://shop.test/orders';
const PING = 'https://shop.test/ping';

/** Runs a step of a batch in which `react` plays the page's part, and returns the step's error, if it has one. */
async function errorOf(react: (session: FakeCdpSession) => void, session = new FakeCdpSession()) {
  const { page, tab } = session;
  page.call.step = { brief: false, inheritedTab: undefined, namedTab: undefined };
  const step = checkStepRequests(page, async () => {
    tab.writes.beginAction();
    react(session);
    await page.until(() => false, 500);
    return {};
  });
  const { error } = await session.finish(step);
  tab.writes.endCall();
  return error && `${error.code}: ${error.message}`;
}

/** Sends the same request at each of these times, and answers it with the status beside the time. */
function tries(session: FakeCdpSession, ...answers: [ms: number, status: number][]): void {
  for (const [ms, status] of answers) setTimeout(() => session.startRequest(ORDERS)(status), ms);
}

describe('a step', () => {
  test.each(['POST', 'PUT', 'PATCH', 'DELETE'])('fails if its %s does', async (method) => {
    expect(await errorOf((session) => session.startRequest(`${ORDERS}?id=1`, method)(422))).toBe(
      `SUBMIT_FAILED: ${method} ${ORDERS} failed (HTTP 422).`,
    );
  });

  test('does not fail for a GET, or for a write to another site', async () => {
    const react = (session: FakeCdpSession) => {
      session.startRequest('https://shop.test/icon', 'GET')(404);
      session.startRequest('https://analytics.test/hit')(500);
    };
    expect(await errorOf(react)).toBeUndefined();
  });

  test.each([
    [200, undefined],
    [500, expect.stringContaining('HTTP 500')],
  ])('waits for a slow write that ends with %i', async (status, error) => {
    expect(await errorOf((session) => setTimeout(session.startRequest(ORDERS), 9000, status))).toEqual(error);
  });

  test('fails, and says that it cannot tell, if its write is never answered', async () => {
    expect(await errorOf((session) => session.startRequest(ORDERS))).toMatch(/^TIMEOUT: .*may still succeed/);
  });

  test('succeeds if a retry does', async () => {
    expect(await errorOf((session) => tries(session, [0, 401], [800, 201]))).toBeUndefined();
  });

  test.each([
    ['at once', [0, 300, 600, 900]],
    ['after a debounce', [200, 500, 800]],
    ['with a backoff', [200, 700, 1700, 3700]],
  ])('fails if every try of a write that is sent %s does', async (_, times) => {
    const answers = times.map((ms): [number, number] => [ms, 503]);
    expect(await errorOf((session) => tries(session, ...answers))).toContain('HTTP 503');
  });

  test('fails although another write succeeds', async () => {
    const react = (session: FakeCdpSession) => {
      session.startRequest(ORDERS)(400);
      session.startRequest('https://shop.test/log')(200);
    };
    expect(await errorOf(react)).toContain('HTTP 400');
  });

  test.each([
    [100, 0],
    [300, 200],
    [2000, 400],
  ])('does not fail for a poll every %i ms whose first tick comes %i ms into it', async (period, first) => {
    const react = (session: FakeCdpSession) => {
      const tick = () => {
        session.startRequest(PING)(500);
        setTimeout(tick, period);
      };
      setTimeout(tick, first);
    };
    expect(await errorOf(react)).toBeUndefined();
  });

  test('does not wait for a long poll that the page had begun by itself', async () => {
    const session = new FakeCdpSession();
    session.startRequest(PING)();
    expect(await errorOf(() => setTimeout(() => session.startRequest(PING), 100), session)).toBeUndefined();
  });
});
