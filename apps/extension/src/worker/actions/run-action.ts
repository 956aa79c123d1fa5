import { ToolError } from '@nexus/protocol';
import { shorten } from '../../shared/text.js';
import { Detached, DialogOpen, describeDialog, Unresponsive } from '../browser/errors.js';
import { Interrupted } from '../browser/person-input.js';
import { describePrompt } from '../browser/prompts.js';
import { readChild } from '../page/frame-elements.js';
import type { Page } from '../page/page.js';
import { noteLines, tabNotes } from '../page/report.js';
import { Outline } from '../read/outline.js';
import { Action } from './action.js';
import { changeLines, earlierLines, MAX_CHANGE_CHARS } from './changes.js';
import {
  type Baseline,
  type Effects,
  hadEffect,
  reloadedFrames,
  waitForEffects,
} from './wait-for-effects.js';
import { reattachAndLoad, showPage, stillWaiting, waitForLoad } from './wait-for-load.js';

/** The page's own process hangs, so asking for the effects would only take as long again. */
function isStuck({ page, frames }: Action, error: ToolError): boolean {
  return (
    error instanceof Unresponsive &&
    !page.tab.navigation.started &&
    [...frames].every(({ session }) => !session)
  );
}

/** Runs `perform`, waits for what it set off, and reports that. */
export async function runAction(page: Page, perform: (action: Action) => Promise<void>): Promise<string> {
  const action = new Action(page);
  page.call.downloads.beginAction(page);
  const releaseChooser = page.call.choosers.intercept(page);
  let failure: ToolError | undefined;
  let performed = false;
  try {
    await perform(action).catch((thrown: unknown) => {
      const error = thrown instanceof Interrupted ? thrown.after(action.sent) : thrown;
      // After a failure halfway, the model still needs to see what the first half did.
      if (
        !action.baseline ||
        !(error instanceof ToolError) ||
        page.tab.dialog ||
        page.tab.broken ||
        isStuck(action, error) ||
        page.call.signal.aborted
      )
        throw error;
      failure = error;
      action.watch = false;
    });
    performed = true;
    if (!action.baseline) return `# tab ${page.tab.id}: ${action.summary}`;
    const outcome = await waitForEffects(action, action.baseline);
    await page.call.downloads.settle(page);
    const report = await reportOutcome(action, action.baseline, outcome, failure !== undefined);
    if (failure) throw new ToolError(failure.code, failure.message, report || undefined);
    return report;
  } catch (error) {
    const done = action.baseline && !failure && (performed || !action.unfinished);
    const header = `# tab ${page.tab.id}: ${action.summary}`;
    if (error instanceof DialogOpen && page.tab.dialog && action.baseline) {
      if (done) return `${header}\n# ${describeDialog(page.tab.dialog)}; answer it with browser_dialog`;
      throw new ToolError(
        error.code,
        `${error.message} It interrupted the call, which had got this far: ${action.summary}.`,
      );
    }
    const confirmed = performed && !action.unconfirmed;
    if (done && error instanceof Detached)
      return `${header}\n${await reattachAndLoad(page).catch((cause: unknown) => `# ${ToolError.from(cause).message}`)}`;
    const closed = error instanceof ToolError && error.code === 'TAB_NOT_FOUND';
    if (done && closed && (confirmed || action.mayCloseTab)) return `${header}\n# the tab closed`;
    // The summary is written ahead of its input, which a tab that broke may never have got.
    if (error === page.tab.broken && !confirmed) throw error;
    if (
      action.baseline &&
      error instanceof ToolError &&
      (error.code === 'TAB_UNRESPONSIVE' || error.code === 'BLOCKED') &&
      error !== failure
    ) {
      throw new ToolError(error.code, `${error.message} Before that: ${action.summary}.`, error.result);
    }
    throw error;
  } finally {
    releaseChooser();
    if (action.baseline && !page.tab.broken && !page.tab.dialog) {
      for (const frame of action.baseline.frames) page.ask(frame, 'commit').catch(() => {});
    }
  }
}

/** Past this many changed lines, a page that also has a new address is a new page. */
const NEW_PAGE_CHANGES = 30;
/** Failures of the page that the input led to. The model must still hear that the input was sent. */
const AFTER_THE_INPUT = ['NAVIGATION_FAILED', 'DENIED', 'NOT_ANSWERED'];

/** @param failed The action stopped halfway, and this goes along with its error. */
async function reportOutcome(
  action: Action,
  baseline: Baseline,
  outcome: Effects,
  failed: boolean,
): Promise<string> {
  const { page } = action;
  const { tab } = page;
  if (!failed && tab.person.interference)
    action.notes.push(
      `the person ${tab.person.interference} in this tab too, so some of what follows may be their doing`,
    );
  const opening = [...(failed ? [] : [`# tab ${tab.id}: ${action.summary}`]), ...noteLines(action.notes)];
  if (outcome.kind === 'leaving') return [...opening, stillWaiting(page)].join('\n');
  if (outcome.kind === 'new-page') {
    const shown = await waitForLoad(page, baseline.requestSerial).catch((error: unknown) => {
      if (!(error instanceof ToolError) || !AFTER_THE_INPUT.includes(error.code)) throw error;
      throw new ToolError(error.code, `${error.message} Before that: ${action.summary}.`);
    });
    return [...opening, shown].join('\n');
  }

  const { effects, openRequests } = outcome;
  const effective = hadEffect(action, baseline, effects);
  if (action.lost && !effective && !failed) {
    const [prompt] = tab.prompts.open;
    const lost = `The page did not see the input arrive, and nothing changed (${action.summary}).`;
    if (prompt) tab.removeEvent(describePrompt(prompt));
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
    notes.push(noEffect(outcome, tab.requests.serial - baseline.requestSerial));
  return [
    ...opening,
    ...body,
    ...noteLines(notes),
    ...(await earlierLines(page, baseline.earlier, baseline.earlierNotes)),
  ].join('\n');
}

function noEffect({ effects }: Extract<Effects, { kind: 'same-page' }>, requests: number): string {
  const unseen = [
    requests > 0 && `the page sent ${requests === 1 ? 'a request' : `${requests} requests`}`,
    effects.some(({ value }) => value.restyled || (value.mutated && value.changes.length === 0)) &&
      'only styles or attributes did',
  ].filter(Boolean);
  return `the input was delivered, and nothing changed${unseen.length > 0 ? ` in the outline (${unseen.join('; ')})` : ''}`;
}
