import { ToolError } from '@nexus/protocol';
import { shorten } from '../page/text.js';
import { readChild } from '../reading/child-frames.js';
import { noteLines, tabNotes } from '../reading/notes.js';
import { Outline } from '../reading/outline.js';
import { describePrompt } from '../tabs/prompts.js';
import type { Action } from './action.js';
import { type Aftermath, type Baseline, hadEffect, reloadedFrames } from './aftermath.js';
import { arrive, showPage, stillWaiting } from './arrival.js';
import { changeLines, earlierLines, MAX_CHANGE_CHARS } from './change-lines.js';

/** Past this many changed lines, a page that also has a new address is a new page. */
const NEW_PAGE_CHANGES = 30;
/** Failures of the page that the input led to. The model must still hear that the input was sent. */
const AFTER_THE_INPUT = ['NAVIGATION_FAILED', 'DENIED', 'NOT_ANSWERED'];

/** @param failed The action stopped halfway, and this goes along with its error. */
export async function reportOutcome(
  action: Action,
  baseline: Baseline,
  aftermath: Aftermath,
  failed: boolean,
): Promise<string> {
  const { page } = action;
  const { tab } = page;
  if (!failed && tab.person.interference)
    action.notes.push(
      `the person ${tab.person.interference} in this tab too, so some of what follows may be their doing`,
    );
  const opening = [...(failed ? [] : [`# tab ${tab.id}: ${action.summary}`]), ...noteLines(action.notes)];
  if (aftermath.kind === 'leaving') return [...opening, stillWaiting(page)].join('\n');
  if (aftermath.kind === 'new-page') {
    const shown = await arrive(page, baseline.requestSerial).catch((error: unknown) => {
      if (!(error instanceof ToolError) || !AFTER_THE_INPUT.includes(error.code)) throw error;
      throw new ToolError(error.code, `${error.message} Before that: ${action.summary}.`);
    });
    return [...opening, shown].join('\n');
  }

  const { effects, openRequests } = aftermath;
  const effective = hadEffect(action, baseline, effects);
  if (action.lost && !effective && !failed) {
    const [prompt] = tab.prompts.open;
    const lost = `The page did not see the input arrive, and nothing changed (${action.summary}).`;
    if (prompt) tab.retract(describePrompt(prompt));
    throw prompt
      ? new ToolError('NEEDS_USER', `${lost} It takes no input while ${describePrompt(prompt)}.`)
      : new ToolError(
          'NOT_ACTIONABLE',
          `${lost} A prompt of the browser's own may be open over it, or its window minimised: reload the page, or have the person look (browser_ask_user).`,
        );
  }
  const changes = effects.flatMap(({ value }) => value.changes);
  if (tab.url !== baseline.url && changes.length > NEW_PAGE_CHANGES)
    return [...opening, await showPage(page)].join('\n');

  const body = await changeLines(page, effects, { hideOwn: action.tellsOwnState, placed: action.moves });
  for (const frame of reloadedFrames(page, baseline).slice(0, 2)) {
    const reading = await readChild(page, frame, () => Outline.begin(page, frame, MAX_CHANGE_CHARS));
    const part = 'value' in reading ? reading.value : undefined;
    if (part?.text)
      body.push(
        '# a frame now shows:',
        part.text,
        ...(part.more ? ['# and more; browser_read_page has all'] : []),
      );
  }
  const notes = tabNotes(page);
  notes.push(
    ...effects.flatMap(({ value }) =>
      value.invalid ? `the browser refused to submit the form: ${value.invalid}` : [],
    ),
  );
  if (!action.tellsOwnState) {
    notes.push(...effects.flatMap(({ value }) => (value.focus ? `focus is on ${value.focus}` : [])));
    notes.push(...effects.flatMap(({ value }) => (value.selected ? `selected ${value.selected}` : [])));
    if (body.length === 0 && !page.call.brief && effects.some(({ value }) => value.scrolled)) {
      const { text, more } = await Outline.begin(page, page.top, MAX_CHANGE_CHARS, { filter: 'viewport' });
      body.push('# scrolled; now in view:', text, ...(more ? ['# and more'] : []));
    }
  }
  notes.push(
    ...tab.requests
      .failedSince(baseline.requestSerial)
      .slice(0, 3)
      .map((request) => `request failed: ${shorten(request, 200)}`),
  );
  if (openRequests[0])
    notes.push(`still waiting for ${shorten(openRequests[0].replace(/\?.*/s, ''), 200)}; more may follow`);
  else if (effects.some(({ value }) => value.busy)) notes.push('the page is still loading; more may follow');
  if (!effective && (!action.tellsOwnState || action.submits) && !failed)
    notes.push(noEffect(aftermath, tab.requests.serial - baseline.requestSerial));
  return [
    ...opening,
    ...body,
    ...noteLines(notes),
    ...(await earlierLines(page, baseline.earlier, baseline.earlierNotes)),
  ].join('\n');
}

function noEffect({ effects }: Extract<Aftermath, { kind: 'same-page' }>, requests: number): string {
  const unseen = [
    requests > 0 && `the page sent ${requests === 1 ? 'a request' : `${requests} requests`}`,
    effects.some(({ value }) => value.restyled || (value.mutated && value.changes.length === 0)) &&
      'only styles or attributes did',
  ].filter(Boolean);
  return `the input was delivered, and nothing changed${unseen.length > 0 ? ` in the outline (${unseen.join('; ')})` : ''}`;
}
