import { ToolError } from '@nexus/protocol';
import { chord, pressKeys, typeText } from '../input/keyboard.js';
import type { Choice } from '../page/acting/choices.js';
import { nameKey, quote, shorten } from '../page/text.js';
import type { Action } from './action.js';
import { clickOn } from './clicking.js';
import { NotYet, persist } from './targets.js';
import { enterField, type FieldHandle, readBack } from './typing.js';

/** How long a popup may take to offer the option: a debounce and a request. */
const OPTION_WAIT_MS = 2000;
const CONFIRM_MS = 1000;

/** Picks radios, checkboxes or options in a group, and clears the ones that are not wanted. */
export async function chooseFromGroup(action: Action, group: FieldHandle, labels: string[]): Promise<void> {
  const { page } = action;
  const choices = await page.ask(group, 'choices', group.id);
  const wanted = labels.map(
    (label) => exactChoice(choices, label) ?? fail(noSuchChoice(group, choices, label)),
  );
  const wrong = (now: Choice[]) =>
    now.filter(({ id, chosen, independent }) =>
      wanted.some((choice) => choice.id === id) ? !chosen : chosen && independent,
    );
  for (const { id } of wrong(choices)) await clickOn(action, { ...group, id });
  await persist(
    page,
    async () => {
      const [refused] = wrong(await page.ask(group, 'choices', group.id));
      return (
        refused &&
        new NotYet(
          () => new ToolError('NOT_ACTIONABLE', `${group.title} refused to change ${quote(refused.label)}.`),
        )
      );
    },
    CONFIRM_MS,
  );
}

/** Opens a combobox, types if it takes text, and clicks the option. Returns the text if that stays in its place. */
export async function chooseFromCombobox(
  action: Action,
  field: FieldHandle,
  labels: string[],
): Promise<string | undefined> {
  const { page } = action;
  const offered = () => page.ask(field, 'choices', field.id);
  for (const label of labels) {
    if (field.typable) {
      await enterField(action, field, 'select');
      // In an empty input, Backspace would remove an option that was chosen before.
      if ((await readBack(page, field))?.value) await pressKeys(page, field.frame, chord('Backspace'));
      await typeText(page, field.frame, label);
      if (label === '') return '';
    } else if (!(await page.ask(field, 'field', field.id)).expanded) await clickOn(action, field);

    const choice = await persist(
      page,
      async () => {
        const choices = await offered();
        return (
          exactChoice(choices, label) ??
          onlyExtension(choices, label) ??
          new NotYet(() => noSuchChoice(field, choices, label))
        );
      },
      OPTION_WAIT_MS,
    ).catch(async (error: unknown) => {
      if (
        !field.typable ||
        labels.length > 1 ||
        !(error instanceof ToolError) ||
        error.code !== 'TARGET_NOT_FOUND'
      )
        throw error;
      // A search box with suggestions keeps any text; a select widget drops it with the focus.
      await page.ask(field, 'blur', field.id);
      await page.ask(field, 'rest');
      if ((await readBack(page, field))?.value !== label) throw error;
      return undefined;
    });
    if (!choice) {
      action.notes.push(`${field.title} offered no such option, and keeps the text as typed`);
      return label;
    }
    if (!(choice.chosen && choice.independent)) await clickOn(action, { ...field, id: choice.id });
    if (nameKey(choice.label) !== nameKey(label))
      action.notes.push(`${field.title}: chose ${quote(shorten(choice.label, 100))}`);
    await confirm(action, field, choice);
  }
  if (labels.length > 0 && (await readBack(page, field))?.expanded) await closeList(action, field, labels);
  return undefined;
}

async function confirm({ page }: Action, field: FieldHandle, choice: Choice): Promise<void> {
  await persist(
    page,
    async () => {
      const now = await readBack(page, field);
      if (!now || (await page.ask(field, 'showsChoice', field.id, choice.label))) return;
      if ((await page.ask(field, 'choices', field.id)).some(({ id, chosen }) => id === choice.id && chosen))
        return;
      return new NotYet(
        () =>
          new ToolError(
            'NOT_ACTIONABLE',
            `${field.title} does not show ${quote(choice.label)} after a click on that option.`,
          ),
      );
    },
    CONFIRM_MS,
  );
}

/** A list for several choices stays open, and would cover the next field. */
async function closeList(action: Action, field: FieldHandle, labels: string[]): Promise<void> {
  const { page } = action;
  await page.ask(field, 'rest');
  const choices = await page.ask(field, 'choices', field.id);
  const unwanted = choices.filter(
    (choice) =>
      choice.chosen &&
      choice.independent &&
      !labels.some((label) => exactChoice([choice], label) ?? onlyExtension([choice], label)),
  );
  for (const { id } of unwanted) await clickOn(action, { ...field, id });
  if ((await readBack(page, field))?.expanded && choices.length > 0)
    await pressKeys(page, field.frame, chord('Escape'));
}

function exactChoice(choices: Choice[], label: string): Choice | undefined {
  return (
    choices.find((choice) => nameKey(choice.label) === nameKey(label)) ??
    choices.find(({ value }) => value !== '' && value === label)
  );
}

/** "Paris" means "Paris, France" if that is the only option to start with the word. */
function onlyExtension(choices: Choice[], label: string): Choice | undefined {
  const start = label.trim().toLowerCase();
  const longer = choices.filter(
    (choice) =>
      choice.label.toLowerCase().startsWith(start) && /^\s*[,(–—-]/.test(choice.label.slice(start.length)),
  );
  return longer.length === 1 ? longer[0] : undefined;
}

function noSuchChoice(field: FieldHandle, choices: Choice[], label: string): ToolError {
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

function fail(error: ToolError): never {
  throw error;
}
