import { ExtensionMessage } from '@nexus/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFrame } from '../src/frames.js';

test('text or JSON with no known type is unknown, never an error', () => {
  const typed = fc.record({ type: fc.jsonValue(), id: fc.jsonValue() }).map((value) => JSON.stringify(value));
  const isUnknown = fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), typed), (text) => {
    expect(readFrame(text, ExtensionMessage)).toEqual({ kind: 'unknown' });
  });
  fc.assert(isUnknown, { seed: 1, numRuns: 500 });
});

test('rows may have more values than the rest of a message, also in the steps of a batch', () => {
  const rows = Array(20_000).fill({ name: 'Tea', price: '3' });
  const read = (data: object) =>
    readFrame(JSON.stringify({ type: 'tool_result', id: '7', ok: true, data }), ExtensionMessage);
  for (const data of [{ rows }, { steps: [{ name: 'browser_extract', ok: true, data: { rows } }] }])
    expect(read(data)).toMatchObject({ kind: 'message', message: { data } });
  expect(read({ matches: rows })).toMatchObject({ kind: 'malformed', id: '7' });
});

test('a result can be matched to its call whatever else is wrong with it, and is never quoted', () => {
  const junk = fc.oneof(fc.jsonValue(), fc.constant('typed-password'));
  const isMatched = fc.property(fc.record({ ok: junk, error: junk, meta: junk }), (fields) => {
    const frame = readFrame(JSON.stringify({ ...fields, type: 'tool_result', id: '7' }), ExtensionMessage);
    expect(frame.kind === 'message' ? frame.message : frame).toMatchObject({ type: 'tool_result', id: '7' });
    if (frame.kind === 'malformed') expect(frame.problem).not.toContain('typed-password');
  });
  fc.assert(isMatched, { seed: 1, numRuns: 500 });
});
