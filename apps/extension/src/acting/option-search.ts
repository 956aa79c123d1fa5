import { ToolError } from '@nexus/protocol';
import { typeText } from '../input/keyboard.js';
import type { Choice } from '../page/acting/choices.js';
import type { Action } from './action.js';
import { focusedIn } from './aiming.js';
import { exactChoice, onlyExtension } from './choosing.js';
import { NotYet, persist } from './targets.js';
import { type FieldHandle, fieldAt } from './typing.js';

/** How long a popup may take to offer the option: a debounce and a request. */
const OPTION_WAIT_MS = 2000;
const MAX_SCROLLS = 100;

interface Search {
  choice?: Choice;
  offered: Choice[];
}

/** Looks for an option in the open list of a combobox: as it is, through its search box, or by scrolling it. */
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
    return scrolled?.choice ? scrolled : new NotYet(() => absent);
  };
  return persist(action.page, attempt, OPTION_WAIT_MS).catch((error: unknown) => {
    if (error !== absent) throw error;
    return scrolled?.offered.length ? scrolled : shown;
  });
}

async function lookInList({ page }: Action, field: FieldHandle, label: string): Promise<Search> {
  const offered = await page.ask(field, 'choices', field.id);
  return { offered, choice: exactChoice(offered, label) ?? onlyExtension(offered, label) };
}

/** A long list offers its options only through a search box, which takes the focus as the list opens. */
async function searchInPopup(action: Action, field: FieldHandle, label: string): Promise<boolean> {
  const { page } = action;
  const { handle } = await focusedIn(page, field.frame);
  const box = handle && (await fieldAt(page, handle));
  if (!box?.typable || !box.searches || box.value) return false;
  await typeText(page, box.frame, label);
  return true;
}

/** A virtualised list has only the options that are in view. */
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
    // The scroll event comes with one frame, and the options that it brings with the next.
    await page.ask(field, 'nextFrame');
    await page.ask(field, 'rest');
    const now = await lookInList(action, field, label);
    if (exactChoice(now.offered, label)) return now;
    for (const choice of now.offered) seen.set(choice.label, choice);
  }
  // Only the whole list tells whether a longer label is the only one.
  const offered = [...seen.values()];
  const longer = onlyExtension(offered, label);
  return longer ? scrollThrough(action, field, longer.label) : { offered };
}
