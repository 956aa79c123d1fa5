import type { Protocol } from 'devtools-protocol';
import type { Cdp, SessionId } from '../cdp.js';
import type { Frames } from '../frames.js';
import { BoundedLog, type Provenance, provenanceOf, truncateForLog } from './bounded-log.js';

export const LEVELS = ['debug', 'info', 'warning', 'error'] as const;
export type Level = (typeof LEVELS)[number];

export interface Message {
  serial: number;
  level: Level;
  text: string;
  /** The script or resource, with line and column. */
  place: string;
  /** How many times in a row it was logged. */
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

/** The console messages and exceptions of a page and its frames, and the browser's own log entries for them. */
export class ConsoleLog {
  readonly messages = new BoundedLog<Message>(LIMITS);
  #last: Message | undefined;
  #serial = 0;

  constructor(
    cdp: Cdp,
    frames: Frames,
    private readonly isKept: (provenance: Provenance) => boolean,
  ) {
    // Only main worlds match, so the messages that other extensions log in their worlds are left out.
    const from = (contextId: number | undefined, session: SessionId) => {
      const frame = frames.withMainWorld(contextId, session);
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

  clear(upTo = this.#serial): void {
    this.messages.reset(({ serial }) => serial > upTo);
    this.#last = undefined;
  }

  #add(level: Level, whole: string, place: string, provenance: Provenance | undefined): void {
    if (!provenance || !this.isKept(provenance)) return;
    const text = truncateForLog(whole, MAX_TEXT);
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
  return truncateForLog([url, ...numbers].join(':'), MAX_PLACE);
}

type Value = Protocol.Runtime.RemoteObject;
type Preview = Protocol.Runtime.ObjectPreview;

/** Chrome takes the middle out of a longer string in a preview. */
const PREVIEW_LENGTH = 100;

/** Formats the arguments of a console call. It uses the event's previews, so no page code runs. */
function consoleText([first, ...rest]: Value[]): string {
  if (!first) return '';
  const start =
    first.type === 'string'
      ? String(first.value).replace(/%[sdifoOc]/g, (specifier) => {
          const value = rest.shift();
          if (!value) return specifier;
          return specifier === '%c' ? '' : valueText(value);
        })
      : valueText(first);
  return [start, ...rest.map(valueText)].join(' ');
}

function valueText({ type, subtype, value, description, preview }: Value): string {
  if (preview && !['error', 'node', 'date', 'regexp'].includes(subtype ?? '')) return previewText(preview);
  return description ?? (type === 'undefined' ? type : String(value));
}

function previewText({ type, subtype, description = '', properties, entries, overflow }: Preview): string {
  if (type !== 'object') return type === 'string' ? stringText(description) : description;
  const isList = subtype === 'array' || subtype === 'typedarray';
  const parts =
    entries?.map(({ key, value }) => (key ? `${previewText(key)}: ` : '') + previewText(value)) ??
    properties.map((property) => (isList ? '' : `${property.name}: `) + propertyText(property));
  const inside = [...parts, ...(overflow ? ['…'] : [])].join(', ');
  if (isList) return `[${inside}]`;
  return `${description === 'Object' ? '' : `${description} `}{${inside}}`;
}

function propertyText({ type, value, valuePreview }: Protocol.Runtime.PropertyPreview): string {
  if (valuePreview) return previewText(valuePreview);
  return type === 'string' ? stringText(value ?? '') : value || type;
}

function stringText(text: string): string {
  // The pieces next to the gap could be the ends of a secret.
  const safe = text.length < PREVIEW_LENGTH ? text : text.replace(/[^\s/]*…[^\s/]*/, '…');
  return `'${safe.replace(/['\\]/g, '\\$&')}'`;
}
