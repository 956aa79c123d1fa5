/** Every error code of the bridge and the extension, with its meaning. */
export const ERROR_CODES = {
  INVALID_ARGUMENTS: 'The arguments do not fit the tool. Nothing was done.',
  NO_EXTENSION: 'No extension is connected to the bridge.',
  EXTENSION_DISCONNECTED: 'The socket was lost during the call. The action may have happened.',
  EXTENSION_REPLACED:
    "Another browser has taken the place of the client's. A call that was under way may have acted.",
  EXTENSION_OUTDATED: 'The browser runs the extension from before an update. The person has to reload it.',
  PROFILE_REQUIRED: 'Several browser profiles are connected, and the client has chosen none.',
  TIMEOUT: 'The time ran out. The action may have happened.',
  CANCELLED: 'The call was cancelled, or the bridge stopped.',
  TOO_LARGE: 'A request, file or result is past its limit.',
  BUSY: 'Too many calls are open.',
  PATH_NOT_ALLOWED: 'The path is outside the folders that the bridge may use.',
  FILE_NOT_FOUND: 'There is no file at the path.',
  FILE_EXISTS: 'A workflow of that name exists, and was left as it is.',
  BAD_WORKFLOW: "A workflow's file is broken, or from a newer version. No step was run.",
  NOT_OBSERVED: 'A workflow has to run once before it can be exported as a test.',
  DISK_ERROR: 'The bridge could not read or write the file.',
  BAD_MESSAGE: 'The bridge and the extension did not understand each other. The action may have happened.',
  BRIDGE_MISMATCH: 'The running bridge is not set up as this client asked.',
  BRIDGE_UNAVAILABLE: 'A stdio client could not start or reach the bridge, or lost it during the call.',
  UNKNOWN_TOOL: 'There is no tool of that name.',
  TAB_NOT_FOUND: 'The tab does not exist, or was closed.',
  TAB_REQUIRED: 'The client has no tab yet, and the call names none.',
  TAB_UNRESPONSIVE: 'The tab crashed, is stuck, or cannot be attached to.',
  NAVIGATION_FAILED: 'The address could not be loaded.',
  DOWNLOAD_FAILED: 'The download broke off, or there is none to wait for.',
  TARGET_NOT_FOUND: 'Nothing on the page matches the target.',
  TARGET_AMBIGUOUS: 'Several elements match the target.',
  STALE_REF: 'The element behind a ref, or the place behind a cursor, is gone.',
  NOT_ACTIONABLE: 'The element is hidden, disabled, moving or covered, or it refused the input.',
  SUBMIT_FAILED: "The browser refused to submit a form, or a step's request to change something failed.",
  NOT_AS_EXPECTED: 'A step ran, but the page does not show the text that the step expects.',
  DIALOG_OPEN: 'An alert, confirm, prompt or beforeunload dialog waits for an answer.',
  NO_DIALOG: 'There is no dialog to answer.',
  SCRIPT_ERROR: 'The script threw, could not be parsed, or broke a limit.',
  STILL_RUNNING: 'The script goes on. The message says how to wait for it, or stop it.',
  UNSUPPORTED: 'The browser or the page lacks the feature.',
  BLOCKED: 'A rule forbids the address or the action.',
  DENIED: 'The person said no.',
  NOT_ANSWERED: 'The person has not answered yet. The action did not run.',
  STOPPED: 'The person stopped the agent. Every call is refused until they resume it.',
  INTERRUPTED:
    'The person is using the tab, or it is on another page than at the last call. The message says what was sent.',
  NEEDS_USER: "A prompt of the browser's own needs the person.",
  INTERNAL_ERROR: 'An unexpected fault. The message has the details.',
} as const;

export type ErrorCode = keyof typeof ERROR_CODES;

/** A failure that the caller should read: its message names the cause and the way out. */
export class ToolError extends Error {
  override readonly name = 'ToolError';

  /**
   * @param code One of {@link ERROR_CODES}, or an extension's own.
   * @param result What was achieved before the failure, such as the finished steps of a batch.
   */
  constructor(
    readonly code: ErrorCode | (string & {}),
    message: string,
    readonly result?: unknown,
  ) {
    super(message);
  }

  /** Any thrown value as a `ToolError`. What is not one already becomes `INTERNAL_ERROR`. */
  static from(thrown: unknown): ToolError {
    if (thrown instanceof ToolError) return thrown;
    return new ToolError('INTERNAL_ERROR', thrown instanceof Error ? thrown.message : String(thrown));
  }
}
