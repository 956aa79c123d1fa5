import { escapeWildcards } from '../../shared/name-pattern.js';
import { isFrame } from '../dom/embedded.js';
import { focusedElement } from '../dom/flat-tree.js';
import { findMatches } from '../locator/matching.js';
import { textBeside } from '../semantics/nearby-labels.js';
import { Appearances } from './appearances.js';
import { Clicks } from './clicks.js';
import { Drops } from './drops.js';
import { Exits } from './exits.js';
import { Hovers } from './hovers.js';
import { Keys } from './keys.js';
import { Lists } from './lists.js';
import type { DocumentRecorder } from './protocol.js';
import { Reporter } from './reporter.js';
import { Typing } from './typing.js';

function focusedFrame(): Element | undefined {
  const focused = focusedElement();
  return focused && isFrame(focused) ? focused : undefined;
}

function frameAt(index: number): Element | undefined {
  return [...document.querySelectorAll('iframe')].find(
    ({ contentWindow }) => contentWindow === window[index],
  );
}

/** The listeners of one recording. */
function createSession(onRefused: () => void) {
  const reporter = new Reporter(onRefused);
  const lists = new Lists(reporter);
  const exits = new Exits(reporter);
  const typing = new Typing(reporter, lists, exits);
  const appearances = new Appearances();
  const hovers = new Hovers(reporter, appearances);
  const clicks = new Clicks(reporter, lists, typing, hovers, exits);
  const drops = new Drops(reporter, appearances);
  const keys = new Keys(reporter, lists, typing, clicks, exits);
  const onFocusLost = () => {
    // Steps in another document may come between two edits of a field here.
    if (focusedFrame() || window.parent !== window) typing.end();
    if (focusedFrame()) reporter.notice('focusInFrame');
  };
  const listeners: Record<string, (event: Event) => void> = {
    pointerdown: (event) => event instanceof PointerEvent && clicks.press(event),
    pointerup: (event) => event instanceof PointerEvent && clicks.release(event),
    pointermove: (event) => {
      drops.end();
      if (event instanceof PointerEvent) hovers.move(event);
    },
    pointercancel: () => clicks.cancel(),
    dragstart: () => clicks.startDrag(),
    click: (event) => lists.afterClick(event),
    dblclick: () => clicks.double(),
    contextmenu: (event) => clicks.openMenu(event),
    dragenter: () => drops.enter(),
    drop: (event) => event instanceof DragEvent && drops.drop(event),
    keydown: (event) => {
      hovers.forget();
      if (event instanceof KeyboardEvent) keys.press(event);
    },
    beforeinput: (event) => event instanceof InputEvent && typing.beforeInput(event),
    paste: () => typing.edit('adds'),
    cut: () => typing.edit('mayRemove'),
    focusout: () => typing.commit(),
    pagehide: () => typing.commit(),
    cancel: (event) => clicks.cancelChooser(event),
    pointerover: ({ target }) =>
      target instanceof Element && isFrame(target) && reporter.notice('pointerOnFrame'),
    blur: ({ target }) => target === window && setTimeout(onFocusLost),
  };
  return {
    reporter,
    typing,
    clicks,
    appearances,
    types: [...Object.keys(listeners), 'input'],
    handleEvent(event: Event) {
      if (event.isTrusted && /^(pointer|key)down$/.test(event.type)) reporter.runChecks();
      if (event.type === 'input') keys.change(event);
      else if (event.isTrusted) listeners[event.type]?.(event);
    },
  };
}

function createRecorder(): DocumentRecorder {
  let session: ReturnType<typeof createSession> | undefined;
  const navigation: unknown = Reflect.get(window, 'navigation');
  const onNavigate = (event: Event) => {
    if (event.isTrusted) session?.clicks.noteChange();
    const isHistory = /^(reload|traverse)$/.test(Reflect.get(event, 'navigationType'));
    if (event.isTrusted && isHistory && !Reflect.get(event, 'userInitiated'))
      session?.reporter.notice('pageNavigates');
  };
  if (navigation instanceof EventTarget) navigation.addEventListener('navigate', onNavigate);

  async function stop(): Promise<void> {
    const ended = session;
    if (!ended) return;
    session = undefined;
    for (const type of ended.types) removeEventListener(type, ended, true);
    ended.appearances.stop();
    ended.reporter.runChecks();
    ended.typing.commit();
    await ended.reporter.sent;
  }

  return {
    start() {
      session ??= createSession(stop);
      for (const type of session.types) addEventListener(type, session, true);
      // The worker refuses this in a tab that is not being recorded, which stops the recorder.
      session.reporter.notice('started');
      session.appearances.start();
    },
    stop,
    rivals({ candidates, prefer, frameIndex }) {
      const cache = session?.reporter.newCache();
      const frame = frameIndex === undefined ? focusedFrame() : frameAt(frameIndex);
      const labels = cache && frame ? [cache.names.of(frame), textBeside(frame)] : [];
      return {
        ranks: candidates.map(
          ({ query }) => (cache && findMatches(cache, query, prefer).best[0]?.rank) ?? null,
        ),
        frameLabels: labels.filter(Boolean).map(escapeWildcards),
      };
    },
    focus: () => (document.hasFocus() ? (focusedFrame() ? 'frame' : 'here') : null),
  };
}

if (!Object.hasOwn(globalThis, 'nexusRecorder')) globalThis.nexusRecorder = createRecorder();
globalThis.nexusRecorder?.start();
