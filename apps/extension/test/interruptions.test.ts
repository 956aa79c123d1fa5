import { describe, expect, test } from 'vitest';
import { runAction } from '../src/worker/actions/run-action.js';
import { DocumentGone } from '../src/worker/browser/errors.js';
import { FakeCdpSession, never, TOP } from './fake-cdp.js';

const CONFIRM = { type: 'confirm', message: 'Delete it?', frameId: TOP };

describe('a command that Chrome does not answer', () => {
  function stuckSession() {
    const session = new FakeCdpSession();
    session.commands['DOM.getDocument'] = never;
    return session;
  }

  test.each<[string, string, (session: FakeCdpSession) => void]>([
    ['the call is cancelled', 'CANCELLED', (session) => session.cancelCall()],
    ['a dialog opens', 'DIALOG_OPEN', (session) => session.emit('Page.javascriptDialogOpening', CONFIRM)],
    ['the tab crashes', 'TAB_UNRESPONSIVE', (session) => session.emit('Inspector.targetCrashed')],
  ])('fails as soon as %s', async (_, code, interrupt) => {
    const session = stuckSession();
    setTimeout(interrupt, 30, session);
    expect(await session.finish(session.page.send('DOM.getDocument'))).toMatchObject({
      error: { code },
      ms: 30,
    });
  });

  test('gives way to a navigation only if it was sent with abortOnNavigation', async () => {
    const session = stuckSession();
    const patient = session.page.send('DOM.getDocument').catch((error) => error);
    setTimeout(() => session.startNavigation('https://shop.test/next'), 30);
    expect(await session.finish(session.page.abortOnNavigation().send('DOM.getDocument'))).toEqual({
      error: expect.any(DocumentGone),
      ms: 30,
    });
    expect((await session.finish(patient)).value).toMatchObject({ code: 'TAB_UNRESPONSIVE' });
  });

  test("fails when its frame's session ends", async () => {
    const session = stuckSession();
    session.emit('Page.frameAttached', { frameId: 'child', parentFrameId: TOP }, 'other-process');
    setTimeout(() => session.emit('Target.detachedFromTarget', { sessionId: 'other-process' }), 30);
    const { error, ms } = await session.finish(
      session.page.send('DOM.getDocument', {}, session.tab.frames.get('child')),
    );
    expect(error).toBeInstanceOf(DocumentGone);
    expect(ms).toBeLessThan(100);
  });

  test('calls the page stuck after 9 s if a script is what holds it up', async () => {
    const session = stuckSession();
    const { error, ms } = await session.finish(session.page.send('DOM.getDocument'));
    expect(error?.code).toBe('TAB_UNRESPONSIVE');
    expect(ms).toBeLessThan(9000);
  });

  test("is waited out while the browser's own work holds the page up", async () => {
    const session = new FakeCdpSession();
    const layout = new Promise((resolve) => setTimeout(resolve, 20_000, { root: {} }));
    session.commands['DOM.getDocument'] = session.commands['Performance.getMetrics'] = () => layout;
    expect(await session.finish(session.page.send('DOM.getDocument'))).toEqual({
      value: { root: {} },
      ms: 20_000,
    });
  });
});

describe('an action that types two letters', () => {
  /** @param afterLetter The page's or the person's reaction, which may keep Chrome from confirming the letter. */
  async function typeTwo(afterLetter: (letter: string, session: FakeCdpSession) => unknown) {
    const session = new FakeCdpSession();
    const { page } = session;
    session.commands['Input.insertText'] = ({ text }) => afterLetter(text, session);
    const outcome = await session.finish(
      runAction(page, {}, async (action) => {
        const type = (text: string) => {
          action.summary = `typed ${text}`;
          return action.deliver(page.top, 'other', undefined, () =>
            page.input('Input.insertText', { text }, page.top),
          );
        };
        await action.midway(() => type('a'));
        await type('b');
      }),
    );
    const letters = session.sent.filter(({ method }) => method === 'Input.insertText');
    return { ...outcome, typed: letters.map(({ params }) => params.text).join('') };
  }

  const opensDialogAt = (wanted: string) => (letter: string, session: FakeCdpSession) => {
    if (letter !== wanted) return undefined;
    session.emit('Page.javascriptDialogOpening', CONFIRM);
    return never();
  };

  test('reports a dialog after the last letter as its effect', async () => {
    const { value, typed } = await typeTwo(opensDialogAt('b'));
    expect(typed).toBe('ab');
    expect(value).toMatchObject({ summary: 'typed b', notes: [expect.stringContaining('"Delete it?"')] });
  });

  test('fails at a dialog after the first, and says how far it got', async () => {
    const { error, typed } = await typeTwo(opensDialogAt('a'));
    expect(typed).toBe('a');
    expect(error).toMatchObject({
      code: 'DIALOG_OPEN',
      message: expect.stringContaining('this far: typed a'),
    });
  });

  test('stops when the person clicks in the tab', async () => {
    const { error, typed } = await typeTwo((_, session) =>
      session.emit('Runtime.bindingCalled', { name: 'nexusInput', payload: `press ${Date.now()}` }),
    );
    expect(typed).toBe('a');
    expect(error).toMatchObject({
      code: 'INTERRUPTED',
      message: expect.stringContaining('Before that: typed a. The rest was not sent.'),
    });
  });

  test('sends nothing more once the call is cancelled', async () => {
    expect(await typeTwo((_, session) => session.cancelCall())).toMatchObject({
      error: { code: 'CANCELLED' },
      typed: 'a',
    });
  });

  test('fails if the page saw no input and nothing changed', async () => {
    const { error } = await typeTwo((_, session) => {
      session.injected.inputDelivery = () => 'lost';
    });
    expect(error).toMatchObject({ code: 'NOT_ACTIONABLE', message: expect.stringContaining('did not see') });
  });
});
