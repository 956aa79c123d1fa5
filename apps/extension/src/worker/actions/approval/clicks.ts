import { ToolError } from '@nexus/protocol';
import { differences } from '../../../shared/scene.js';
import type { Frame } from '../../browser/frames.js';
import type { Page } from '../../page/page.js';
import { isRiskyControl } from '../../policy/risky-names.js';
import { type Action, waitForPerson } from '../action.js';
import { type ClickPoint, hitTest } from '../actionability.js';
import { type ClickOptions, moveMouse } from '../mouse.js';
import {
  beforeInput,
  changedMeanwhile,
  confirmInput,
  controlRisk,
  type InputRisk,
  MAX_QUESTIONS,
  mayNeedApproval,
} from './input.js';

/** A point that is approved for a mouse press. Only this file can create one, so no tool can skip the approval. */
class Vetted<Position> {
  /** A private member keeps a plain object of the same shape from passing as this type. */
  declare private readonly brand: never;

  /** @param allowed The risky control at the point, which the person has allowed. */
  constructor(
    readonly position: Position,
    readonly allowed?: RiskyHit,
  ) {}
}

export type { Vetted };

interface RiskyHit {
  frame: Frame;
  /** Identifies the element across documents. */
  identity: string;
  risk: InputRisk;
}

/**
 * Resolves once the person has approved a press at this point, if it needs approval.
 * @param locateAgain Finds the point again, since the page may change while the person decides.
 */
export async function vetPress<Position extends ClickPoint>(
  action: Action,
  first: Position,
  locateAgain: () => Promise<Position>,
  { button = 'left', count = 1 }: ClickOptions = {},
): Promise<Vetted<Position>> {
  const { page } = action;
  if (button === 'middle') await refuseUnapprovedPaste(page, first);
  if (!mayNeedApproval(page) || button === 'right') return new Vetted(first);
  const vet = async () => {
    let [position, hovered, questions] = [first, false, 0];
    for (let allowed: RiskyHit | undefined; ; ) {
      const hit = await riskAt(page, position, button, count);
      if (allowed && hit?.identity !== allowed.identity) throw changedMeanwhile();
      if (!hovered) {
        // Lists often show their Delete buttons only on hover. What changes during a question is not the click's effect.
        if (!hit) await action.begin(position.frame);
        await waitForPerson(page);
        await moveMouse(page, position);
        await page.ask(position.frame, 'nextFrame');
        hovered = true;
      } else if (!hit || !(await confirmInput(page, hit.frame, hit.risk))) {
        return new Vetted(position, hit);
      } else {
        if (++questions > MAX_QUESTIONS) throw changedMeanwhile();
        [allowed, position, hovered] = [hit, await locateAgain(), false];
      }
    }
  };
  return action.midway(() => beforeInput(vet));
}

/** Gets approval to release a held button, unless that was given for its press and the page is still the same. */
export async function vetRelease(
  action: Action,
  press: Vetted<ClickPoint>,
  position: ClickPoint,
): Promise<void> {
  const { page } = action;
  if (!mayNeedApproval(page)) return;
  const vet = async () => {
    let hit = await riskAt(page, position, 'left');
    if (hit && isAsPressed(hit, press)) return;
    for (let questions = 1; hit && (await confirmInput(page, hit.frame, hit.risk)); questions++) {
      const { identity } = hit;
      hit = await riskAt(page, position, 'left');
      if (hit?.identity !== identity || questions > MAX_QUESTIONS) throw changedMeanwhile();
    }
  };
  await action.midway(() => beforeInput(vet));
}

function isAsPressed({ identity, risk }: RiskyHit, { allowed }: Vetted<ClickPoint>): boolean {
  if (identity !== allowed?.identity || risk.subject !== allowed.risk.subject) return false;
  return !allowed.risk.scene || !risk.scene || differences(allowed.risk.scene, risk.scene).length === 0;
}

/** On Linux, selecting a revealed password copies it to the primary selection, with no key press for us to notice. */
async function refuseUnapprovedPaste(page: Page, { tabPoint }: ClickPoint): Promise<void> {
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
  count = 1,
): Promise<RiskyHit | undefined> {
  const { frame, inner, handle } = await hitTest(page, tabPoint);
  if (!handle) return undefined;
  await page.approveAction(frame);
  const { controls, editable } = await page.ask(handle, 'activatedAt', inner);
  const hit = (id: number, risk: InputRisk) => ({ frame, identity: `${handle.document} ${id}`, risk });
  // On Linux, a middle click pastes the primary selection, which may come from any program.
  if (button === 'middle' && editable)
    return hit(handle.id, {
      kind: 'paste',
      subject: (await page.ask(handle, 'asField', handle.id)).subject,
      element: handle,
    });
  const control = controls.find(isRiskyControl);
  if (!control) return undefined;
  const subject = count > 1 ? `${control.subject} ×${count}` : control.subject;
  return hit(control.id, await controlRisk(page, { ...handle, id: control.id }, subject));
}
