import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import { plainValue } from '../../../page-functions/plain-value.js';
import { shorten } from '../../../shared/text.js';
import { COMMIT_MS, waitUntil } from '../../actions/wait-for-effects.js';
import { timeLeft } from '../../base/deadline.js';
import { CdpError } from '../../browser/cdp.js';
import { DialogOpen, DocumentGone, Unresponsive } from '../../browser/errors.js';
import type { Page } from '../../page/page.js';
import { dataReport, type ToolReport } from '../../page/report.js';
import type { Handler } from '../handler.js';

export const browser_javascript: Handler<'browser_javascript'> = ({ code, args }, call, { tabs }) =>
  tabs.use(call, 'act', (page) => runScript(page, code, args));

const OBJECT_GROUP = 'nexus-script';

/** Runs the agent's code in the page's main world, as the DevTools console would. */
async function runScript(page: Page, code: string, args?: object): Promise<ToolReport> {
  const { tab } = page;
  const world = await mainWorldId(page);
  const { loads } = page.top;
  const ms = timeLeft(page.call);
  const waitForCommit = async () => {
    const committed = await waitUntil(page, () => !tab.navigation.pending, COMMIT_MS);
    await page.approveRead();
    page.check();
    return committed;
  };
  tab.writes.beginAction();
  try {
    const value = await toJson(page, await evaluate(page, world, code, args, ms), ms);
    return dataReport(page, { value }, (await waitForCommit()) ? [] : ['a new page is still loading']);
  } catch (error) {
    if (error instanceof DocumentGone) {
      await waitForCommit();
      if (page.top.loads !== loads)
        return dataReport(page, { value: null }, ['the page navigated before the script returned']);
      throw new ToolError('SCRIPT_ERROR', 'The script waits for a promise that nothing can settle.');
    }
    if (error instanceof DialogOpen)
      throw new ToolError(error.code, `The script has begun. ${error.message}`);
    if (error instanceof Unresponsive || (error instanceof CdpError && error.message.includes('terminated')))
      throw new ToolError(
        'TIMEOUT',
        `The script did not finish within ${Math.round(ms)} ms. What it did so far stays done.`,
      );
    throw error;
  } finally {
    tab.cdp.defer(() => tab.cdp.post('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }));
  }
}

/** Returns the approved document's execution context. Without it, a navigation could run the code in the next one. */
async function mainWorldId(page: Page): Promise<string> {
  const { tab } = page;
  page.check();
  await waitUntil(page, () => !tab.navigation.started && !!tab.frames.topWorld, COMMIT_MS);
  await page.approveAction();
  page.checkLoaded();
  const world = tab.frames.topWorld;
  if (!world || tab.navigation.started) throw page.unresponsive(COMMIT_MS);
  if (world.origin !== location.origin) return world.uniqueId;
  throw new ToolError(
    'BLOCKED',
    `The blank page in tab ${tab.id} has the extension's origin, where no script may run. Navigate to a site, or open a new tab.`,
  );
}

async function evaluate(page: Page, world: string, code: string, args: object | undefined, ms: number) {
  // `replMode` allows `await` at the top, and declaring the same `const` again in the next call.
  const options = {
    replMode: true,
    awaitPromise: true,
    objectGroup: OBJECT_GROUP,
    uniqueContextId: world,
    timeout: ms,
  };
  const run = (expression: string) =>
    page.send('Runtime.evaluate', { ...options, expression: withArgs(expression, args) }, page.top, ms);
  const reply = await run((await isLiteral(page, code)) ? `(${code}\n)` : code);
  const { exception, stackTrace } = reply.exceptionDetails ?? {};
  // A syntax error stops the code before any of it runs, so this is no second run.
  if (exception?.description?.startsWith('SyntaxError: Illegal return') && !stackTrace)
    return resultOf(await run(`await (async () => {${code}\n})()`));
  const result = resultOf(reply);
  // Other browser tools take a function to call, so agents often pass one here too.
  const isWholeCode = result.type === 'function' && result.description === code.trim().replace(/;$/, '');
  return isWholeCode ? resultOf(await run(`await (${result.description})(${args ? 'args' : ''})`)) : result;
}

/** Passes `args` as one string literal, so no value can become code. The block hides them from the page's scripts. */
function withArgs(code: string, args: object | undefined): string {
  return args ? `{const args = JSON.parse(${JSON.stringify(JSON.stringify(args))}); {${code}\n}}` : code;
}

/** Whether the code is an object literal or an anonymous function. Neither parses as a statement. */
async function isLiteral(page: Page, code: string): Promise<boolean> {
  if (!/^\s*(?:\{|(?:async\s+)?function\s*\()/.test(code)) return false;
  const check = { expression: `async () => (${code}\n)`, sourceURL: '', persistScript: false };
  return !(await page.send('Runtime.compileScript', check)).exceptionDetails;
}

async function toJson(page: Page, result: Protocol.Runtime.RemoteObject, ms: number): Promise<unknown> {
  const { objectId } = result;
  if (!objectId) return result.unserializableValue ?? result.value ?? null;
  const call = { objectId, functionDeclaration: String(plainValue), arguments: [{ objectId }] };
  const options = { awaitPromise: true, returnByValue: true };
  return (
    resultOf(await page.send('Runtime.callFunctionOn', { ...call, ...options }, page.top, ms)).value ?? null
  );
}

function resultOf({
  result,
  exceptionDetails,
}: Protocol.Runtime.EvaluateResponse): Protocol.Runtime.RemoteObject {
  if (!exceptionDetails) return result;
  const { exception, text } = exceptionDetails;
  const fields =
    exception?.subtype !== 'error' &&
    exception?.preview?.properties.map(({ name, value }) => `${name}: ${value}`);
  const thrown = fields ? `{ ${fields.join(', ')} }` : (exception?.description ?? exception?.value ?? text);
  throw new ToolError('SCRIPT_ERROR', shorten(String(thrown), 1000));
}
