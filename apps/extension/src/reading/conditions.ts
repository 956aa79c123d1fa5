import { ToolError } from '@nexus/protocol';
import { lookFor, NotYet } from '../acting/targets.js';
import { quote, shorten } from '../page/text.js';
import type { Page } from '../tabs/page.js';
import { askVisible } from './visible-frames.js';
import { wholePage } from './whole-page.js';

export interface Conditions {
  text?: string;
  textGone?: string;
  target?: string;
  url?: string;
}

/** One condition, and how the page stands to it in words. */
export interface Verdict {
  holds: boolean;
  says: string;
}

const quoted = (text: string) => quote(shorten(text, 200));

export async function judge(page: Page, { text, textGone, target, url }: Conditions): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  if (url !== undefined) {
    // Against the real address, patterns could spell a secret out.
    const { secrets } = page.call;
    const holds = matchesAddress(secrets.maskText(page.tab.url), secrets.maskText(url));
    const says = holds ? 'matches' : `is ${shorten(page.tab.url, 300)}, which does not match`;
    verdicts.push({ holds, says: `the address ${says} ${quoted(url)}` });
  }
  if (text !== undefined || textGone !== undefined) {
    // A document that is still being parsed lacks its text only for now.
    const parsed = page.tab.navigation.phase !== 'loading';
    const { answers, silent } = await askVisible(page, (frame) =>
      wholePage(page).ask(frame, 'showsTexts', [text ?? '', textGone ?? '']),
    );
    if (text !== undefined) {
      const holds = answers.some(([shown]) => shown);
      verdicts.push({ holds, says: `${quoted(text)} is ${holds ? 'shown' : 'not shown'}` });
    }
    if (textGone !== undefined) {
      const shown = answers.some(([, stillShown]) => stillShown);
      const sure = parsed && silent === 0 && !page.tab.navigation.pending;
      const says = shown ? 'is still shown' : sure ? 'is not shown' : 'may be in a part that has not loaded';
      verdicts.push({ holds: !shown && sure, says: `${quoted(textGone)} ${says}` });
    }
  }
  if (target !== undefined) verdicts.push(await judgeTarget(page, target));
  return verdicts;
}

async function judgeTarget(page: Page, target: string): Promise<Verdict> {
  try {
    const found = await lookFor(page, target);
    if (found instanceof NotYet)
      return { holds: false, says: `nothing matches the target ${quoted(target)}` };
    const holds = !found.hidden && (await page.ask(found, 'isVisible', found.id));
    const { title } = await page.ask(found, 'describe', found.id);
    return { holds, says: `${title} is ${holds ? 'visible' : 'hidden'}` };
  } catch (error) {
    if (!(error instanceof ToolError) || error.code !== 'TARGET_AMBIGUOUS') throw error;
    return { holds: true, says: `several visible elements match the target ${quoted(target)}` };
  }
}

/** The pattern's pieces between `*` stand in the address in order, as it is encoded or as a person writes it. */
function matchesAddress(address: string, pattern: string): boolean {
  const pieces = pattern.trim().toLowerCase().split('*');
  const holds = (encode: (piece: string) => string) => {
    let from = 0;
    return pieces.map(encode).every((piece) => {
      const place = address.toLowerCase().indexOf(piece.toLowerCase(), from);
      from = place + piece.length;
      return place >= 0;
    });
  };
  return holds(String) || holds((piece) => encodeURI(piece.replace(/\p{Cs}/gu, '')));
}
