import { ToolError } from '@nexus/protocol';
import type { KeptChoice } from '../../../injected/actions/choices.js';
import type { Action } from '../action.js';
import type { FieldHandle } from './field.js';

export type FieldValue = string | boolean | string[];

/** A field that has been set, and what it must still hold when the form is submitted. */
export interface Entry {
  field: FieldHandle;
  /** A number is a slider's position. */
  expected: string | boolean | number | KeptChoice[];
  /** The target that named the field. It finds the field again if the page re-renders it. */
  target?: string;
  /** Why the field cannot be verified, whatever it shows. */
  doubt?: string;
}

/** A field ends as one of these, and only verified fields are submitted. */
export interface Verdict {
  state: 'verified' | 'different' | 'unknown';
  /** What to tell the model. A verified field has this only if the page changed its format. */
  text?: string;
}

/** Sets and reads one kind of field. */
export interface Driver {
  /** @returns Several entries if the value is spread over several fields, as a one-time code is. */
  set(action: Action, field: FieldHandle, value: FieldValue): Promise<Entry[]>;
  /**
   * Reads a field that does not show all of its value, by operating it. Returns undefined if the field's visible state
   * is enough, which `verify.ts` then compares.
   */
  inspect?(action: Action, entry: Entry): Promise<Verdict | undefined>;
}

export function invalidValue({ title }: FieldHandle, expected: string): ToolError {
  return new ToolError('INVALID_ARGUMENTS', `${title} takes ${expected}.`);
}

export function asText(field: FieldHandle, value: FieldValue): string {
  if (typeof value !== 'string') throw invalidValue(field, 'a string');
  return value;
}

export function asList(field: FieldHandle, value: FieldValue): string[] {
  return Array.isArray(value) ? value : [asText(field, value)];
}
