import { ToolError } from '@nexus/protocol';
import type { Choice } from '../../../injected/actions/choices.js';
import { nameKey, quote, shorten, tidy } from '../../../shared/text.js';
import { RetryableError, retry } from '../../page/retry.js';
import type { Action } from '../action.js';
import { focusedIn } from '../actionability.js';
import { clickOn } from '../click.js';
import { typeText } from '../keyboard.js';
import { type FieldHandle, fieldAt } from './field.js';

/** How long a widget may take to show its new state. */
export const CONFIRM_MS = 1000;

/** Picks radios, checkboxes or options in a group, and clears the ones that are not wanted. */
export async function chooseFromGroup(
  action: Action,
  group: FieldHandle,
  labels: string[],
): Promise<Choice[]> {
  const { page } = action;
  const choices = await page.ask(group, 'choices', group.id);
  const wanted = labels.map((label) => {
    const choice = exactChoice(choices, label);
    if (!choice) throw noSuchChoice(group, choices, label);
    return choice;
  });
  const wrong = (now: Choice[]) =>
    now.filter(({ id, chosen, independent }) =>
      wanted.some((choice) => choice.id === id) ? !chosen : chosen && independent,
    );
  for (const { id } of wrong(choices)) await clickOn(action, { ...group, id });
  const attempt = async () => {
    const [refused] = wrong(await page.ask(group, 'choices', group.id));
    if (!refused) return;
    const message = `${group.title} refused to change ${quote(refused.label)}.`;
    return new RetryableError(() => new ToolError('NOT_ACTIONABLE', message));
  };
  await retry(page, attempt, CONFIRM_MS);
  return wanted;
}

export function exactChoice(choices: Choice[], label: string): Choice | undefined {
  const titled = choices.filter(({ title }) => title !== '' && nameKey(title) === nameKey(label));
  return (
    choices.find((choice) => choice.label === tidy(label)) ??
    choices.find((choice) => nameKey(choice.label) === nameKey(label)) ??
    choices.find(({ value }) => value !== '' && value === label) ??
    choices.find(({ text }) => text !== '' && nameKey(text) === nameKey(label)) ??
    (titled.length === 1 ? titled[0] : undefined)
  );
}

/** Matches "Paris" to "Paris, France" if no other option qualifies that name. "prod-db-backup" is another name. */
export function uniquePrefixMatch(choices: Choice[], label: string): Choice | undefined {
  const start = label.trim().toLowerCase();
  const longer = choices.filter(
    (choice) =>
      choice.label.toLowerCase().startsWith(start) &&
      /^(,\s|\s+(\(|[–—-]\s))/.test(choice.label.slice(start.length)),
  );
  return longer.length === 1 ? longer[0] : undefined;
}

export function noSuchChoice(field: FieldHandle, choices: Choice[], label: string): ToolError {
  const listed = choices
    .slice(0, 20)
    .map((choice) => quote(shorten(choice.label, 80)))
    .join(', ');
  const offer =
    choices.length === 0
      ? ''
      : ` It offers ${listed}${choices.length > 20 ? ` and ${choices.length - 20} more` : ''}.`;
  return new ToolError(
    'TARGET_NOT_FOUND',
    `${field.title} has no option ${quote(shorten(label, 80))}.${offer}`,
  );
}

/** How long a popup may take to show the option. It is enough for a debounce and a request. */
const OPTION_WAIT_MS = 2000;
const MAX_SCROLLS = 100;

interface Search {
  choice?: Choice;
  offered: Choice[];
}

/** Looks for an option in a combobox's open list: among those shown, then through its search box or by scrolling. */
export async function findOption(action: Action, field: FieldHandle, label: string): Promise<Search> {
  const absent = new ToolError('TARGET_NOT_FOUND', label);
  let searched = field.typable;
  let scrolled: Search | undefined;
  let shown: Search = { offered: [] };
  const attempt = async () => {
    shown = await lookInList(action, field, label);
    if (shown.choice) return shown;
    searched ||= await searchInPopup(action, field, label);
    if (!searched && shown.offered.length > 0) scrolled ??= await scrollThrough(action, field, label);
    return scrolled?.choice ? scrolled : new RetryableError(() => absent);
  };
  return retry(action.page, attempt, OPTION_WAIT_MS).catch((error: unknown) => {
    if (error !== absent) throw error;
    return scrolled?.offered.length ? scrolled : shown;
  });
}

async function lookInList({ page }: Action, field: FieldHandle, label: string): Promise<Search> {
  const offered = await page.ask(field, 'choices', field.id);
  return { offered, choice: exactChoice(offered, label) ?? uniquePrefixMatch(offered, label) };
}

/** Some long lists show options only after a search. Their search box gets the focus when the list opens. */
async function searchInPopup(action: Action, field: FieldHandle, label: string): Promise<boolean> {
  const { page } = action;
  const { handle } = await focusedIn(page, field.frame);
  const box = handle && (await fieldAt(page, handle));
  if (!box?.typable || !box.searches || box.value) return false;
  await typeText(page, box.frame, label);
  return true;
}

/** A virtualised list renders only the options that are in view. */
async function scrollThrough(action: Action, field: FieldHandle, label: string): Promise<Search> {
  const { page } = action;
  const seen = new Map<string, Choice>();
  for (
    let scrolls = 0;
    await page.ask(field, 'scrollChoices', field.id, scrolls ? 'down' : 'top');
    scrolls++
  ) {
    if (scrolls > MAX_SCROLLS) {
      action.notes.push(`${field.title} has more options than were searched; open its list and scroll it`);
      return { offered: [...seen.values()] };
    }
    // The scroll event fires in one animation frame, and the new options are rendered in the next.
    await page.ask(field, 'nextFrame');
    await page.ask(field, 'waitForRest');
    const now = await lookInList(action, field, label);
    if (exactChoice(now.offered, label)) return now;
    for (const choice of now.offered) seen.set(choice.label, choice);
  }
  // A prefix match is known to be unique only after the whole list has been seen.
  const offered = [...seen.values()];
  const longer = uniquePrefixMatch(offered, label);
  return longer ? scrollThrough(action, field, longer.label) : { offered };
}
