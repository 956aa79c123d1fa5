import { ToolError } from '@nexus/protocol';
import type { Choice, KeptChoice } from '../../../injected/actions/choices.js';
import { nameKey, quote, shorten } from '../../../shared/text.js';
import { ignoreCodes } from '../../browser/errors.js';
import { RetryableError, retry } from '../../page/retry.js';
import type { Action } from '../action.js';
import { clickOn } from '../click.js';
import { chord, pressKeys, typeText } from '../keyboard.js';
import { CONFIRM_MS, exactChoice, findOption, noSuchChoice, uniquePrefixMatch } from './choices.js';
import { compare } from './compare.js';
import { blurField, type FieldHandle, fieldAt, focusField, readBack, unlessGone } from './field.js';

const MAX_TAGS = 50;

/**
 * Opens a combobox, types if it is editable, and clicks the option. An array replaces all earlier choices.
 * @returns The value to expect if the field shows just the label or the typed text, and otherwise the choices.
 */
export async function chooseFromCombobox(
  action: Action,
  field: FieldHandle,
  wanted: string | string[],
): Promise<string | KeptChoice[] | undefined> {
  const { page } = action;
  const labels = [wanted].flat();
  const replaces = Array.isArray(wanted);
  if (replaces && field.typable) await removeTags(action, field);
  if (labels.length === 0 && !field.typable) await open(action, field);
  const chosen: Choice[] = [];
  for (const label of labels) {
    await (field.typable ? retype(action, field, label) : open(action, field));
    if (field.typable && label === '') return '';
    const { choice, offered } = await findOption(action, field, label);
    if (!choice) {
      if (labels.length === 1 && (await keepsText(action, field, label))) return label;
      await closeList(action, field);
      throw noSuchChoice(field, offered, label);
    }
    if (!(choice.chosen && choice.independent)) await clickOn(action, { ...field, id: choice.id });
    if (nameKey(choice.label) !== nameKey(label))
      action.notes.push(`${field.title}: chose ${quote(shorten(choice.label, 100))}`);
    await verifyChoice(action, field, choice);
    chosen.push(choice);
  }
  const now = await readBack(page, field);
  if (now?.expanded) {
    await page.ask(field, 'waitForRest');
    await deselectOthers(action, field, labels);
    await closeList(action, field);
  }
  if (replaces && labels.length > 0) await noteLeftovers(action, field, labels);
  // An editable combobox may still replace its text with a tag, so its value is not final.
  const settled =
    now && !field.typable && labels.length === 1 && nameKey(now.value) === nameKey(labels.join());
  return settled
    ? now.value
    : unlessGone(page.abortOnNavigation().ask(field, 'keptChoices', field.id, chosen));
}

/** Sets a hidden `<select>` through the custom widget that the page shows in its place. */
export async function chooseThroughStandIn(
  action: Action,
  select: FieldHandle,
  id: number,
  labels: string[],
): Promise<string | KeptChoice[] | undefined> {
  const { page } = action;
  const widget = { ...(await fieldAt(page, { ...select, id })), title: select.title };
  if (select.role !== 'listbox')
    return chooseFromCombobox(action, widget, labels.length === 1 ? labels.join() : labels);
  // Multi-select widgets seldom expose which options are selected, but most update when their `<select>` changes.
  await focusField(action, widget, 'keep');
  const value = await page
    .ask(select, 'selectOptions', select.id, labels)
    .catch(ignoreCodes('TARGET_NOT_FOUND'));
  await page.ask(widget, 'waitForRest');
  const shown = nameKey((await page.ask(widget, 'widgetTexts', widget.id)).join(''));
  const isInSync = value?.split(', ').every((label) => shown.includes(nameKey(label)));
  return value !== undefined && isInSync ? value : chooseFromCombobox(action, widget, labels);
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

async function verifyChoice({ page }: Action, field: FieldHandle, choice: Choice): Promise<void> {
  const refusal = `${field.title} does not show ${quote(choice.label)} after a click on that option.`;
  const attempt = async () => {
    if (!(await readBack(page, field)) || (await page.ask(field, 'showsChoice', field.id, choice.label)))
      return;
    const choices = await page.ask(field, 'choices', field.id);
    if (choices.some(({ id, chosen }) => id === choice.id && chosen)) return;
    return new RetryableError(() => new ToolError('NOT_ACTIONABLE', refusal));
  };
  await retry(page, attempt, CONFIRM_MS);
}

async function deselectOthers(action: Action, field: FieldHandle, labels: string[]): Promise<void> {
  for (const choice of await action.page.ask(field, 'choices', field.id)) {
    const wanted = labels.some((label) => exactChoice([choice], label) ?? uniquePrefixMatch([choice], label));
    if (choice.chosen && choice.independent && !wanted) await clickOn(action, { ...field, id: choice.id });
  }
}

/** An open list would cover the next field. Escape is sent only if one is open, since it could close a dialog. */
async function closeList({ page }: Action, field: FieldHandle): Promise<void> {
  const before = await readBack(page, field);
  if (!before?.expanded || (await page.ask(field, 'choices', field.id)).length === 0) return;
  await pressKeys(page, field.frame, chord('Escape'));
  if (!field.typable || !before.value) return;
  // The first Escape may only clear the search text.
  await page.ask(field, 'waitForRest');
  const after = await readBack(page, field);
  if (after?.expanded && !after.value) await pressKeys(page, field.frame, chord('Escape'));
}

async function noteLeftovers({ page, notes }: Action, field: FieldHandle, labels: string[]): Promise<void> {
  if (!(await readBack(page, field))) return;
  // One text may list several choices.
  const texts = (await page.ask(field, 'widgetTexts', field.id)).flatMap((text) =>
    text.split(', ').filter(Boolean),
  );
  const pieces = labels.flatMap((label) => label.split(', ')).map(nameKey);
  const others = texts.filter(
    (text) =>
      !pieces.includes(nameKey(text)) && !labels.some((label) => nameKey(text).includes(nameKey(label))),
  );
  if (others.length > 0) notes.push(`${field.title} also shows ${quote(shorten(others.join(', '), 200))}`);
}
