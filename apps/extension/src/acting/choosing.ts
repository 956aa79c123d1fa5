import { ToolError } from '@nexus/protocol';
import type { Choice } from '../page/acting/choices.js';
import { nameKey, quote, shorten } from '../page/text.js';
import type { Action } from './action.js';
import { clickOn } from './clicking.js';
import { NotYet, persist } from './targets.js';
import type { FieldHandle } from './typing.js';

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
  return wanted;
}

export function exactChoice(choices: Choice[], label: string): Choice | undefined {
  return (
    choices.find((choice) => nameKey(choice.label) === nameKey(label)) ??
    choices.find(({ value }) => value !== '' && value === label) ??
    choices.find(({ text }) => text !== '' && nameKey(text) === nameKey(label))
  );
}

/** "Paris" means "Paris, France" if that is the only option to start with the word. */
export function onlyExtension(choices: Choice[], label: string): Choice | undefined {
  const start = label.trim().toLowerCase();
  const longer = choices.filter(
    (choice) =>
      choice.label.toLowerCase().startsWith(start) && /^\s*[,(–—-]/.test(choice.label.slice(start.length)),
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

function fail(error: ToolError): never {
  throw error;
}
