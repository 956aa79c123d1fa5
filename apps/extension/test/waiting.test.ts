import { ToolError } from '@nexus/protocol';
import { describe, expect, test } from 'vitest';
import { takeBaseline, waitForEffects } from '../src/worker/actions/wait-for-effects.js';
import { RetryableError, retry } from '../src/worker/page/retry.js';
import { FakeCdpSession, NO_EFFECT } from './fake-cdp.js';

const SAVED = {
  ...NO_EFFECT,
  size: 1e6,
  changes: [{ mark: '+', line: 'Saved', ambient: false, own: false }],
};

/** Takes the baseline, lets `react` play the page's part, and waits as an action does. */
async function waitAfterInput(session: FakeCdpSession, react: () => void, options = {}) {
  const { page } = session;
  const { value: baseline } = await session.finish(takeBaseline(page, page.top));
  react();
  return session.finish(waitForEffects({ page, frames: new Set([page.top]) }, baseline, options));
}

function showSaved(session: FakeCdpSession): void {
  session.injected.settledChanges = () => SAVED;
}

describe('the wait after input', () => {
  test('ends at once when the page has changed and has no request open', async () => {
    const session = new FakeCdpSession();
    const { value, ms } = await waitAfterInput(session, () => showSaved(session));
    expect(value).toMatchObject({ kind: 'same-page', effects: [{ value: SAVED }], openRequests: [] });
    expect(ms).toBe(0);
  });

  test.each([
    [{}, 500],
    [{ hovers: true }, 1000],
    [{ watch: false }, 0],
  ])('with %o watches a page that does nothing for %i ms', async (options, expected) => {
    const { ms } = await waitAfterInput(new FakeCdpSession(), () => {}, options);
    expect(ms).toBeGreaterThanOrEqual(expected);
    expect(ms).toBeLessThan(expected + 50);
  });

  test('lasts until a request that the input set off is answered', async () => {
    const session = new FakeCdpSession();
    const { value, ms } = await waitAfterInput(session, () => {
      const answer = session.startRequest('https://shop.test/save');
      setTimeout(() => {
        answer();
        showSaved(session);
      }, 1200);
    });
    expect(value).toMatchObject({ effects: [{ value: SAVED }], openRequests: [] });
    expect(ms).toBe(1200);
  });

  test('goes on for a page that renders its answer a moment after the request has ended', async () => {
    const session = new FakeCdpSession();
    const { value } = await waitAfterInput(session, () => {
      setTimeout(session.startRequest('https://shop.test/save'), 1200);
      setTimeout(showSaved, 1400, session);
    });
    expect(value).toMatchObject({ effects: [{ value: SAVED }] });
  });

  test('ignores a request that was open before the input', async () => {
    const session = new FakeCdpSession();
    session.startRequest('https://shop.test/poll');
    expect(await waitAfterInput(session, () => showSaved(session))).toMatchObject({
      value: { openRequests: [] },
      ms: 0,
    });
  });

  test('gives up on a request after 2.5 s, and names it', async () => {
    const session = new FakeCdpSession();
    const { value, ms } = await waitAfterInput(session, () => session.startRequest('https://shop.test/slow'));
    expect(value).toMatchObject({ openRequests: ['POST https://shop.test/slow'] });
    expect(ms).toBeGreaterThanOrEqual(2500);
    expect(ms).toBeLessThan(2600);
  });

  test("leaves time to report before the call's deadline", async () => {
    const session = new FakeCdpSession(1500);
    const { value, ms } = await waitAfterInput(session, () => session.startRequest('https://shop.test/slow'));
    expect(value?.kind).toBe('same-page');
    expect(ms).toBeLessThan(1100);
  });

  test('follows a navigation to its new document', async () => {
    const session = new FakeCdpSession();
    const react = () => setTimeout(session.startNavigation('https://shop.test/thanks'), 4000);
    expect(await waitAfterInput(session, react)).toEqual({ value: { kind: 'new-page' }, ms: 4000 });
  });

  test('says that the tab is still leaving when the next page does not answer', async () => {
    const session = new FakeCdpSession();
    const react = () => session.startNavigation('https://shop.test/thanks');
    expect(await waitAfterInput(session, react)).toEqual({ value: { kind: 'leaving' }, ms: 15_000 });
  });
});

describe('retry', () => {
  const missing = () => new RetryableError(() => new ToolError('TARGET_NOT_FOUND', 'No such button.'));

  test('returns the first result', async () => {
    const session = new FakeCdpSession();
    const appears = Date.now() + 750;
    const attempt = async () => (Date.now() < appears ? missing() : 'found');
    expect(await session.finish(retry(session.page, attempt))).toEqual({ value: 'found', ms: 800 });
  });

  test("throws the last attempt's error after 3 s", async () => {
    const session = new FakeCdpSession();
    expect(await session.finish(retry(session.page, async () => missing()))).toMatchObject({
      error: { code: 'TARGET_NOT_FOUND' },
      ms: 3000,
    });
  });
});
