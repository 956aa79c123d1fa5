import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import { within } from '../calls/call.js';
import { shorten } from '../page/text.js';
import { DialogOpen, DocumentGone, Unresponsive } from '../tabs/interruptions.js';
import type { Page } from '../tabs/page.js';
import { plainValue } from './plain-value.js';

const OBJECT_GROUP = 'nexus-script';

/** Runs a model's code in the page's own world, as the DevTools console would. */
export async function runScript(page: Page, code: string): Promise<{ value: unknown; notes: string[] }> {
  const ms = within(page.call, Number.POSITIVE_INFINITY);
  const evaluate = (expression: string) =>
    // `replMode` allows `await` at the top, and declaring the same `const` again in the next call.
    page.send(
      'Runtime.evaluate',
      { expression, replMode: true, awaitPromise: true, timeout: ms, objectGroup: OBJECT_GROUP },
      page.top,
      ms,
    );
  page.check();
  try {
    let reply = await evaluate(code);
    // A syntax error stops the code before any of it runs, so this is no second run.
    if (
      reply.exceptionDetails?.exception?.description?.startsWith('SyntaxError: Illegal return') &&
      !reply.exceptionDetails.stackTrace
    ) {
      reply = await evaluate(`await (async () => {${code}\n})()`);
    }
    const { objectId } = resultOf(reply);
    if (objectId) {
      reply = await page.send(
        'Runtime.callFunctionOn',
        {
          objectId,
          functionDeclaration: String(plainValue),
          arguments: [{ objectId }],
          awaitPromise: true,
          returnByValue: true,
        },
        page.top,
        ms,
      );
    }
    page.check();
    const result = resultOf(reply);
    return { value: result.unserializableValue ?? result.value ?? null, notes: [] };
  } catch (error) {
    if (error instanceof DocumentGone)
      return { value: null, notes: ['the page navigated before the script returned'] };
    if (error instanceof DialogOpen)
      throw new ToolError(error.code, `The script is paused. ${error.message}`);
    if (error instanceof Unresponsive)
      throw new ToolError(
        'TIMEOUT',
        `The script did not finish within ${Math.round(ms)} ms. What it did so far stays done.`,
      );
    throw error;
  } finally {
    page.tab.cdp.post('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP });
  }
}

function resultOf({
  result,
  exceptionDetails,
}: Protocol.Runtime.EvaluateResponse): Protocol.Runtime.RemoteObject {
  if (!exceptionDetails) return result;
  const { exception, text } = exceptionDetails;
  throw new ToolError(
    'SCRIPT_ERROR',
    shorten(String(exception?.description ?? exception?.value ?? text), 1000),
  );
}
