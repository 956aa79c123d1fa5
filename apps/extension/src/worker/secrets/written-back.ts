import { ToolError } from '@nexus/protocol';
import { type Role, stringArguments, toolNamed } from '@nexus/protocol/tools';
import { HIDDEN } from './spans.js';

/** The mask as it is, and as an address, HTML or JSON spells it. */
const MASK = /(?:<|%3C|&lt;|\\u003c)hidden(?:>|%3E|&gt;|\\u003e)/i;
/** Arguments with these roles reach the page. A target or a text to wait for is only compared. */
const WRITTEN: Role[] = ['typed', 'data', 'code'];

/**
 * Throws for arguments that were copied from a masked result, because the page would get the mask for the secret.
 * @param anyMasked False if no result can have held a mask yet, so that the word is the caller's own.
 */
export function refuseWrittenBack(tool: string, args: Record<string, unknown>, anyMasked: boolean): void {
  const holdsMask = (role: Role) =>
    stringArguments(toolNamed(tool), args, role).some((text) => MASK.test(text));
  if (holdsMask('address'))
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `That address has ${HIDDEN} in place of a secret, so it is not the real one. Click the link that leads there, or navigate with back or reload.`,
    );
  // When a workflow is saved, the mask may stand for the value of a parameter.
  const roles: Role[] = args.action === 'run' ? ['secret'] : WRITTEN;
  if (anyMasked && roles.some(holdsMask))
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `That text has ${HIDDEN} in place of a secret, and would overwrite the real value. Nothing was entered. Change only the parts around it, or ask the person with browser_ask_user.`,
    );
}
