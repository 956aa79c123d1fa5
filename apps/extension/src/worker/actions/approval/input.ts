import { ToolError } from '@nexus/protocol';
import { labelsSecretField } from '../../../shared/secret-names.js';
import { quote, shorten } from '../../../shared/text.js';
import { type Dialog, DialogOpen, ignoreCodes } from '../../browser/errors.js';
import type { Frame } from '../../browser/frames.js';
import type { Handle, Page } from '../../page/page.js';
import type { RiskyAction } from '../../policy/gate.js';
import { isRiskyQuestion } from '../../policy/risky-names.js';

import { pictureAround, readScene } from './scene.js';

const KINDS = ['control', 'secretField', 'paste'] as const;

export interface InputRisk extends RiskyAction {
  kind: (typeof KINDS)[number];
  /** The control or field. */
  element?: Handle;
}

/** How many times the person is asked about one input if the page keeps changing. */
export const MAX_QUESTIONS = 3;

/** Whether any input to this tab could need approval. If not, callers skip the checks for risky targets. */
export function mayNeedApproval(page: Page): boolean {
  return page.tab.frames.all().some((frame) => KINDS.some((kind) => page.wouldAsk(kind, frame)));
}

/** The risk of activating a control, bound to what surrounds it now. */
export async function controlRisk(page: Page, element: Handle, subject: string): Promise<InputRisk> {
  const scene = page.wouldAsk('control', element.frame) ? await readScene(page, element) : undefined;
  return { kind: 'control', subject, element, scene };
}

/**
 * Resolves once the input is approved. Returns whether the person was asked. If so, the page may
 * have changed meanwhile, and the caller has to look and call again.
 */
export function confirmInput(page: Page, frame: Frame, { element, ...risk }: InputRisk): Promise<boolean> {
  return beforeInput(async () => {
    // Without its picture, a question still names the control, the amounts and the values.
    const picture = async () =>
      element && pictureAround(page, element).catch(ignoreCodes('BLOCKED', 'TAB_UNRESPONSIVE'));
    const asked = await page.confirm({ ...risk, picture }, frame);
    page.check(frame);
    return asked;
  });
}

/** Runs work that precedes input, so that a dialog that opens meanwhile is not reported as the input's effect. */
export async function beforeInput<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DialogOpen)) throw error;
    throw new ToolError(error.code, `${error.message} It opened before the input was sent.`);
  }
}

export function changedMeanwhile(): ToolError {
  return new ToolError(
    'NOT_ACTIONABLE',
    'The page changed while the person was asked, and the input would no longer reach what they allowed. It was not sent. Read the page, then call again.',
  );
}

/** Gets approval to accept a dialog. A `prompt()` that asks for a password or the like counts as a secret field. */
export async function vetDialog(page: Page, dialog: Dialog, text: string | undefined): Promise<void> {
  const frame = page.tab.frames.get(dialog.frameId) ?? page.top;
  await page.approveAction(frame);
  const message = quote(shorten(dialog.message, 300));
  if (text) {
    const secret = dialog.type === 'prompt' && labelsSecretField(dialog.message);
    page.call.typed.noteDestination({ secret }, text);
    if (secret) {
      await page.confirm({ kind: 'secretField', subject: `prompt ${message}` }, frame);
      page.call.typed.entered({ label: shorten(dialog.message, 300), secret }, text);
      page.call.secrets.remember([{ name: '', value: text }]);
    }
  }
  if (dialog.type === 'alert' || !isRiskyQuestion(dialog.message)) return;
  await page.confirm({ kind: 'control', subject: `OK in ${message}` }, frame);
}

/** Whether the person denied the request, or has not answered it yet. */
export function isRefusal(error: unknown): error is ToolError {
  return error instanceof ToolError && (error.code === 'DENIED' || error.code === 'NOT_ANSWERED');
}
