import { ToolError } from '@nexus/protocol';
import type { Choice } from '../../../injected/actions/choices.js';
import { nameKey, quote, shorten } from '../../../shared/text.js';
import { ignoreCodes } from '../../browser/errors.js';
import { RetryableError, retry } from '../../page/retry.js';
import type { Action } from '../action.js';
import { clickOn } from '../click.js';
import { chord, pressKeys, typeText } from '../keyboard.js';
import { CONFIRM_MS, exactChoice, findOption, noSuchChoice, uniquePrefixMatch } from './choices.js';
import { compare } from './compare.js';
import type { Entry, Verdict } from './driver.js';
import { blurField, type FieldHandle, fieldAt, focusField, readBack, unlessGone } from './field.js';
import { listed, VERIFIED } from './verdict.js';

const MAX_TAGS = 50;

/**
 * Opens a combobox, types if it is editable, and clicks the option. An array replaces all earlier choices.
 * The entry expects a text if the field shows just the label or what was typed, and otherwise the choices.
 */
export async function chooseFromCombobox(
  action: Action,
  field: FieldHandle,
  wanted: string | string[],
): Promise<Entry> {
  const { page } = action;
  const labels = [wanted].flat();
  const replaces = Array.isArray(wanted);
  if (replaces && field.typable) await removeTags(action, field);
  if (labels.length === 0 && !field.typable) await open(action, field);
  const chosen: Choice[] = [];
  for (const label of labels) {
    await (field.typable ? retype(action, field, label) : open(action, field));
    if (field.typable && label === '') return { field, expected: '' };
    const { choice: found, offered } = await findOption(action, field, label);
    // The field will show an option's title without its description.
    const choice =
      found && nameKey(found.title) === nameKey(label) ? { ...found, label: found.title } : found;
    if (!choice) {
      if (labels.length === 1 && (await keepsText(action, field, label))) return { field, expected: label };
      await closeList(action, field);
      throw noSuchChoice(field, offered, label);
    }
    if (!(choice.chosen && choice.independent)) await clickOn(action, { ...field, id: choice.id });
    if (nameKey(choice.label) !== nameKey(label))
      action.notes.push(`${field.title}: chose ${quote(shorten(choice.label, 100))}`);
    await waitForChoice(action, field, choice, offered);
    chosen.push(choice);
  }
  const now = await readBack(page, field);
  if (now?.expanded) {
    await page.ask(field, 'waitForRest');
    await deselectOthers(action, field, labels);
    await closeList(action, field);
  }
  const doubt = replaces ? await leftovers(action, field, chosen) : undefined;
  // An editable combobox may still replace its text with a tag, so its value is not final.
  const settled =
    now && !field.typable && labels.length === 1 && nameKey(now.value) === nameKey(labels.join());
  if (settled) return { field, expected: now.value, doubt };
  const kept = await unlessGone(page.abortOnNavigation().ask(field, 'keptChoices', field.id, chosen));
  return { field, expected: kept ?? chosen, doubt };
}

/** Opens the list to see the choices that the field hides behind a count such as "+2", or displays elsewhere. */
export async function inspectChoices(
  action: Action,
  { field, expected, doubt }: Entry,
): Promise<Verdict | undefined> {
  const { page } = action;
  if (doubt || !Array.isArray(expected)) return undefined;
  const { lost, unseen } = await page.ask(field, 'lostChoices', field.id, expected);
  if (lost.length > 0 || unseen.length === 0 || !(await page.ask(field, 'isVisible', field.id)))
    return undefined;
  await open(action, field);
  await page.ask(field, 'waitForRest');
  const offered = await page.ask(field, 'choices', field.id);
  await closeList(action, field);
  // A list that marks no option may not mark any, and one that is long may not render them all.
  const options = unseen.map((label) => exactChoice(offered, label));
  if (!offered.some(({ chosen }) => chosen) || options.includes(undefined)) return undefined;
  const missing = unseen.filter((_, index) => !options[index]?.chosen);
  return missing.length > 0
    ? { state: 'different', text: `${field.title} no longer has ${listed(missing)}` }
    : VERIFIED;
}

/** Sets a hidden `<select>` through the custom widget that the page shows in its place. */
export async function chooseThroughStandIn(
  action: Action,
  select: FieldHandle,
  id: number,
  labels: string[],
): Promise<Entry> {
  const { page } = action;
  const widget = { ...(await fieldAt(page, { ...select, id })), title: select.title };
  const throughWidget = async (wanted: string | string[]) => ({
    ...(await chooseFromCombobox(action, widget, wanted)),
    field: select,
  });
  if (select.role !== 'listbox') return throughWidget(labels.length === 1 ? labels.join() : labels);
  // Multi-select widgets seldom expose which options are selected, but most update when their `<select>` changes.
  await focusField(action, widget, 'keep');
  const value = await page
    .ask(select, 'selectOptions', select.id, labels)
    .catch(ignoreCodes('TARGET_NOT_FOUND'));
  await page.ask(widget, 'waitForRest');
  const shown = nameKey((await page.ask(widget, 'widgetTexts', widget.id)).join(''));
  const isInSync = value?.split(', ').every((label) => shown.includes(nameKey(label)));
  return value !== undefined && isInSync ? { field: select, expected: value } : throughWidget(labels);
}

async function open(action: Action, field: FieldHandle): Promise<void> {
  if (!(await fieldAt(action.page, field)).expanded) await clickOn(action, field);
}

async function retype(action: Action, field: FieldHandle, text: string): Promise<void> {
  const { page } = action;
  await focusField(action, field, 'select');
  // In an empty input, Backspace would remove an option that was chosen before.
  if ((await readBack(page, field))?.value) await pressKeys(page, field.frame, chord('Backspace'));
  await typeText(page, field.frame, text);
}

/** Each Backspace in the empty input removes the last tag. */
async function removeTags(action: Action, field: FieldHandle): Promise<void> {
  const { page } = action;
  const shown = async () => (await page.ask(field, 'widgetTexts', field.id)).join();
  await retype(action, field, '');
  for (let [count, before] = [0, await shown()]; before && count < MAX_TAGS; count++) {
    await pressKeys(page, field.frame, chord('Backspace'));
    await page.ask(field, 'waitForRest');
    const now = await shown();
    if (now === before) return;
    before = now;
    await retype(action, field, '');
  }
}

/** A search box with suggestions keeps any text on blur, whereas a select widget discards it. */
async function keepsText({ page, notes }: Action, field: FieldHandle, text: string): Promise<boolean> {
  if (!field.typable) return false;
  const now = await blurField(page, field);
  if (!now || compare(now, text) === 'different') return false;
  notes.push(`${field.title} offered no such option, and keeps the text as typed`);
  return true;
}

/** Throws if the field keeps another option. One that shows no option at all is left to the verification. */
async function waitForChoice(
  { page }: Action,
  field: FieldHandle,
  choice: Choice,
  offered: Choice[],
): Promise<void> {
  const unseen = new ToolError(
    'NOT_ACTIONABLE',
    `${field.title} does not show ${quote(choice.label)} after a click on that option.`,
  );
  const attempt = async () => {
    if (!(await readBack(page, field)) || (await page.ask(field, 'showsChoice', field.id, choice.label)))
      return;
    const choices = await page.ask(field, 'choices', field.id);
    if (!choices.some(({ id, chosen }) => id === choice.id && chosen))
      return new RetryableError(() => unseen);
  };
  await retry(page, attempt, CONFIRM_MS).catch(async (error: unknown) => {
    if (error !== unseen || exactChoice(offered, (await readBack(page, field))?.value ?? '')) throw error;
  });
}

async function deselectOthers(action: Action, field: FieldHandle, labels: string[]): Promise<void> {
  for (const choice of await action.page.ask(field, 'choices', field.id)) {
    const wanted = labels.some((label) => exactChoice([choice], label) ?? uniquePrefixMatch([choice], label));
    if (choice.chosen && choice.independent && !wanted) await clickOn(action, { ...field, id: choice.id });
  }
}

/** An open list would cover the next field. Escape is sent only if one is open, since it could close a dialog. */
async function closeList(action: Action, field: FieldHandle): Promise<void> {
  const { page } = action;
  const ifOpen = async () => {
    const now = await readBack(page, field);
    return now?.expanded && (await page.ask(field, 'choices', field.id)).length > 0 ? now : undefined;
  };
  const pressEscape = async () => {
    await pressKeys(page, field.frame, chord('Escape'));
    await page.ask(field, 'waitForRest');
    return ifOpen();
  };
  const before = await ifOpen();
  let after = before && (await pressEscape());
  // The first Escape may only clear the search text.
  if (after && field.typable && before?.value && !after.value) after = await pressEscape();
  // A list that does not listen for Escape closes the way it opened.
  if (after && !field.typable) {
    await clickOn(action, field);
    await page.ask(field, 'waitForRest');
  }
}

async function leftovers(
  { page }: Action,
  field: FieldHandle,
  chosen: Choice[],
): Promise<string | undefined> {
  const labels = chosen.flatMap(({ label, text, title }) => [label, text, title]);
  const others = await unlessGone(page.abortOnNavigation().ask(field, 'otherChoices', field.id, labels));
  return others?.length ? `${field.title} also shows ${quote(shorten(others.join(', '), 200))}` : undefined;
}
