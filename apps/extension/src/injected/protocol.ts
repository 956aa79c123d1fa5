import type { ErrorCode } from '@nexus/protocol';
import type { InjectedMethods } from './methods/all.js';
import type { SecretValue } from './semantics/secrets.js';

export interface InjectedRequest {
  /** A request that comes twice, because its answer was lost, runs once. */
  id: string;
  method: keyof InjectedMethods;
  args: unknown[];
  /** The document that the arguments' ids belong to. Another document answers without running the method. */
  document?: string;
}

export interface InjectedReply {
  document: string;
  /** An {@link Outcome} as JSON, so that the worker can swap in refs with one pass over it. */
  json: string;
  /** What secret fields have come to hold since the last reply. */
  secrets: SecretValue[];
}

export type Outcome<Value> = { value: Value } | { error: { code: ErrorCode; message: string } };

declare global {
  /**
   * The entry point, in the extension's isolated world of a document. It answers the requests one after the other.
   * Elements follow a request's arguments.
   */
  var nexusInjected:
    | ((requests: InjectedRequest[], ...elements: Element[]) => Promise<InjectedReply[]>)
    | undefined;
}
