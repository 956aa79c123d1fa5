import { ToolError } from '@nexus/protocol';
import type { Frame } from '../../browser/frames.js';
import type { Handle, Page } from '../../page/page.js';
import { isRiskyControl } from '../../policy/risky-names.js';
import type { Action } from '../action.js';
import { type ClickPoint, hitTest } from '../actionability.js';
import { type ClickOptions, moveMouse } from '../mouse.js';
import {
  beforeInput,
  changedMeanwhile,
  confirmInput,
  type InputRisk,
  MAX_QUESTIONS,
  mayNeedApproval,
} from './input.js';

/** A spot where the mouse button may go down. Only this file makes one, so no tool can press without asking. */
class Vetted<Place> {
  /** A private member keeps a plain object of the same shape from passing as this type. */
  declare private readonly brand: never;

  constructor(readonly spot: Place) {}
}

export type { Vetted };

interface Hit {
  frame: Frame;
  /** Tells the element from every other. */
  identity: string;
  risk: InputRisk;
}

/**
 * Resolves once the person has allowed what a press at the spot would do, if that needs their yes.
 * @param locateAgain Finds the spot anew, since the page may move while the person thinks.
 */
export async function vetPress<Place extends ClickPoint>(
  action: Action,
  first: Place,
  locateAgain: () => Promise<Place>,
  { button = 'left' }: ClickOptions = {},
): Promise<Vetted<Place>> {
  const { page } = action;
  if (button === 'middle') await refuseUnaskedPaste(page, first);
  if (!mayNeedApproval(page) || button === 'right') return new Vetted(first);
  const vet = async () => {
    let [spot, hovered, questions] = [first, false, 0];
    for (let allowed: Hit | undefined; ; ) {
      const hit = await riskAt(page, spot, button);
      if (allowed && hit?.identity !== allowed.identity) throw changedMeanwhile();
      if (hit && hit.risk.subject !== allowed?.risk.subject) {
        if (++questions > MAX_QUESTIONS) throw changedMeanwhile();
        await confirmInput(page, hit.frame, hit.risk);
        [allowed, spot, hovered] = [hit, await locateAgain(), false];
      } else if (hovered) {
        return new Vetted(spot);
      } else {
        // Lists show their Delete buttons only under the pointer.
        await action.begin(spot.frame);
        await moveMouse(page, spot);
        await page.ask(spot.frame, 'nextFrame');
        hovered = true;
      }
    }
  };
  return action.midway(() => beforeInput(vet));
}

/** Asks about a click that a call will end with, before the call touches the page. */
export async function approveClickAhead(page: Page, target: Handle): Promise<void> {
  await page.permit(target.frame);
  const control = (await page.ask(target, 'activatedByClick', target.id)).find(isRiskyControl);
  if (control) await confirmInput(page, target.frame, { kind: 'control', subject: control.subject });
}

/** On Linux, selecting a revealed password is enough to copy it, and no key tells that it happened. */
async function refuseUnaskedPaste(page: Page, { tabPoint }: ClickPoint): Promise<void> {
  if (!page.call.secrets.anyKnown) return;
  const { frame, inner, handle } = await hitTest(page, tabPoint);
  if (!handle || page.wouldAsk('paste', frame)) return;
  if ((await page.ask(handle, 'activatedAt', inner)).editable)
    throw new ToolError(
      'BLOCKED',
      'A middle click in a field can paste what was selected last, which may be a secret. Type the text instead.',
    );
}

async function riskAt(
  page: Page,
  { tabPoint }: ClickPoint,
  button: 'left' | 'middle',
): Promise<Hit | undefined> {
  const { frame, inner, handle } = await hitTest(page, tabPoint);
  if (!handle) return undefined;
  await page.permit(frame);
  const { controls, editable } = await page.ask(handle, 'activatedAt', inner);
  const hit = (id: number, risk: InputRisk) => ({ frame, identity: `${handle.document} ${id}`, risk });
  // On Linux the middle button pastes what was selected last, in any program.
  if (button === 'middle' && editable)
    return hit(handle.id, { kind: 'paste', subject: (await page.ask(handle, 'asField', handle.id)).subject });
  const control = controls.find(isRiskyControl);
  return control && hit(control.id, { kind: 'control', subject: control.subject });
}
