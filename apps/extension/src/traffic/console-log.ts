import type { Protocol } from 'devtools-protocol';
import type { Cdp, SessionId } from '../tabs/cdp.js';
import type { Frames } from '../tabs/frames.js';
import { BoundedLog } from './bounded-log.js';
import { consoleText, valueText } from './console-text.js';
import { keep } from './kept-text.js';
import { type Provenance, provenanceOf } from './provenance.js';

export const LEVELS = ['debug', 'info', 'warning', 'error'] as const;
export type Level = (typeof LEVELS)[number];

export interface Message {
  serial: number;
  level: Level;
  text: string;
  /** The script or resource, with line and column. */
  place: string;
  /** How often it came in a row. */
  count: number;
  provenance: Provenance;
}

const LIMITS = { count: 1000, size: 1_000_000 };
const MAX_TEXT = 10_000;
const MAX_PLACE = 2000;
const LEVEL_OF: Record<string, Level> = {
  verbose: 'debug',
  debug: 'debug',
  warning: 'warning',
  error: 'error',
  assert: 'error',
};

/** What the page and its frames have logged and thrown, and what the browser has said about them. */
export class ConsoleLog {
  readonly messages = new BoundedLog<Message>(LIMITS);
  #last: Message | undefined;
  #serial = 0;

  constructor(
    cdp: Cdp,
    frames: Frames,
    private readonly isKept: (provenance: Provenance) => boolean,
  ) {
    // Only the page's own worlds are found: what other extensions log in theirs is not the page's.
    const from = (contextId: number | undefined, session: SessionId) => {
      const frame = frames.all().find((each) => each.session === session && each.world?.id === contextId);
      return frame && provenanceOf(frames, frame.id, session, frame.world?.origin);
    };
    cdp.on('Runtime.consoleAPICalled', ({ type, args, executionContextId, stackTrace }, session) => {
      if (type === 'endGroup' || type === 'clear') return;
      const text = (type === 'assert' ? 'Assertion failed: ' : '') + consoleText(args);
      const place = placeOf(stackTrace?.callFrames[0]);
      this.#add(LEVEL_OF[type] ?? 'info', text, place, from(executionContextId, session));
    });
    cdp.on('Runtime.exceptionThrown', ({ exceptionDetails: details }, session) => {
      const { text, exception, executionContextId: context } = details;
      const provenance = context ? from(context, session) : provenanceOf(frames, undefined, session);
      const thrown = exception ? valueText(exception) : '';
      // A replayed error has its message in `text` as well.
      const start = /^Uncaught(?: \(in promise\))?/.exec(text)?.[0] ?? text;
      this.#add('error', thrown ? `${start} ${thrown}` : text, placeOf(details), provenance);
    });
    cdp.on('Log.entryAdded', ({ entry: { level, text, url, lineNumber } }, session) => {
      const provenance = provenanceOf(frames, undefined, session, url);
      this.#add(LEVEL_OF[level] ?? 'info', text, placeOf({ url, lineNumber }), provenance);
    });
  }

  /** Forgets the messages up to a serial, or all. */
  clear(upTo = this.#serial): void {
    this.messages.reset(({ serial }) => serial > upTo);
    this.#last = undefined;
  }

  #add(level: Level, whole: string, place: string, provenance: Provenance | undefined): void {
    if (!provenance || !this.isKept(provenance)) return;
    const text = keep(whole, MAX_TEXT);
    const last = this.#last;
    const repeats = last?.text === text && last.level === level && last.place === place;
    if (repeats && String(last.provenance.others) === String(provenance.others)) {
      last.count++;
      return;
    }
    this.#last = { serial: ++this.#serial, level, text, place, count: 1, provenance };
    this.messages.put(this.#last, text.length + place.length, level === 'error');
  }
}

function placeOf({ url, lineNumber, columnNumber }: Partial<Protocol.Runtime.CallFrame> = {}): string {
  if (!url) return '';
  const numbers = [lineNumber, columnNumber].flatMap((number) => (number === undefined ? [] : number + 1));
  return keep([url, ...numbers].join(':'), MAX_PLACE);
}
