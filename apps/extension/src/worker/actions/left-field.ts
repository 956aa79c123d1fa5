import { ignoreCodes } from '../browser/errors.js';
import type { Handle, Page } from '../page/page.js';
import type { Action } from './action.js';

/** The field that `browser_fill_form` blurred last in a tab, to make it fire `change`. */
class LeftField {
  handle: Handle | undefined;
}

/** Blurs a field, in a way that `returnToField` can undo. */
export async function leaveField(page: Page, field: Handle): Promise<void> {
  page.tab.state(LeftField).handle = field;
  await page.abortOnNavigation().ask(field, 'blur', field.id).catch(ignoreCodes('STALE_REF'));
}

/** Call before keys without a target. They are meant for the field that was filled last, unless the focus has moved. */
export async function returnToField({ page }: Action): Promise<void> {
  const state = page.tab.state(LeftField);
  const { handle } = state;
  state.handle = undefined;
  if (handle && page.frames().includes(handle.frame))
    await page.ask(handle, 'undoBlur', handle.id).catch(ignoreCodes('STALE_REF'));
}
