import { ToolError } from '@nexus/protocol';
import { shorten } from '../../shared/text.js';
import { Detached, DialogOpen, describeDialog, Unresponsive } from '../browser/errors.js';
import { Interrupted } from '../browser/person-input.js';
import { describePrompt } from '../browser/prompts.js';
import { readChild } from '../page/frame-elements.js';
import type { Page } from '../page/page.js';
import { PartialFailure, type ToolReport, takeEvents } from '../page/report.js';
import { Outline } from '../read/outline.js';
import { Action } from './action.js';
import { briefTexts, changeLines, earlierChanges, FOCUS_NOTE, MAX_CHANGE_CHARS } from './changes.js';
import {
  type ActionOptions,
  type Baseline,
  type Effects,
  hadEffect,
  reloadedFrames,
  waitForEffects,
} from './wait-for-effects.js';
import { reattachAndLoad, showPage, stillLoadingReport, waitForLoad } from './wait-for-load.js';

/** Sends an action's input. It may return options that depend on the page, such as `watch` for a search field. */
// biome-ignore lint/suspicious/noConfusingVoidType: most actions return nothing.
export type Perform = (action: Action) => Promise<ActionOptions | void>;

/** Runs `perform`, waits for its effects on the page, and reports them. */
export async function runAction(page: Page, options: ActionOptions, perform: Perform): Promise<ToolReport> {
  const action = new Action(page);
  const onEnd = page.context.listeners.map((listener) => listener.actionStarted?.(page, 'input'));
  let failure: ToolError | undefined;
  try {
    const extraOptions = await perform(action).catch((thrown: unknown) => {
      const error = thrown instanceof Interrupted ? thrown.after(action.sent) : thrown;
      // If the action fails halfway, the agent still needs to see what the first half did.
      if (!(error instanceof ToolError) || !canReport(action, error)) throw error;
      failure = error;
      return { watch: false };
    });
    action.phase = 'performed';
    if (!failure) page.call.doneAt = { site: action.site };
    if (!action.baseline) return { tabId: page.tab.id, summary: action.summary };
    const report = await reportEffects(action, action.baseline, { ...options, ...extraOptions }, !!failure);
    if (failure) throw new PartialFailure(failure.code, failure.message, report);
    return report;
  } catch (error) {
    if (!action.baseline || !(error instanceof ToolError)) throw error;
    return await reportInterruption(action, error, failure);
  } finally {
    for (const end of onEnd) end?.();
    if (action.baseline && !page.tab.broken && !page.tab.dialog) {
      for (const frame of action.baseline.frames) page.ask(frame, 'commitSnapshot').catch(() => {});
    }
  }
}

function canReport({ page: { tab, call }, baseline, frames }: Action, error: ToolError): boolean {
  // If the main frame's process hangs, asking it for the effects would only time out again.
  const isStuck =
    error instanceof Unresponsive && !tab.navigation.started && [...frames].every(({ session }) => !session);
  return !!baseline && !tab.dialog && !tab.broken && !isStuck && !call.signal.aborted;
}

/** Reports a dialog, a debugger detach or a closed tab as the effect of the last input. Otherwise it throws. */
async function reportInterruption(
  action: Action,
  error: ToolError,
  failure?: ToolError,
): Promise<ToolReport> {
  const { page, summary } = action;
  const { id: tabId, dialog, broken } = page.tab;
  const done = !failure && action.phase !== 'midway';
  if (error instanceof DialogOpen && dialog) {
    if (done) return { tabId, summary, notes: [`${describeDialog(dialog)}; answer it with browser_dialog`] };
    throw new ToolError(
      error.code,
      `${error.message} It interrupted the call, which had got this far: ${summary}.`,
    );
  }
  if (done && error instanceof Detached) {
    const loaded = await reattachAndLoad(page).catch((cause: unknown) => ({
      notes: [ToolError.from(cause).message],
    }));
    return { ...loaded, tabId, summary };
  }
  if (done && error.code === 'TAB_NOT_FOUND' && (action.confirmed || action.mayCloseTab))
    return { tabId, summary, notes: ['the tab closed'] };
  // The summary is set before the input is sent, and a broken tab may never have received that input.
  if (error === broken && !action.confirmed) throw error;
  if (error.code !== 'TAB_UNRESPONSIVE' && error.code !== 'BLOCKED') throw error;
  throw new PartialFailure(
    error.code,
    `${error.message} Before that: ${summary}.`,
    PartialFailure.from(error).report,
  );
}

/** If the URL changed and more lines than this changed too, the result shows the page instead of a diff. */
const NEW_PAGE_CHANGES = 30;
/** Errors about the page that the input navigated to. Their message must add that the input was sent. */
const LOAD_ERRORS = ['NAVIGATION_FAILED', 'DENIED', 'NOT_ANSWERED'];

/** @param failed The action failed halfway, and this report accompanies its error. */
async function reportEffects(
  action: Action,
  baseline: Baseline,
  options: ActionOptions,
  failed: boolean,
): Promise<ToolReport> {
  const { page } = action;
  const { tab } = page;
  const outcome = await waitForEffects(action, baseline, options);
  for (const listener of page.context.listeners) await listener.beforeReport?.(page);
  if (!failed && tab.person.interference)
    action.notes.push(
      `the person ${tab.person.interference} in this tab too, so some of what follows may be their doing`,
    );
  const header = { tabId: tab.id, summary: failed ? '' : action.summary, notes: action.notes };
  if (outcome.kind === 'leaving') return { ...stillLoadingReport(page), ...header };
  if (outcome.kind === 'new-page') {
    const shown = await waitForLoad(page, baseline.requestSerial).catch((error: unknown) => {
      if (!(error instanceof ToolError) || !LOAD_ERRORS.includes(error.code)) throw error;
      throw new ToolError(error.code, `${error.message} Before that: ${action.summary}.`);
    });
    return { ...shown, ...header };
  }

  const { effects, openRequests } = outcome;
  const effective = hadEffect(page, baseline, effects, options);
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
  if (tab.url !== baseline.url && effects.flatMap(({ value }) => value.changes).length > NEW_PAGE_CHANGES)
    return { ...(await showPage(page)), ...header };

  const changes = await changeLines(page, effects, {
    hideOwn: options.setsFields,
    showPositions: options.moves,
  });
  const body: string[] = [];
  for (const frame of reloadedFrames(page, baseline).slice(0, 2)) {
    const reading = await readChild(page, frame, () => Outline.begin(page, frame, MAX_CHANGE_CHARS));
    const part = 'value' in reading ? reading.value : undefined;
    if (!part?.text) continue;
    body.push('# a frame now shows:', part.text);
    if (part.more) body.push('# and more; browser_read_page has all');
  }
  const events = takeEvents(page);
  if (!options.setsFields) {
    for (const { value } of effects) if (value.focus) events.push(`${FOCUS_NOTE} ${value.focus}`);
    for (const { value } of effects) if (value.selected) events.push(`selected ${value.selected}`);
    const onlyScrolled = changes.length + body.length === 0 && effects.some(({ value }) => value.scrolled);
    if (onlyScrolled && !page.call.step?.brief) {
      const { text, more } = await Outline.begin(page, page.top, MAX_CHANGE_CHARS, { filter: 'viewport' });
      body.push('# scrolled; now in view:', text, ...(more ? ['# and more'] : []));
    }
  }
  const failures = tab.requests.failedSince(baseline.requestSerial).slice(0, 3);
  for (const request of failures) events.push(`request failed: ${shorten(request, 200)}`);
  if (failures[0])
    page.call.row.update({ failedRequest: page.call.secrets.maskText(shorten(failures[0], 200)) });
  if (openRequests[0])
    events.push(`still waiting for ${shorten(openRequests[0].replace(/\?.*/s, ''), 200)}; more may follow`);
  else if (effects.some(({ value }) => value.busy)) events.push('the page is still loading; more may follow');
  if (!effective && briefTexts(changes).length === 0 && (!options.setsFields || options.submits) && !failed)
    events.push(describeNoEffect(outcome, tab.requests.serial - baseline.requestSerial));
  const report = {
    ...header,
    changes,
    body: body.join('\n'),
    events,
    earlier: await earlierChanges(page, baseline),
  };
  const invalid = effects.find(({ value }) => value.invalid)?.value.invalid;
  if (!invalid || failed) return report;
  throw new PartialFailure(
    'SUBMIT_FAILED',
    `Nothing was sent, as the browser refused to submit the form: ${invalid}`,
    report,
  );
}

function describeNoEffect({ effects }: Extract<Effects, { kind: 'same-page' }>, requests: number): string {
  const unseen = [
    requests > 0 && `the page sent ${requests === 1 ? 'a request' : `${requests} requests`}`,
    effects.some(({ value }) => value.restyled || (value.mutated && value.changes.length === 0)) &&
      'only styles or attributes did',
  ].filter(Boolean);
  return `the input was delivered, and nothing changed${unseen.length > 0 ? ` in the outline (${unseen.join('; ')})` : ''}`;
}
